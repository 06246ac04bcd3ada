"""Runs layers in NumPy, so that what they say can be compared with what a real runtime computes."""

import numpy as np
from pydantic import BaseModel

import schemagraph as sg
from schemagraph.ir.decoding import numpy_dtype
from schemagraph.reports.layers.evaluation import evaluate

TEXT_FIELDS = {"function", "layout", "filter_layout", "mode", "equation", "coordinates", "rounding"}
TEXT_FIELDS |= {"gate_order", "direction", "padding"}


def foreign_ops(layers):
    return [layer.foreign.node.op for layer in layers.layers if layer.foreign]


def run_layers(layers, feeds):
    """The model's outputs by name. The layers go through their message first, and formulas through `eval`."""
    sent = sg.Layers.from_proto(layers.to_proto())
    arrays = {**{name: layers.constant(name) for name in sent.constants}, **feeds}
    sizes = {}
    _bind(sizes, sent, arrays, sent.inputs)
    for layer in sent.layers:
        assert not layer.foreign, layer
        if layer.non_zero:  # Its result's shape is the first to have a new symbol.
            arrays |= evaluate(
                layer, arrays, {name: sent.tensor(name) for name in (*layer.inputs, *layer.outputs)}
            )
            _bind(sizes, sent, arrays, layer.outputs)
            continue
        tensors = {name: _sized(sent.tensor(name), sizes) for name in (*layer.inputs, *layer.outputs) if name}
        layer = layer._replace(**{layer.kind: _with_numbers(layer.op, sizes)})
        _assert_window_formula(layer, tensors)
        arrays |= evaluate(layer, arrays, tensors)
    return {name: arrays[name] for name in sent.outputs}


def _bind(sizes, layers, arrays, names):
    for name in names:
        dims = zip(layers.tensor(name).shape or (), np.shape(arrays[name]))
        sizes |= {dim: size for dim, size in dims if isinstance(dim, str) and dim.isidentifier()}


def _sized(info, sizes):
    return info._replace(shape=info.shape and _with_numbers(info.shape, sizes))


def _with_numbers(value, sizes):
    if isinstance(value, BaseModel):
        return value.replace(
            **{name: _with_numbers(each, sizes) for name, each in value if name not in TEXT_FIELDS}
        )
    if isinstance(value, tuple):
        return tuple(_with_numbers(each, sizes) for each in value)
    return eval(value, {}, dict(sizes)) if isinstance(value, str) else value


def _assert_window_formula(layer, tensors):
    if (op := layer.conv or layer.pool) and None not in (tensors[layer.outputs[0]].shape or [None]):
        spatial = slice(2, None) if op.layout.startswith("NC") else slice(1, -1)
        before, after = (tensors[names[0]].shape[spatial] for names in (layer.inputs, layer.outputs))
        w = op.window
        axes = zip(before, w.pads_before, w.pads_after, w.dilations, w.kernel, w.strides, strict=True)
        assert after == tuple(
            (size + front + back - gap * (kernel - 1) - 1) // stride + 1
            for size, front, back, gap, kernel, stride in axes
        )
        assert min(*w.pads_before, *w.pads_after) >= 0


def assert_same_outputs(layers, actual, expected, steps=1, tolerance=1e-4):
    """Quantised results may be `steps` apart, since runtimes round differently on the way."""
    for name, wanted in expected.items():
        found, info = actual[name], layers.tensor(name)
        assert (found.dtype, found.shape) == (numpy_dtype(info.dtype), np.shape(wanted)), name
        if found.dtype.kind in "OSU":
            assert found.tolist() == wanted.tolist(), name
        elif found.dtype.kind in "iub":
            is_rounded = any(layer.quantized and name in layer.outputs for layer in layers.layers)
            slack = steps if is_rounded or (info.quantization and name in layers.constants) else 0
            np.testing.assert_allclose(
                found.astype(np.int64), wanted.astype(np.int64), 0, slack, err_msg=name
            )
        else:
            tolerance = tolerance if found.dtype.itemsize > 2 else 1e-2
            wide = np.complex128 if found.dtype.kind == "c" else np.float64
            np.testing.assert_allclose(
                found.astype(wide), wanted.astype(wide), tolerance, tolerance, err_msg=name
            )
