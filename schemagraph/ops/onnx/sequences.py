"""Sequences and optionals."""

from collections.abc import Sequence

from schemagraph.ir.types import Container, DataType, TensorInfo
from schemagraph.limits import MAX_TRACKED_ELEMENTS
from schemagraph.ops import Code, Contents, Op, TensorType, rule, scalar
from schemagraph.ops.kernels import control, sequence, slicing
from schemagraph.ops.kernels.control import Iteration
from schemagraph.ops.kernels.joining import holding
from schemagraph.ops.kernels.sequence import contents_of
from schemagraph.ops.onnx.common import (
    Given,
    as_vector,
    dtype_attribute,
    first_in,
    implemented_if,
    lenient_choice,
)
from schemagraph.ops.onnx.control import require_outputs
from schemagraph.symbolic import (
    UNDECIDED,
    UNKNOWN,
    Dim,
    Truth,
    any_of,
    at_least,
    at_most,
    ceildiv,
    divisible,
    equal,
    greater,
    less,
)

_MAX_MAPPED = 32  # The items of a longer sequence are analysed all at once.


def _holder(contents: Contents) -> TensorType:
    return TensorType(contents=contents)


@rule("onnx", "SequenceEmpty")
def empty(op: Op) -> TensorType:
    return _holder(sequence.uniform(TensorType(dtype_attribute(op, "dtype", DataType.FLOAT32)), 0))


@rule("onnx", "SequenceConstruct", reads_values=True)
def construct(op: Op, *items: TensorType) -> TensorType:
    return _holder(holding(Container.SEQUENCE, items))


@rule("onnx", "SequenceInsert", reads_values=True)
def insert(op: Op, items: TensorType, item: TensorType, position: Given = None) -> TensorType:
    return _holder(sequence.inserted(op, contents_of(items), item, position and first_in(op, position)))


@rule("onnx", "SequenceErase", reads_values=True)
def erase(op: Op, items: TensorType, position: Given = None) -> TensorType:
    return _holder(sequence.erased(op, contents_of(items), first_in(op, position) if position else -1))


@rule("onnx", "SequenceAt", reads_values=True)
def item_at(op: Op, items: TensorType, position: TensorType) -> TensorType:
    return sequence.item_at(op, contents_of(items), first_in(op, position))


@rule("onnx", "SequenceLength", reads_values=True)
def length(op: Op, items: TensorType) -> TensorType:
    return scalar(DataType.INT64, contents_of(items).length)


@rule("onnx", "ConcatFromSequence", reads_values=True)
def concat(op: Op, items: TensorType) -> TensorType:
    contents = contents_of(items)
    op.require(at_least(contents.length, 1), Code.BAD_VALUE, "{} is empty", items)
    join = sequence.stacked if lenient_choice(op, "new_axis", 0, 1) else sequence.concatenated
    if contents.element.shape is None and not contents.items:
        return contents.element
    return join(op, contents, op["axis"])


@rule("onnx", "SplitToSequence", reads_values=True)
def split(op: Op, x: TensorType, pieces: Given = None) -> TensorType:
    if x.shape is None or (pieces and pieces.shape is None):
        return _holder(sequence.uniform(x.with_shape(None), UNKNOWN))
    if pieces is None and not op["keepdims"]:
        return _holder(sequence.unstacked(op, x, op["axis"]))
    axis = op.axis(op["axis"], len(x.shape))
    before, size, after = x.shape[:axis], x.shape[axis], x.shape[axis + 1 :]
    if pieces and pieces.shape:
        [count] = op.shape(as_vector(op, pieces), 1)
        if pieces.values is None:
            return _holder(sequence.uniform(x.with_shape([*before, UNKNOWN, *after]), count))
        return _holder(
            holding(Container.SEQUENCE, slicing.split(op, x, axis, pieces.values), x.with_shape(None))
        )
    each = op.value_of(pieces) if pieces else 1
    if not op["keepdims"] and op.decide(equal(each, 1)):  # PyTorch's `unbind` relies on this.
        message = "with a split input, the specification ignores keepdims, and onnxruntime obeys it"
        op.warn(Code.RUNTIME_DIFFERS, message, attribute="keepdims")
        return _holder(sequence.unstacked(op, x, axis))
    implemented_if(
        op,
        op["keepdims"] != 0 or any_of([equal(each, 1), at_most(size, 1)]),
        "keepdims=0 with pieces larger than 1",
        "keepdims",
    )
    op.require(
        at_least(each, 1), Code.BAD_VALUE, "the pieces have a size of {}, which must be positive", each
    )
    count = op.simplify(ceildiv(size, each))
    if isinstance(count, int) and 0 < count <= MAX_TRACKED_ELEMENTS:  # Only the last piece is smaller.
        sizes = (*[each] * (count - 1), size - each * (count - 1))
        return _holder(holding(Container.SEQUENCE, slicing.split(op, x, axis, sizes)))
    if op.decide(divisible(size, each)):
        return _holder(sequence.uniform(x.with_shape([*before, each, *after]), count))
    uneven = sequence.uniform(x.with_shape([*before, UNKNOWN, *after]), count)
    return _holder(uneven if count is UNKNOWN else uneven._replace(split=(axis, each, size)))


@rule("onnx", "SequenceMap", reads_values=True)
def mapped(op: Op, *inputs: TensorType) -> list[TensorType]:
    [body] = op.bodies("body")
    require_outputs(op, "body", len(body.graph.outputs))
    count = contents_of(inputs[0]).length
    for x in inputs[1:]:
        if x.contents:
            message = "{} has {} items, not {}"
            count = op.same(
                count, x.contents.length, Code.SHAPE_MISMATCH, message, x, x.contents.length, count
            )

    def arguments(index: Dim) -> list[TensorType]:
        return [sequence.item_at(op, x.contents, index) if x.contents else x for x in inputs]

    if isinstance(count, int) and 0 < count <= _MAX_MAPPED:
        results = [op.call(body, arguments(index)) for index in range(count)]
        return [_holder(holding(Container.SEQUENCE, items)) for items in zip(*results)]

    def step(state: Sequence[TensorType], index: Dim, assuming: Truth) -> Iteration:
        trace = op.trace(body, [x.contents.element if x.contents else x for x in inputs], assuming)
        return Iteration([trace], [], trace.outputs, less(index + 1, count))

    emitted = control.loop(op, step, [], greater(count, 0), count).emitted
    return [_holder(sequence.uniform(each, count)) for each in emitted]


@rule("onnx", "Optional", reads_values=True)
def optional(op: Op, x: Given = None) -> TensorType:
    return _holder(
        holding(Container.OPTIONAL, [x]) if x else holding(Container.OPTIONAL, [], _declared(op["type"]))
    )


def _declared(info: TensorInfo) -> TensorType:
    if info.container:
        return _holder(Contents(info.container, _declared(info.element or TensorInfo())))
    if info.shape is None:
        return TensorType(info.dtype)
    return TensorType(info.dtype, tuple(dim if isinstance(dim, int) else UNKNOWN for dim in info.shape))


def _optional_contents(x: TensorType) -> Contents | None:
    return x.contents if x.contents and x.contents.kind is Container.OPTIONAL else None


@rule("onnx", "OptionalHasElement", reads_values=True)
def has_element(op: Op, x: Given = None) -> TensorType:
    if x is None or not (x.dtype or x.contents):
        return scalar(DataType.BOOL, x is not None and UNDECIDED)
    contents = _optional_contents(x)
    return scalar(DataType.BOOL, contents is None or equal(contents.length, 1))


@rule("onnx", "OptionalGetElement", reads_values=True)
def get_element(op: Op, x: TensorType) -> TensorType:
    contents = _optional_contents(x)
    if contents is None:
        return x
    op.require(at_least(contents.length, 1), Code.BAD_VALUE, "{} is empty", x)
    return contents.items[0] if contents.items else contents.element
