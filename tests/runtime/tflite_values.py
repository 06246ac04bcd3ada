"""TFLite cases with random elements, scales and options, for comparing values with LiteRT's."""

import numpy as np

import schemagraph as sg
from schemagraph.ops.tflite import schema
from tests.layers.running import foreign_ops
from tests.ops.tflite import cases
from tests.ops.tflite.case import QUANTIZED, Case, Tensor
from tests.recorded.runs import Run, graph_of
from tests.runtime import tflite_value_cases
from tests.runtime.tflite_oracle import outcome, output_values
from tests.runtime.tflite_variants import FIXED_RESULTS, forms, other_dtypes

FAMILIES = [*cases.GENERATORS, *tflite_value_cases.GENERATORS]

# The options that change values and no shape.
_OPTIONS = {
    "fused_activation_function": ["NONE", "RELU", "RELU_N1_TO_1", "RELU6", "TANH", "SIGN_BIT"],
    "alpha": [0.1, 0.3, 1.5],
    "beta": [0.5, 0.75, 1.0, 2.0],
    "bias": [0.5, 2.0],
    "cell_clip": [0.0, 0.5],
    "mode": ["REFLECT", "SYMMETRIC"],
    "proj_clip": [0.0, 0.0, 0.5],
    "radius": [0, 1, 2],
    **dict.fromkeys(
        ("approximate", "asymmetric_quantize_inputs", "exclusive", "half_pixel_centers"), (False, True)
    ),
}
_ONLY_UNFUSED = ("CONCATENATION", "L2_NORMALIZATION")
_NEED_POSITIVE = ("LOG", "POW", "RSQRT", "SQRT")
_LAYERS = {"CONV_2D": 0, "DEPTHWISE_CONV_2D": 0, "FULLY_CONNECTED": 0, "TRANSPOSE_CONV": 2}
"""The position of the input. The weights are second, and the bias is last."""
_INT16_STEPS = {"EXP": 32, "RESIZE_BILINEAR": 128} | dict.fromkeys(["LOG", "RSQRT", "SOFTMAX", "TANH"], 8)
_REACH = 4.0
"""Roughly the greatest magnitude among an input's real numbers."""


def runs(family, seed):
    """What LiteRT computes with each of `random_cases` that it runs, and that has no foreign layer."""
    for label, case in random_cases(family, seed):
        content, feeds = case.serialize(), {name: x.values for name, x in case.inputs.items()}
        if _has_only_layers(sg.load(content)) and (arrays := outcome(content, feeds, output_values)[0]):
            run = Run(family, content, feeds, dict(zip(case.outputs, arrays)), *_slack(case))
            # Which elements a nearest resize picks is checked only at fixed sizes.
            is_general = case.op != "RESIZE_NEAREST_NEIGHBOR" and _has_only_layers(
                graph_of(run, symbolic=True)
            )
            yield label, run._replace(symbolic=is_general)


def _has_only_layers(graph):
    try:
        return not foreign_ops(sg.layers(graph))
    except sg.InvalidGraphError:
        return False


def _slack(case):
    """In steps, and for floats. Kernels for int16 interpolate coarsely, and hybrid ones round their input."""
    dtypes = {x.dtype for x in (*case.operands, *case.results) if isinstance(x, Tensor)}
    is_hybrid = case.op in (*_LAYERS, "BATCH_MATMUL") and "float32" in dtypes and dtypes & {"int8", "int4"}
    steps = _INT16_STEPS.get(case.op, 1) if "int16" in dtypes else 1
    return steps, 0.05 if is_hybrid else 1e-4


def random_cases(family, seed):
    """One case of a family in each of its dtypes, by a label. Quantised ones come with two choices of scales."""
    if family in tflite_value_cases.GENERATORS:
        yield "plain", _with_values(tflite_value_cases.generate(family, seed), np.random.default_rng(seed))
        return
    base = cases.generate(family, seed)
    for label, form in (forms(base) | other_dtypes(base)).items():
        is_quantized = (
            any(x.quantization for x in form.operands if isinstance(x, Tensor)) and "hybrid" not in label
        )
        for shares_scales in (False, True)[: 1 + is_quantized]:
            rng = np.random.default_rng([seed, shares_scales, *f"{family} {label}".encode()])
            yield (
                label + ", one scale" * shares_scales,
                _with_values(_with_scales(form, rng, shares_scales), rng),
            )
    if family in _LAYERS:
        case = _with_values(base, np.random.default_rng(seed))
        first, weights, *others = case.operands
        halves = Case("DEQUANTIZE", weights._replace(dtype="float16"), gives=[Tensor(weights.shape)])
        yield "float16 weights", case.but(operands=[first, halves, *others])


def _with_scales(case, rng, shares_scales):
    shared = {dtype: _parameters(rng, dtype, _REACH) for dtype in QUANTIZED} if shares_scales else {}
    fixed = {dtype: ([scale], [zero], 0) for dtype, (scale, zero) in FIXED_RESULTS.get(case.op, {}).items()}

    def rescaled(x, given, reach):
        if not isinstance(x, Tensor) or x.dtype not in (*QUANTIZED, "int4") or not x.quantization:
            return x
        if len(x.quantization[0]) > 1 or x.dtype == "int4":
            return _as_weights(rng, x)
        return x._replace(quantization=given.get(x.dtype) or _parameters(rng, x.dtype, reach))

    operands = [rescaled(x, shared, _REACH) for x in case.operands]
    if case.op in _LAYERS:
        operands = _with_layer_scales(rng, operands, _LAYERS[case.op])
    elif case.op in ("BATCH_MATMUL", "EMBEDDING_LOOKUP") and case.results[0].dtype == "float32":
        operands[1] = _as_weights(rng, operands[1])
    return case.but(
        operands=operands, results=[rescaled(x, shared | fixed, 2 * _REACH) for x in case.results]
    )


def _with_values(case, rng):
    """Random elements and options."""
    names = [field.name for field in schema.OPTIONS[case.op].fields] if case.op in schema.OPTIONS else []
    options = {name: _OPTIONS[name][rng.integers(len(_OPTIONS[name]))] for name in names if name in _OPTIONS}
    return case.but(
        operands=[_filled(rng, case.op, x) for x in case.operands],
        options=case.options | ({} if case.op in _ONLY_UNFUSED else options),
    )


def _parameters(rng, dtype, reach):
    """A scale and a zero point, as calibrating would give for numbers of about that magnitude."""
    zero_point = 0 if dtype == "int16" else int(rng.integers(-40, 40)) + 128 * (dtype == "uint8")
    return [reach * rng.uniform(0.5, 1.5) / (32768 if dtype == "int16" else 128)], [zero_point], 0


def _as_weights(rng, x):
    """Signed weights are symmetric, and of magnitude 1 or so."""
    if not x.quantization:
        return x
    if x.dtype == "uint8":
        return x._replace(quantization=_parameters(rng, x.dtype, 1))
    scales, zero_points, axis = x.quantization
    steps = rng.uniform(0.3, 1, len(scales)) / (8 if x.dtype == "int4" else 128)
    return x._replace(quantization=(steps.tolist(), [0] * len(zero_points), axis))


def _with_layer_scales(rng, operands, position):
    """A bias's scale is the input's times the weights'."""
    x, weights, bias = operands[position], _as_weights(rng, operands[1]), operands[-1]
    operands = [operands[0], weights, *operands[2:]]
    if bias and bias.is_constant and bias.quantization and x.quantization:
        scales = [x.quantization[0][0] * scale for scale in weights.quantization[0]]
        operands[-1] = bias._replace(quantization=(scales, [0] * len(scales), 0))
    return operands


def _filled(rng, op, x):
    """Random elements, except in a variable, and in a constant that may be an axis or a size."""
    if not isinstance(x, Tensor) or x.is_variable or op == "RANGE" or x.dtype in ("string", "resource"):
        return x
    reach = _REACH if x.is_fed else 1
    reals = rng.uniform(0.2 if op in _NEED_POSITIVE else -reach, reach, x.shape)
    if x.quantization:
        scales, zero_points, _ = x.quantization
        limits = (-7, 7) if x.dtype == "int4" else (np.iinfo(x.dtype).min + 1, np.iinfo(x.dtype).max)
        values = np.clip(np.rint(reals / max(scales)) + zero_points[0], *limits)
        return x._replace(values=np.asarray(values).astype("int8" if x.dtype == "int4" else x.dtype))
    if "float" in x.dtype or "complex" in x.dtype:
        return x._replace(values=np.asarray(reals).astype(x.dtype))
    if x.values is not None:
        return x
    values = reals > 0 if x.dtype == "bool" else np.abs(reals * 2) if x.dtype[0] == "u" else reals * 2
    return x._replace(values=np.asarray(values).astype(x.dtype))
