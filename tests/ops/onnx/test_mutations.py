"""Changes every input and attribute of the valid nodes, and compares our verdict on each with onnxruntime's.

RANDOM_MUTANTS says how many mutants with two changes each node also gets. A few hundred make a long search.
"""

import os
from contextlib import closing

import pytest

import schemagraph as sg
from schemagraph.ir.errors import Framework
from schemagraph.ops.dialect import dialect
from tests.ops.onnx import mutants
from tests.ops.onnx.nodes import PREFIXES, SIZES, at_sizes, catalogue, line_of, one_node
from tests.ops.onnx.oracle import Sandbox
from tests.ops.onnx.verdicts import disagreement
from tests.support import evaluate

RANDOM_MUTANTS = int(os.environ.get("RANDOM_MUTANTS", "1"))
LINES = catalogue()
FIRST_LINES = set({line.partition("(")[0].partition("<")[0]: line for line in reversed(LINES)}.values())

# The ops with a rule that have no line, by the reason.
WITHOUT_A_NODE = {
    "test_control.py has them": "If Loop Scan",
    "test_fused_models.py has them": "ml.CastMap ml.DictVectorizer ms.BeamSearch ms.GreedySearch ms.Sampling",
    "it needs a whole encoder and decoder": "ms.WhisperBeamSearch",
    "it runs only with its cache bound to its own output": "ms.SparseAttention",
    "onnxruntime's CPU provider cannot run them": """
        DequantizePacked Expm1 GeGLU GroupedMatMul ImageDecoder Log1p LogCumSumExp Pack SwiGLU Unpack
        FlexAttention Adagrad Adam Gradient Momentum
        ms.BiasAdd ms.BiasDropout ms.BiasSoftmax ms.BiasSplitGelu ms.ComplexMul ms.ComplexMulConj
        ms.DecoderMaskedSelfAttention ms.FusedMatMulActivation ms.GatedRelativePositionBias ms.GemmFastGelu
        ms.GemmaRotaryEmbedding ms.GroupNorm ms.LongformerAttention ms.MatMulBlockQuantizedFp4Weight
        ms.MatMulBlockQuantizedFp8Weight ms.MatMulNBitsMlp ms.MatMulNBitsQLoRA ms.MatMulNBitsQkv
        ms.MatMulPacked ms.MoEPacked ms.NhwcConv ms.NhwcFusedConv ms.PackedAttention
        ms.PackedMultiHeadAttention ms.PagedAttention ms.QLinearReduceMean ms.RelativePositionBias
        ms.RemovePadding ms.RestorePadding ms.SkipGroupNorm ms.SwiGLU
    """,
}


def test_every_op_with_a_rule_has_a_node():
    rules = dialect(Framework.ONNX).rules
    ours = {key for key, rule in rules.items() if rule.function.__module__.startswith("schemagraph.")}
    covered = {(node.domain, node.op_type) for line in LINES for node in one_node(line).graph.node[-1:]}
    lacking = {PREFIXES.get(domain, "") + op for domain, op in ours - covered}
    assert lacking == set(" ".join(WITHOUT_A_NODE.values()).split())


@pytest.fixture(scope="module")
def sandbox():
    with closing(Sandbox()) as started:
        yield started


def mutants_of(line):
    original = at_sizes(line)
    skipped = () if line in FIRST_LINES else (mutants.with_more_attributes, mutants.retyped_together)
    mutations = [each for each in mutants.MUTATIONS if each not in skipped]
    made = [
        *mutants.systematic(original, mutations),
        *(at_sizes(line, SIZES | {name: 0}) for name in SIZES),
        *mutants.at_random(original, line, RANDOM_MUTANTS),
    ]
    return {model.SerializeToString(): model for model in made}.values()


@pytest.mark.parametrize("line", LINES, ids=lambda line: line[:50])
def test_we_refuse_the_mutants_that_the_runtime_refuses_and_no_others(line, sandbox):
    assert sandbox.attempt(at_sizes(line)).complaint == ""
    found = {}
    for model in mutants_of(line):
        if disagreement(model, sandbox.attempt(model)):
            sandbox.restart()  # An earlier mutant may have corrupted its memory.
            if finding := disagreement(model, sandbox.attempt(model)):
                found[line_of(model)] = finding
    assert found == {}


@pytest.mark.parametrize("line", LINES, ids=lambda line: line[:50])
def test_the_constraints_on_an_axis_allow_the_sizes_that_pass_as_numbers(line):
    original = at_sizes(line)
    outputs, shapes = original.graph.node[-1].output, mutants.shapes_of(original)
    for name, axis in (
        (info.name, axis) for info in original.graph.input for axis in range(len(shapes[info.name]))
    ):
        model = mutants.with_tensor(original, name, shape=mutants.replaced(shapes[name], axis, "size"))
        graph = sg.load(model.SerializeToString())
        symbolic = sg.infer_shapes(graph)
        spelled = line_of(model)
        assert not symbolic.errors, spelled
        for size in filter(None, (shapes[name][axis], *mutants.other_sizes(shapes[name][axis]))):
            static, context = sg.infer_shapes(graph, dims={"size": size}), (spelled, size)
            is_allowed = all(evaluate(each, {"size": size}) is not False for each in symbolic.constraints)
            assert is_allowed == (not static.errors), (*context, symbolic.constraints)
            for output in outputs if is_allowed else ():
                pairs = zip(symbolic.tensors[output].shape or (), static.tensors[output].shape or ())
                assert all(
                    evaluate(dim, {"size": size}) in (None, evaluate(number, {})) for dim, number in pairs
                ), context
