"""Variants of a valid TFLite case: the same op in other dtypes, and the case with one thing changed."""

import numpy as np

import schemagraph as sg
from schemagraph.ir.graph import AttributeKind
from schemagraph.ops.dialect import dialect
from schemagraph.ops.tflite import schema
from tests.ops.tflite.case import QUANTIZED, Case, Tensor

_ACTIVATION_SCALE = 1 / 128
_WEIGHT_SCALE = 1 / 64

# The scale and zero point that a kernel gives its result, by dtype.
_UNIT_INTERVAL = {"int8": (1 / 256, -128), "uint8": (1 / 256, 0), "int16": (1 / 32768, 0)}
_SIGNED_UNIT_INTERVAL = {"int8": (1 / 128, 0), "uint8": (1 / 128, 128), "int16": (1 / 32768, 0)}
FIXED_RESULTS = {
    "SOFTMAX": _UNIT_INTERVAL,
    "LOGISTIC": _UNIT_INTERVAL,
    "TANH": _SIGNED_UNIT_INTERVAL,
    "L2_NORMALIZATION": _SIGNED_UNIT_INTERVAL,
    "LOG_SOFTMAX": {"int8": (16 / 256, 127), "uint8": (16 / 256, 255)},
}
_CHANNEL_AXES = {"CONV_2D": 0, "DEPTHWISE_CONV_2D": 3, "TRANSPOSE_CONV": 0, "FULLY_CONNECTED": 0}


# Forms


def _role(parameter, tensor):
    """`data`, `weights` or `bias`, or nothing for an operand such as an axis."""
    if tensor.dtype != "float32":
        is_data = parameter.variable in ("Any", "Number", "Integer") or parameter.name == "product"
        return "data" if is_data else None
    if parameter.types == {"float32"}:
        return None
    if "bias" in parameter.name:
        return "bias"
    is_weights = any(word in parameter.name for word in ("weights", "filter", "_to_", "table"))
    return "weights" if is_weights else "data"


def _roles(parameters, tensors):
    parameters = [*parameters, *parameters[-1:] * len(tensors)]
    return [
        isinstance(each, Tensor) and _role(parameter, each) for parameter, each in zip(parameters, tensors)
    ]


def _retyped(case, data=None, weights=None, bias=None, per_channel=False, scale=_ACTIVATION_SCALE):
    """`case` with the given dtype for the tensors in each role."""
    domain = "" if case.op in schema.BUILTINS else schema.CUSTOM_DOMAIN
    signature = dialect(sg.Framework.TFLITE).signature(domain, case.op, 1)
    dtypes = {"data": data, "weights": weights, "bias": bias}
    scales = {"data": scale, "weights": _WEIGHT_SCALE, "bias": scale * _WEIGHT_SCALE}

    def retyped(tensor, role, fixed=None):
        if not (dtype := dtypes.get(role)):
            return tensor
        if dtype not in (*QUANTIZED, "int4") and (role != "bias" or data not in QUANTIZED):
            return tensor._replace(dtype=dtype)
        step, zero_point = (fixed or {}).get(dtype, (scales[role], 0))
        if not per_channel or role == "data":
            return tensor._replace(dtype=dtype, quantization=([step], [zero_point], 0))
        axis = _CHANNEL_AXES.get(case.op, 0) if role == "weights" else 0
        steps = [step * (1 + channel) for channel in range(tensor.shape[axis])]
        return tensor._replace(dtype=dtype, quantization=(steps, [0] * len(steps), axis))

    operands = map(retyped, case.operands, _roles(signature.inputs, case.operands))
    results = zip(case.results, _roles(signature.outputs, case.results))
    fixed = FIXED_RESULTS.get(case.op)
    return case.but(operands=list(operands), results=[retyped(*pair, fixed) for pair in results])


_FORMS = {
    "float32": {"data": "float32"},
    "int8": {"data": "int8", "weights": "int8", "bias": "int32"},
    "uint8": {"data": "uint8", "weights": "uint8", "bias": "int32"},
    "int16": {"data": "int16", "weights": "int8", "bias": "int64", "scale": 0.01},
    "hybrid": {"weights": "int8"},
    "int8 per channel": {"data": "int8", "weights": "int8", "bias": "int32", "per_channel": True},
    "int16 per channel": {
        "data": "int16",
        "weights": "int8",
        "bias": "int32",
        "per_channel": True,
        "scale": 0.01,
    },
    "hybrid per channel": {"weights": "int8", "per_channel": True},
    "hybrid uint8": {"weights": "uint8"},
    "hybrid int4": {"weights": "int4", "per_channel": True},
    "int8 with int4": {"data": "int8", "weights": "int4", "bias": "int32", "per_channel": True},
}
_PLAIN_DTYPES = ("float16", "float64", "int32", "int64", "uint32", "bool", "complex64")


def forms(case):
    """The case itself, and its distinct float, quantised and hybrid forms, by name."""
    found = {repr(case): ("plain", case)}
    fixed_point = {"int16 fixed point": {"data": "int16"}} if case.op in ("ADD", "SUB") else {}
    for name, dtypes in (_FORMS | fixed_point).items():
        form = _retyped(case, **dtypes)
        found.setdefault(repr(form), (name, form))
    return dict(found.values())


def other_dtypes(case):
    """The case with all its data in each dtype that is not quantised."""
    return {f"all dtype {dtype}": _retyped(case, dtype, dtype, dtype) for dtype in _PLAIN_DTYPES}


# Perturbations. Each gives pairs of a label and a changed thing.


def _reshaped(tensor, shape):
    values = None if tensor.values is None else np.resize(tensor.values, shape)
    return tensor._replace(shape=tuple(shape), values=values)


def _shapes(tensor):
    shape = tensor.shape
    for axis, size in enumerate(shape):
        for label, other in (("+1", size + 1), ("1", 1), ("0", 0)):
            if other != size:
                yield f"axis {axis} {label}", _reshaped(tensor, (*shape[:axis], other, *shape[axis + 1 :]))
    yield "rank up", _reshaped(tensor, (1, *shape))
    yield "rank up at the end", _reshaped(tensor, (*shape, 1))
    if shape:
        yield "rank down", _reshaped(tensor, shape[1:])
    else:
        yield "two elements", _reshaped(tensor, (2,))
    if len(shape) > 1:
        yield "scalar", _reshaped(tensor, ())


def _dtypes(tensor):
    for dtype in ("float32", "float16", "int8", "uint8", "int16", "int32", "int64", "bool"):
        if dtype != tensor.dtype and tensor.dtype != "string":
            scaled = tensor.quantization or ([_ACTIVATION_SCALE], [0], 0)
            quantization = scaled if dtype in QUANTIZED else tensor.quantization
            yield f"dtype {dtype}", tensor._replace(dtype=dtype, quantization=quantization)


def _values(tensor):
    if (
        tensor.is_constant
        and tensor.dtype in ("int32", "int64")
        and not tensor.quantization
        and tensor.values.size
    ):
        for at in dict.fromkeys([0, tensor.values.size - 1]):
            for label, value in (
                ("+1", tensor.values.flat[at] + 1),
                ("0", 0),
                ("-1", -1),
                ("-7", -7),
                ("11", 11),
            ):
                values = tensor.values.copy()
                values.flat[at] = value
                yield f"value {'last' if at else 'first'} {label}", tensor._replace(values=values)


def _storage(tensor):
    if tensor.is_variable:
        yield "not a variable", tensor._replace(is_variable=False)
    elif tensor.is_constant and tensor.dtype not in ("int4", "string") and not tensor.is_sparse:
        yield "fed", tensor._replace(is_constant=False)


def _quantizations(tensor):
    if not tensor.quantization:
        yield "quantization added", tensor._replace(quantization=([0.5], [1], 0))
        return
    scales, zero_points, axis = tensor.quantization
    changes = {
        "absent": None,
        "zero point": (scales, [each + (-1 if each > 0 else 1) for each in zero_points], axis),
        "zero point out of range": (scales, [70_000] * len(scales), axis),
        "no zero points": (scales, [], axis),
        "axis -1": (scales, zero_points, -1),
    }
    for factor in (1.0001, 1.01, 1.5, 2, 0.25, 2**12, 2**-12, 2**24, 2**-24, 0, -1):
        changes[f"scale x{factor}"] = ([each * factor for each in scales], zero_points, axis)
    for other, size in enumerate(tensor.shape or ()):
        for label, count in (("per axis", size), ("miscounted", size + 1)):
            if count > 1:
                varied = [scales[0] * step for step in range(1, count + 1)]
                changes[f"{label} {other}"] = (varied, zero_points[:1] * count, other)
    if tensor.shape:
        changes["axis past the end"] = (scales, zero_points, len(tensor.shape))
    for label, quantization in changes.items():
        yield f"quantization {label}", tensor._replace(quantization=quantization)


def _options(case):
    for field in schema.OPTIONS[case.op].fields if case.op in schema.OPTIONS else ():
        value = case.options.get(field.name, field.default)
        if field.type == "int32" and field.kind is AttributeKind.INT:
            others = [value + 1, 0, -1, 9]
        elif field.type == "bool":
            others = [not value]
        elif field.kind is AttributeKind.DTYPE:
            others = ["float32", "int16", "int32", "int64"]
        else:
            others = field.members
        for index, other in enumerate(others):
            if other != value:
                yield f"option {field.name} #{index}", case.but(options=case.options | {field.name: other})


def _with_each(case, change):
    def changed(tensors):
        return [change(each) if isinstance(each, Tensor) else each for each in tensors]

    return case.but(operands=changed(case.operands), results=changed(case.results))


def _together(case):
    """Changes to all tensors at once, which keep them consistent with each other."""
    for size in sorted({size for each in case.inputs.values() for size in each.shape}):
        for other in {0, 1} - {size}:

            def resized(tensor, size=size, other=other):
                is_data = tensor.shape and (not tensor.is_constant or tensor.dtype == "float32")
                return (
                    _reshaped(tensor, [other if n == size else n for n in tensor.shape])
                    if is_data
                    else tensor
                )

            yield f"all sizes {other}", _with_each(case, resized)
    if any(each.quantization for each in (*case.inputs.values(), *case.results)):
        for label in ("quantization absent", "quantization zero point", "quantization scale x1.5"):
            yield f"all {label}", _with_each(case, lambda each, at=label: _requantized(each, at))


def _requantized(tensor, label):
    return dict(_quantizations(tensor)).get(label, tensor)


def _replaced(items, index, item):
    return [*items[:index], item, *items[index + 1 :]]


def perturbations(case):
    """The case with one thing changed, in every way that is tried."""
    operands, results = case.operands, case.results
    for index, operand in enumerate(operands):
        changes = [("dropped", None)] if operand else []
        for change in (
            (_shapes, _dtypes, _values, _storage, _quantizations) if isinstance(operand, Tensor) else ()
        ):
            changes += change(operand)
        if isinstance(operand, Case):
            changes.append(("dtype float32", Tensor(())))
        for label, changed in changes:
            yield f"input {index} {label}", case.but(operands=_replaced(operands, index, changed))
    for index, result in enumerate(results):
        for label, changed in (*_dtypes(result), *_quantizations(result)):
            yield f"output {index} {label}", case.but(results=_replaced(results, index, changed))
    for side, tensors in (("operands", operands), ("results", results)):
        if tensors:
            yield f"fewer {side}", case.but(**{side: tensors[:-1]})
            yield f"more {side}", case.but(**{side: [*tensors, tensors[-1]]})
    yield from _options(case)
    yield from _together(case)
