"""A TFLite model that is built around one operator, described so that it is easy to vary."""

import copy
from typing import NamedTuple

import numpy as np

from tests.tflite_models import Model, as_array, encoded

QUANTIZED = ("int8", "uint8", "int16")


class Tensor(NamedTuple):
    """An operand or a result. An operand is a graph input, unless it is a constant or a variable."""

    shape: tuple | None
    dtype: str = "float32"
    values: np.ndarray | None = None
    """A constant's values, or what an input is fed."""
    quantization: tuple | None = None
    """Scales, zero points and an axis."""
    is_constant: bool = False
    is_variable: bool = False
    is_sparse: bool = False

    @staticmethod
    def of(values):
        """A constant."""
        values = as_array(values)
        dtype = "string" if values.dtype == object else values.dtype.name
        return Tensor(values.shape, dtype, values, is_constant=True)

    @property
    def is_fed(self):
        return not (self.is_constant or self.is_variable)

    def __repr__(self):
        kind = "constant " * self.is_constant + "variable " * self.is_variable
        values = f" = {self.values.tolist()}" if self.values is not None and self.values.size <= 8 else ""
        return f"{kind}{self.dtype}{list(self.shape or ())}{values}{self.quantization or ''}"

    def add_to(self, graph, name):
        data = self._buffer() if self.is_constant else None
        index = graph.tensor(name, self.shape, self.dtype, data, self.quantization, self.is_variable)
        if self.is_sparse:  # Each axis is stored whole, which is the simplest of the sparse formats.
            axes = [{0: ("b", 0), 1: ("i", size)} for size in self.shape]
            graph.tensors[index][6] = {0: np.arange(len(axes), dtype=np.int32), 2: axes}
        return index

    def _buffer(self):
        if self.dtype == "int4":
            nibbles = np.append(self.values, [1] * (self.values.size % 2)).astype(np.int8) & 0xF
            return (nibbles[::2] | nibbles[1::2] << 4).tobytes()
        return encoded(self.values if self.dtype == "string" else self.values.astype(self.dtype))


def f32(*shape):
    return Tensor(shape)


def state(*shape):
    return Tensor(shape, is_variable=True)


def ones(*shape, dtype="float32"):
    return np.ones(shape, dtype)


def ints(values, dtype="int32"):
    return np.array(values, dtype)


def _scaled(tensor):
    needs_scale = tensor.dtype in QUANTIZED and not tensor.quantization
    return tensor._replace(quantization=([1 / 256], [0], 0)) if needs_scale else tensor


def _operand(given):
    if given is None or isinstance(given, Case):
        return given
    return _scaled(given if isinstance(given, Tensor) else Tensor.of(given))


class Case:
    """An operand is a `Tensor`, a constant's values, None to skip it, or the case that computes it.

    `gives` has a dtype or a `Tensor` for each output; by default there is one, of the first input's dtype.
    An option that names a subgraph is a case too. `after` is a case that runs first.
    """

    def __init__(self, op, *operands, gives=None, after=None, intermediates=(), **options):
        self.op, self.after, self.intermediates, self.options = op, after, intermediates, options
        self.operands = [_operand(each) for each in operands]
        if gives is None:
            tensors = [each.results[0] if isinstance(each, Case) else each for each in self.operands if each]
            gives = [next((each for each in tensors if each.is_fed), tensors[0]).dtype]
        self.results = [_scaled(each if isinstance(each, Tensor) else Tensor(None, each)) for each in gives]

    def __repr__(self):
        return f"{self.op}{self.operands}{self.options or ''} -> {self.results}"

    def but(self, **changes):
        """A copy with other `operands`, `results` or `options`."""
        changed = copy.copy(self)
        vars(changed).update(changes)
        return changed

    @property
    def inputs(self):
        """The tensors to feed, by name."""
        return self._inputs("x")

    @property
    def outputs(self):
        return [f"y{index}" for index in range(len(self.results))]

    def _inputs(self, prefix):
        inputs = {}
        for index, operand in enumerate(self.operands):
            if isinstance(operand, Case):
                inputs |= operand._inputs(f"{prefix}{index}x")
            elif operand and operand.is_fed:
                inputs[f"{prefix}{index}"] = operand
        return inputs

    def serialize(self):
        model = Model()
        model.outputs = self._add_to(model, "x", self.outputs)
        return model.serialize()

    def _add_to(self, graph, prefix, names=None):
        """Add the operator and all that it needs, and return its outputs."""

        def operand(name, given):
            if not isinstance(given, Tensor):
                return given and given._add_to(graph, f"{name}x")[0]
            if not given.is_fed:
                return given.add_to(graph, None)
            graph.inputs.append(given.add_to(graph, name))
            return graph.inputs[-1]

        def option(name, given):
            if not isinstance(given, Case):
                return given
            body = graph.model.subgraph(name)
            body.outputs = given._add_to(body, "x")
            return body

        if self.after:
            self.after._add_to(graph, "before")
        inputs = [operand(f"{prefix}{index}", given) for index, given in enumerate(self.operands)]
        names = names or [None] * len(self.results)
        outputs = [result.add_to(graph, name) for name, result in zip(names, self.results)]
        intermediates = [each.add_to(graph, None) for each in self.intermediates]
        options = {name: option(name, given) for name, given in self.options.items()}
        graph.operator(self.op, inputs, outputs, intermediates, **options)
        return outputs
