"""A backend in NumPy, which runs a model from the `Layers` and `GetConstant` calls alone.

usage: numpy_backend.py ADDRESS MODEL INPUTS.npz OUTPUTS.npz

It has the ops of common image and text models, and raises on any other. layer.proto defines them all.
"""

import math
import sys

import grpc
import numpy as np

from schemagraph.v1 import service_pb2, service_pb2_grpc, shape_pb2


class Model:
    """A model's layers at fixed input shapes, so that every size in them is a number."""

    def __init__(self, stub, source, input_shapes):
        shapes = {name: {"dims": [{"size": size} for size in shape]} for name, shape in input_shapes.items()}
        self.stub, self.request = stub, {"source": source, "shapes": shapes}
        self.graph = page = stub.Layers(service_pb2.LayersRequest(**self.request))
        while page.next_page_token:
            page = stub.Layers(service_pb2.LayersRequest(**self.request, page_token=page.next_page_token))
            self.graph.MergeFrom(page)
        self.tensors = {tensor.name: tensor for tensor in self.graph.tensors}
        self.fetched = {}

    def constant(self, name, layout=""):
        if (name, layout) not in self.fetched:
            request = service_pb2.GetConstantRequest(**self.request, name=name, layout=layout)
            first, *pieces = self.stub.GetConstant(request)
            data = b"".join(piece.data for piece in pieces)
            self.fetched[name, layout] = np.frombuffer(data, dtype_of(first)).reshape(first.shape)
        return self.fetched[name, layout]

    def run(self, inputs):
        arrays = dict(inputs)
        for layer in self.graph.layers:
            arrays |= self.run_layer(layer, arrays)
        return {name: arrays[name] if name in arrays else self.constant(name) for name in self.graph.outputs}

    def run_layer(self, layer, arrays):
        kind = layer.WhichOneof("op")
        if kind not in KERNELS:
            raise NotImplementedError(layer)
        op, operands = getattr(layer, kind), []
        for position, name in enumerate(layer.inputs):
            # Whatever the file's layout, filters are asked for in the one that the kernels below want.
            is_filter = kind in FILTER_LAYOUTS and position == 1
            layout = FILTER_LAYOUTS[kind].format("DHW"[-len(op.window.kernel) :]) if is_filter else ""
            x = arrays[name] if name in arrays and not is_filter else self.constant(name, layout)
            operands.append(to_reals(x, self.tensors[name], layout) if layer.quantized else x)
        (result,) = (self.tensors[name] for name in layer.outputs)
        shape = sizes(result.shape.dims)
        if channels_first := kind in ON_FEATURE_MAPS and op.layout[1] == "C":
            operands[0] = np.moveaxis(operands[0], 1, -1)
        y = KERNELS[kind](op, shape, *operands)
        y = np.moveaxis(y, -1, 1) if channels_first else y
        y = elementwise(layer.activation, shape, y) if layer.HasField("activation") else y
        y = np.reshape(y, shape)
        return {result.name: (to_integers(y, result) if layer.quantized else y).astype(dtype_of(result))}


def dtype_of(message):
    return np.dtype(shape_pb2.DataType.Name(message.dtype).removeprefix("DATA_TYPE_").lower())


def sizes(dims):
    if not all(dim.HasField("size") for dim in dims):
        raise NotImplementedError("a size depends on the data")
    return [dim.size for dim in dims]


def along(vector, axis, rank):
    return np.reshape(vector, [-1] + [1] * (rank - axis - 1))


def scale_and_zero(tensor, rank, layout=""):
    scales, zeros, axis = (
        tensor.quantization.scales,
        tensor.quantization.zero_points,
        tensor.quantization.axis,
    )
    if layout and len(scales) > 1:  # The axis counts in the tensor's own layout.
        axis = layout.index(tensor.layout[axis])
    return along(scales, axis, rank), along(zeros or [0], axis, rank)


def to_reals(x, tensor, layout):
    if not tensor.HasField("quantization"):
        return x
    scale, zero = scale_and_zero(tensor, x.ndim, layout)
    return (x - zero) * scale


def to_integers(x, tensor):
    if not tensor.HasField("quantization"):
        return x
    (scale, zero), limits = scale_and_zero(tensor, x.ndim), np.iinfo(dtype_of(tensor))
    return np.clip(np.rint(x / scale) + zero, limits.min, limits.max)


# Kernels. Each takes its op's message, the result's shape and the operands. Feature maps have channels last.


def taps(window, positions):
    """Each element of a window, with the index of what lies under it at all the window's positions."""
    for tap in np.ndindex(*sizes(window.kernel)):
        axes = zip(tap, sizes(window.dilations), sizes(window.strides), positions)
        cuts = [slice(at * gap, at * gap + count * step, step) for at, gap, step, count in axes]
        yield tap, (slice(None), *cuts)


def windows(op, shape, x, padding=0):
    """The elements under each position of a window, as [batch, *positions, window's elements, channels]."""
    pads = zip(sizes(op.window.pads_before), sizes(op.window.pads_after))
    x = np.pad(x, [(0, 0), *pads, (0, 0)], constant_values=padding)
    return np.stack([x[under] for _, under in taps(op.window, spatial(op, shape))], -2)


def spatial(op, shape):
    return [size for size, axis in zip(shape, op.layout) if axis not in "NC"]


def conv(op, shape, x, weights, bias=0):
    groups, depth = op.groups.size, weights.shape[-1]
    x = windows(op, shape, x)
    x = x.reshape(*x.shape[:-1], groups, depth)
    weights = weights.reshape(groups, -1, x.shape[-3], depth)
    y = np.einsum("...kgi,goki->...go", x, weights, optimize=True)
    return y.reshape(*y.shape[:-2], -1) + bias


def conv_transpose(op, shape, x, weights, bias=0):
    before, after, wanted = sizes(op.window.pads_before), sizes(op.window.pads_after), spatial(op, shape)
    if op.groups.size != 1 or min(before) < 0:
        raise NotImplementedError("a transposed convolution with groups, or with zeros in front")
    whole = [front + size + max(back, 0) for front, size, back in zip(before, wanted, after)]
    y = np.zeros([len(x), *whole, weights.shape[-1]], x.dtype)
    for tap, under in taps(op.window, x.shape[1:-1]):
        y[under] += x @ weights[tap]
    return y[:, *(slice(front, front + size) for front, size in zip(before, wanted))] + bias


def pool(op, shape, x):
    if op.function == "max":
        return windows(op, shape, x.astype(float), -np.inf).max(-2)
    if op.function != "average" or any(sizes(op.overhang)):
        raise NotImplementedError(op)
    return windows(op, shape, x).sum(-2) / windows(op, shape, np.ones_like(x), op.counts_padding).sum(-2)


def mat_mul(op, shape, a, b, bias=0):
    a = a.swapaxes(-1, -2) if op.transpose_a and a.ndim > 1 else a
    b = b.swapaxes(-1, -2) if op.transpose_b and b.ndim > 1 else b
    return op.alpha * (a @ b) + op.beta * bias


def elementwise(op, shape, *operands):
    return FUNCTIONS[op.function](*operands, *op.parameters)


def normalize(op, shape, x, *vectors):
    if op.function != "batch_norm":
        raise NotImplementedError(op)
    scale, bias, mean, variance = (along(each, op.channel_axis, x.ndim) for each in vectors)
    return (x - mean) / np.sqrt(variance + op.epsilon) * scale + bias


def softmax(op, shape, x):
    x = op.beta * x - np.max(op.beta * x, tuple(op.axes), keepdims=True)
    logs = x - np.log(np.exp(x).sum(tuple(op.axes), keepdims=True))
    return np.exp(logs) if op.function == "softmax" else logs


def strided_slice(op, shape, x):
    axes = zip(sizes(op.starts), sizes(op.steps), sizes(op.sizes))
    return x[np.ix_(*(start + step * np.arange(count) for start, step, count in axes))]


def pad(op, shape, x):
    value = {"constant_values": op.value} if op.mode == "constant" else {}
    return np.pad(x, list(zip(sizes(op.before), sizes(op.after))), op.mode, **value)


def gather(op, shape, x, indices):
    if op.batch_axes:
        raise NotImplementedError(op)
    return x.take(indices, op.axis)


def resize(op, shape, x):
    if op.mode not in ("nearest", "linear") or op.antialias:
        raise NotImplementedError(op)
    for axis, (old, new) in enumerate(zip(x.shape, shape)):
        scale = op.scales[axis] if op.scales else new / old
        at = COORDINATES[op.coordinates](np.arange(new), scale, old, new).clip(0, old - 1)
        if op.mode == "nearest":
            x = x.take(ROUNDINGS[op.rounding](at).astype(int), axis)
        else:
            low, high = (x.take(each(at).astype(int), axis) for each in (np.floor, np.ceil))
            x = low + (high - low) * along(at % 1, axis, x.ndim)
    return x


FILTER_LAYOUTS = {"conv": "O{}I", "conv_transpose": "{}IO"}
ON_FEATURE_MAPS = ("conv", "conv_transpose", "pool", "global_pool")
REDUCTIONS = {"average": np.mean, "mean": np.mean, "max": np.max, "reduce_max": np.max, "sum": np.sum}
ROUNDINGS = {"floor": np.floor, "round_prefer_floor": lambda at: np.ceil(at - 0.5)}
COORDINATES = {
    "align_corners": lambda i, scale, old, new: i * (old - 1) / max(new - 1, 1),
    "asymmetric": lambda i, scale, old, new: i / scale,
    "half_pixel": lambda i, scale, old, new: (i + 0.5) / scale - 0.5,
    "pixel_end": lambda i, scale, old, new: (i + 0.5) / scale,
}
FUNCTIONS = {
    "add": lambda *terms: sum(terms),
    "clip": lambda x, low, high: np.clip(x, low, high),
    "divide": np.divide,  # Storing an integer result then rounds it towards zero.
    "erf": np.vectorize(math.erf),
    "hard_sigmoid": lambda x, alpha, beta: np.clip(alpha * x + beta, 0, 1),
    "hard_swish": lambda x: x * np.clip(x / 6 + 0.5, 0, 1),
    "identity": lambda x: x,
    "relu": lambda x: np.maximum(x, 0),
    "rsqrt": lambda x: 1 / np.sqrt(x),
    "sigmoid": lambda x: 1 / (1 + np.exp(-x)),
    **{name: getattr(np, name) for name in ("exp", "multiply", "power", "sqrt", "subtract", "tanh")},
}
KERNELS = {
    **{each.__name__: each for each in (conv, conv_transpose, pool, mat_mul, elementwise, normalize)},
    **{each.__name__: each for each in (softmax, pad, gather, resize)},
    # Storing a result gives it its tensor's shape, dtype and quantization, so these have nothing left to do.
    **dict.fromkeys(("reshape", "cast", "quantize", "dequantize"), lambda op, shape, x: x),
    "broadcast": lambda op, shape, x: np.broadcast_to(x, shape),
    "concat": lambda op, shape, *parts: np.concatenate(parts, op.axis),
    "global_pool": lambda op, shape, x: REDUCTIONS[op.function](x, tuple(range(1, x.ndim - 1))),
    "reduce": lambda op, shape, x: REDUCTIONS[op.function](x, tuple(op.axes)),
    "slice": strided_slice,
    "tile": lambda op, shape, x: np.tile(x, np.floor_divide(shape, x.shape)),
    "transpose": lambda op, shape, x: x.transpose(op.order),
}


def upload(stub, path):
    """Send a model's file to the server. Returns the source by which requests name it."""
    with open(path, "rb") as file:
        chunks = iter(lambda: file.read(2**20), b"")
        return {"handle": stub.Upload(service_pb2.UploadRequest(data=each) for each in chunks).loaded.handle}


def main(address, path, inputs_path, outputs_path):
    inputs = dict(np.load(inputs_path))
    with grpc.insecure_channel(address) as channel:
        stub = service_pb2_grpc.SchemaGraphServiceStub(channel)
        model = Model(stub, upload(stub, path), {name: x.shape for name, x in inputs.items()})
        np.savez(outputs_path, **model.run(inputs))


if __name__ == "__main__":
    main(*sys.argv[1:]) if len(sys.argv) == 5 else sys.exit(__doc__)
