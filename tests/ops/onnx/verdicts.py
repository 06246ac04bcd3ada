"""Compares our verdict on a one-node model with onnxruntime's."""

import re

import schemagraph as sg
from tests.ops.onnx.nodes import import_of
from tests.ops.onnx.oracle import disguised
from tests.support import assert_agrees

# What onnxruntime says when it refuses a node that we are right to accept.
ACCEPTED = {
    "The CPU provider lacks a kernel, for the op or for a dtype.": (
        "NOT_IMPLEMENTED|does not support double yet|data type is not supported|Unsupported data type"
        "|Tensor type mismatch|No corresponding Numpy type"
    ),
    "The CPU provider lacks a variant that others have.": (
        "CUDA|CPU kernel|cpu kernel|for CPU|on CPU does not|CPU Q?MoE|CPU GroupQueryAttention requires"
        "|past_sequence_length tensor must be of one element.*Attention node"
    ),
    "The default domain's ops that only onnxruntime has may carry any attribute.": "Unrecognized attribute: .* (Memcpy|MeanVar|ThresholdedRelu)",
    "A body that declares the wrong rank gets a warning, like any annotation.": "Graph attribute .* dimensions",
    "The op has no kernel for this dtype, and its function body is for float32 or a later opset.": (
        r"_inlfunc_LayerNormalization|Optype \(Pow\) bound to different|expected type \(optional"
    ),
    "It depends on the data that is fed.": "modulo by zero|Unknown Category",
    "The file must declare this output's type, which these models leave out.": "output arg .* type inference failed",
}

# Our errors in nodes that onnxruntime runs, as patterns for `Op@opset: reason`.
REFUSED = {
    "A window that does not fit is an error.": ": a window of .* does not fit",
    "It reads or writes out of bounds, or misreads what it is given.": (
        "MaxUnpool@.*'pads'|MultiHeadAttention@.*'x[67]' has shape|EmbedLayerNormalization@.*'x8' has shape"
        "|GroupQueryAttention@.*(hidden size|'qk_output')|MelWeightMatrix@.*outside the spectrum"
    ),
    "It refuses the node on loading, unless the file computes the constant or leaves the size open.": (
        "^Reduce.*for rank 0|^Pad@.*('x1' has rank 2|twice)|FT@.*'x2' (must have one|has rank)"
        "|^Split@.*-1|UnfoldTensor@.*'size' is 0"
    ),
    "It runs the op's function body, which broadcasts or casts its way to a meaningless result.": (
        "Bernoulli@.*would be|CenterCropPad@.*(negative|'x1' has shape)|CausalConvWithState@27.*'x3'"
        "|^Attention@25: (the heads|input . .* has (rank|shape))"
    ),
}


def inferred(model):
    return sg.infer_shapes(sg.load(model.SerializeToString()))


def reasons(findings):
    return [error.reason for each in findings for error in each.errors]


def _is_listed(text, exceptions):
    return any(re.search(pattern, text) for pattern in exceptions.values())


def disagreement(model, outcome):
    """How our verdict differs from onnxruntime's, or None."""
    result = inferred(model)
    errors, warnings = reasons(result.errors), reasons(result.warnings)
    if any("could not make sense" in warning for warning in warnings):
        return f"the rule fails: {warnings}"
    if outcome.arrays is None:
        is_foretold = errors or any("does not implement" in warning for warning in warnings)
        return (
            None if is_foretold or _is_listed(outcome.complaint, ACCEPTED) else f"missed: {outcome.complaint}"
        )
    if outcome.complaint:
        if not errors and not warnings:
            return f"no warning: {outcome.complaint}"
        errors = reasons(inferred(disguised(model)[0]).errors)
    if errors:
        node = model.graph.node[-1]
        is_listed = _is_listed(f"{node.op_type}@{import_of(model).version}: {errors[0]}", REFUSED)
        return None if is_listed else f"refused: {errors[0]}"
    for name, array in () if result.errors else outcome.arrays.items():
        try:
            assert_agrees(result.tensors[name], array, {}, exact=False)
        except AssertionError:
            return f"wrong: {name} is {array.dtype} {array.shape}, not {result.tensors[name].dtype} {result.tensors[name].shape}"
    return None
