"""How to restate an ONNX node at each opset that changed its op's form or meaning."""

from collections.abc import Callable
from typing import Any, NoReturn

import numpy as np

from schemagraph.exceptions import GraphError
from schemagraph.ir.arrays import from_array
from schemagraph.ir.decoding import numpy_dtype
from schemagraph.ir.graph import Attribute, Node
from schemagraph.ir.types import DataType
from schemagraph.ops.types import TensorType

OLDEST_OPSET = 7
"""The first with NumPy's broadcasting, and the oldest that runtimes take."""


class Upgrade:
    """One node on its way to opset `target`, with the nodes that it comes to need before and after it."""

    def __init__(
        self, node: Node, target: int, type_of: Callable[[str], TensorType], unique: Callable[[str], str]
    ) -> None:
        self.original = self.node = node
        self.target = target
        self.type_of = type_of
        self.before: list[Node] = []
        self.after: list[Node] = []
        self._unique = unique

    def name(self, role: str) -> str:
        return self._unique(f"{self.node.name or self.node.op}/{role}")

    def helper(self, op: str, inputs: list[str], output: str, **values: Any) -> Node:
        attributes = tuple(Attribute.of(name, value) for name, value in values.items())
        return Node(output, op, tuple(inputs), (output,), attributes, version=self.target)

    def compute(self, op: str, *inputs: str, role: str = "", **values: Any) -> str:
        """Put a node before this one, and return its output."""
        output = self.name(role or op.lower())
        self.before.append(self.helper(op, list(inputs), output, **values))
        return output

    def constant(self, role: str, values: Any, dtype: DataType) -> str:
        # A node and not an initializer, since a function can have none of those.
        with np.errstate(over="ignore"):  # A bound past float16's range is rightly infinite.
            value = from_array(np.asarray(values).astype(numpy_dtype(dtype)))
        return self.compute("Constant", role=role, value=value)

    def take(self, attribute: str, default: Any = None) -> Any:
        """Remove an attribute, and return its value."""
        if any(each.name == attribute and each.reference for each in self.node.attributes):
            self.refuse(f"its {attribute!r} is a parameter of the function")
        value = self.node.attribute(attribute, default)
        kept = tuple(each for each in self.node.attributes if each.name != attribute)
        self.node = self.node._replace(attributes=kept)
        return value

    def set(self, **values: Any) -> None:
        added = (Attribute.of(name, value) for name, value in values.items())
        self.node = self.node._replace(attributes=(*self.node.attributes, *added))

    def feed(self, index: int, tensor: str) -> None:
        inputs = [*self.node.inputs, *[""] * (index + 1 - len(self.node.inputs))]
        inputs[index] = tensor
        self.node = self.node._replace(inputs=tuple(inputs))

    def to_input(self, attribute: str, index: int, dtype: DataType | None = DataType.INT64) -> None:
        """Make an attribute, if it is given, an input. Without `dtype`, of the first input's type."""
        if (value := self.take(attribute)) is None:
            return
        data = self.node.inputs[0]
        if dtype := dtype or self.type_of(data).dtype:
            self.feed(index, self.constant(attribute, value, dtype))
        elif self.target >= 15:
            self.feed(
                index, self.compute("CastLike", self.constant(attribute, value, DataType.FLOAT32), data)
            )
        else:
            self.refuse(f"the type of {data!r} is not known; opset 15 or later would do")

    def refuse(self, reason: str) -> NoReturn:
        node = self.original
        raise GraphError(
            f"cannot raise {node.op} {node.id!r} from opset {node.version} to {self.target}: {reason}"
        )


Adapter = Callable[[Upgrade], None]

ADAPTERS: dict[tuple[str, int], Adapter] = {}
"""By op, and the opset that changed it. One that leaves a node alone says that its meaning is the same."""


def _adapts(opset: int, *ops: str) -> Callable[[Adapter], Adapter]:
    def register(adapter: Adapter) -> Adapter:
        ADAPTERS.update({(op, opset): adapter for op in ops})
        return adapter

    return register


def _become_inputs(opset: int, ops: str, *attributes: str, dtype: DataType | None = DataType.INT64) -> None:
    @_adapts(opset, *ops.split())
    def adapter(step: Upgrade) -> None:
        for index, attribute in enumerate(attributes, 1):
            step.to_input(attribute, index, dtype)


_become_inputs(9, "Upsample", "scales", dtype=DataType.FLOAT32)
_become_inputs(10, "Slice", "starts", "ends", "axes")
_become_inputs(11, "Clip", "min", "max", dtype=None)
_become_inputs(12, "Dropout", "ratio", dtype=DataType.FLOAT32)
_become_inputs(13, "Squeeze Unsqueeze ReduceSum", "axes")
_become_inputs(13, "Split", "split")
_become_inputs(18, "ReduceL1 ReduceL2 ReduceLogSum ReduceLogSumExp ReduceMax ReduceMean ReduceMin", "axes")
_become_inputs(18, "ReduceProd ReduceSumSquare", "axes")


@_adapts(9, "BatchNormalization")
def _spatial(step: Upgrade) -> None:
    if not step.take("spatial", 1):
        step.refuse("statistics for each position were dropped from the op")


@_adapts(9, "Scan")
@_adapts(21, "GroupNormalization")
def _redefined(step: Upgrade) -> None:
    step.refuse("the op was redefined")


@_adapts(10, "TopK")
def _top_k(step: Upgrade) -> None:
    step.feed(1, step.constant("k", [step.take("k", 1)], DataType.INT64))


@_adapts(10, "Upsample")
def _upsample(step: Upgrade) -> None:
    step.node = step.node._replace(op="Resize")


@_adapts(11, "Resize")
def _resize(step: Upgrade) -> None:
    scales = step.node.inputs[-1]
    if step.node.attribute("mode", "nearest") == "nearest":
        # The old op rounds down on an axis that grows, and up on one that shrinks.
        factors = (1,) if step.original.op == "Upsample" else step.type_of(scales).values or (None,)
        if not all(isinstance(factor, int | float) for factor in factors) or min(factors) < 1 < max(factors):
            step.refuse("its rounding depends on scales that are not known, or that both grow and shrink")
        step.set(nearest_mode="ceil" if min(factors) < 1 else "floor")
    step.set(coordinate_transformation_mode="asymmetric")
    step.feed(1, step.constant("roi", [], DataType.FLOAT32))
    step.feed(2, scales)


@_adapts(11, "Pad")
def _pad(step: Upgrade) -> None:
    step.to_input("pads", 1)
    step.to_input("value", 2, None)


@_adapts(11, "Scatter")
def _scatter(step: Upgrade) -> None:
    step.node = step.node._replace(op="ScatterElements")


@_adapts(13, "Resize")
def _resize_modes(step: Upgrade) -> None:
    if step.node.attribute("coordinate_transformation_mode") == "tf_half_pixel_for_nn":
        step.refuse("the mode tf_half_pixel_for_nn was dropped from the op")


@_adapts(13, "Softmax", "LogSoftmax", "Hardmax")
def _softmax(step: Upgrade) -> None:
    """The old ops work on all the axes from `axis` on, flattened, and the new ones on that axis alone."""
    if step.node.attribute("axis") == -1:
        return
    axis, data, result = step.take("axis", 1), step.node.inputs[0], step.node.outputs[0]
    step.set(axis=-1)
    if (shape := step.type_of(data).shape) is not None and axis == len(shape) - 1:
        return
    flat = step.name("flat")
    step.node = step.node._replace(inputs=(step.compute("Flatten", data, axis=axis),), outputs=(flat,))
    exact = {"allowzero": 1} if step.target >= 14 else {}
    reshape = step.helper("Reshape", [flat, step.compute("Shape", data)], result, **exact)
    step.after.append(reshape._replace(name=step.name("reshape")))


@_adapts(14, "BatchNormalization")
def _training_outputs(step: Upgrade) -> None:
    if any(step.node.outputs[1:]):
        step.refuse("its outputs for training were redefined")
    step.node = step.node._replace(outputs=step.node.outputs[:1])


@_adapts(16, "RoiAlign")
def _roi_align(step: Upgrade) -> None:
    step.set(coordinate_transformation_mode="output_half_pixel")


@_adapts(18, "Split")
def _split(step: Upgrade) -> None:
    if not any(step.node.inputs[1:]):
        step.set(num_outputs=len(step.node.outputs))


@_adapts(20, "GridSample")
def _grid_sample(step: Upgrade) -> None:
    step.set(mode=step.take("mode", "bilinear").removeprefix("bi"))


@_adapts(20, "DFT")
def _dft(step: Upgrade) -> None:
    step.feed(2, step.constant("axis", step.take("axis", 1), DataType.INT64))
