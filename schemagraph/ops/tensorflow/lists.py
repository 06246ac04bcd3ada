"""TensorList, and the TensorArray that came before it.

Both are made with empty slots and filled in a loop. So each item is an optional, and what the items
are declared to be is kept apart from what has been written to any of them.
"""

from typing import NamedTuple

from schemagraph.ir.types import Container, DataType
from schemagraph.ops import Code, Contents, Dims, GiveUp, Op, TensorType, scalar
from schemagraph.ops.kernels.indexing import require_in_range
from schemagraph.ops.kernels.joining import join
from schemagraph.ops.tensorflow.common import (
    SCALAR,
    check_partial_shape,
    conformed,
    flattened,
    named,
    shaped,
    stated_dims,
    tf_rule,
)
from schemagraph.ops.types import vector
from schemagraph.symbolic import UNKNOWN, Dim, all_of, at_least, less, maximum, total


class Slots(NamedTuple):
    """The state of a list."""

    length: Dim = UNKNOWN
    declared: TensorType = TensorType()
    written: TensorType | None = TensorType()
    """What is true of every item written so far. None if there has been none."""

    @staticmethod
    def of(x: TensorType) -> "Slots":
        """The state that a list's handle, or an array's flow, carries."""
        if not x.contents or not (slot := x.contents.element.contents):
            return Slots()
        item = x.contents.element
        return Slots(
            x.contents.length, item.with_shape(item.shape), None if slot.length == 0 else slot.element
        )

    def carried(self) -> TensorType:
        """An output that carries this state."""
        slot = Contents(Container.OPTIONAL, self.written or self.declared, UNKNOWN if self.written else 0)
        return TensorType(
            shape=(),
            contents=Contents(Container.SEQUENCE, self.declared._replace(contents=slot), self.length),
        )

    def storing(self, op: Op, item: TensorType) -> "Slots":
        """With `item` in some of the slots."""
        self._require_dtype(op, item.dtype)
        stored = item.with_shape(conformed(op, item, self.declared.shape))
        return self._replace(written=join(self.written, stored) if self.written else stored)

    def item(self, op: Op, stated: Dims | None) -> Dims | None:
        """The shape of any one item, which the node may state a part of."""
        self._require_dtype(op, op.get("element_dtype") or op.get("dtype"))
        return conformed(op, self.written or TensorType(), conformed(op, self.declared, stated))

    def _require_dtype(self, op: Op, dtype: DataType | None) -> None:
        held = self.declared.dtype
        op.require(
            not held or not dtype or held is dtype,
            Code.DTYPE_MISMATCH,
            "the list holds {}, not {}",
            held,
            dtype,
        )

    def require_index(self, op: Op, index: Dim) -> None:
        """Require that there is a slot at `index`."""
        inside = all_of([at_least(index, 0), less(index, self.length)])
        op.require(inside, Code.INDEX_OUT_OF_RANGE, "a list of {} items has no index {}", self.length, index)


def _element_shape(op: Op, x: TensorType) -> Dims | None:
    """A scalar stands for an unknown rank, and -1 for an unknown size."""
    check_partial_shape(op, x)
    if not x.shape or len(x.shape) > 1 or not isinstance(x.shape[0], int):
        return None
    return tuple(dim if op.decide(at_least(dim, 0)) else UNKNOWN for dim in op.dims_in(x))


def _empty(op: Op, length: Dim, shape: Dims | None) -> Slots:
    return Slots(length, TensorType(op.get("element_dtype") or op["dtype"], shape), None)


def _rows_of(op: Op, x: TensorType) -> tuple[Dim, TensorType]:
    if x.shape is None:
        return UNKNOWN, x.with_shape(None)
    count, *row = op.shape(x, at_least=1)
    return count, x.with_shape(row)


def _pieces_of(op: Op, x: TensorType, lengths: TensorType) -> TensorType:
    """What is true of each piece, when `x` is cut along its first axis."""
    (whole, *rest), sizes = op.shape(x, at_least=1), set(lengths.values or ())
    if lengths.values is not None:
        message = "{} has {} rows, but the pieces are {}"
        op.same(whole, total(lengths.values), Code.SHAPE_MISMATCH, message, x, whole, lengths.values)
    return x.with_shape([sizes.pop() if len(sizes) == 1 else UNKNOWN, *rest])


def _one_item(op: Op, slots: Slots, shape: TensorType) -> TensorType:
    """The kernel reads `shape` only to fill an empty slot."""
    is_known = slots.written and slots.written.is_whole
    return shaped(slots.item(op, None if is_known else _element_shape(op, shape)))


def _stacked(count: Dim, item: Dims | None) -> TensorType:
    if item is None:
        raise GiveUp("the shape of the list's items is not known")
    return shaped([count, *item])


def _concatenated(op: Op, slots: Slots, stated: Dims | None) -> list[TensorType]:
    """The items may differ along their first axis, so only what was written says anything of it."""
    first, *rest = op.shape(shaped(slots.item(op, stated and (UNKNOWN, *stated[1:]))), at_least=1)
    return [shaped([named(op, first * slots.length), *rest]), shaped([slots.length])]


@tf_rule("EmptyTensorList TensorListReserve", reads_values=True)
def reserve(op: Op, shape: TensorType, count: TensorType) -> TensorType:
    length = op.size(op.value_of(count)) if op.name == "TensorListReserve" else 0
    return _empty(op, length, _element_shape(op, shape)).carried()


@tf_rule("TensorListFromTensor", reads_values=True)
def from_tensor(op: Op, x: TensorType, shape: TensorType) -> TensorType:
    count, row = _rows_of(op, x)
    return _empty(op, count, _element_shape(op, shape)).storing(op, row).carried()


@tf_rule("TensorListSplit", reads_values=True)
def split(op: Op, x: TensorType, shape: TensorType, lengths: TensorType) -> TensorType:
    [count] = op.shape(lengths, 1)
    if stated := _element_shape(op, shape):
        op.expect(x, [UNKNOWN, *stated[1:]])
    return _empty(op, count, None).storing(op, _pieces_of(op, x, lengths)).carried()


@tf_rule("TensorListScatter TensorListScatterV2", reads_values=True)
def scatter_new(
    op: Op, x: TensorType, indices: TensorType, shape: TensorType, count: TensorType | None = None
) -> TensorType:
    length = -1 if count is None else op.value_of(count)
    if op.decide(at_least(length, 0)):
        require_in_range(op, indices, length, negative=False)
    slots = _empty(op, maximum(length, 0), _element_shape(op, shape))
    return scatter(op, slots.carried(), x, indices)


@tf_rule("TensorListScatterIntoExistingList", reads_values=True)
def scatter(op: Op, handle: TensorType, x: TensorType, indices: TensorType) -> TensorType:
    count, row = _rows_of(op, x)
    op.expect(indices if op.name.endswith("List") else flattened(indices), [count])
    slots, span = Slots.of(handle).storing(op, row), indices.extremes()
    reach = span[1] + 1 if span and op.decide(at_least(count, 1)) else UNKNOWN
    return slots._replace(length=maximum(slots.length, reach)).carried()


@tf_rule("TensorListSetItem", reads_values=True)
def set_item(op: Op, handle: TensorType, position: TensorType, item: TensorType) -> TensorType:
    slots, index = Slots.of(handle).storing(op, item), op.value_of(position)
    if op["resize_if_index_out_of_bounds"]:
        return slots._replace(length=maximum(slots.length, index + 1)).carried()
    slots.require_index(op, index)
    return slots.carried()


@tf_rule("TensorListGetItem", reads_values=True)
def get_item(op: Op, handle: TensorType, position: TensorType, shape: TensorType) -> TensorType:
    slots = Slots.of(handle)
    slots.require_index(op, op.value_of(position))
    if shape.values is not None:  # A constant is checked on import.
        conformed(op, slots.declared, _element_shape(op, shape))
    return _one_item(op, slots, shape)


@tf_rule("TensorListPushBack")
def push(op: Op, handle: TensorType, item: TensorType) -> TensorType:
    slots = Slots.of(handle).storing(op, item)
    return slots._replace(length=slots.length + 1).carried()


@tf_rule("TensorListPopBack", reads_values=True)
def pop(op: Op, handle: TensorType, shape: TensorType) -> list[TensorType]:
    slots = Slots.of(handle)
    slots.require_index(op, 0)
    return [slots._replace(length=slots.length - 1).carried(), _one_item(op, slots, shape)]


@tf_rule("TensorListResize", reads_values=True)
def resize(op: Op, handle: TensorType, size: TensorType) -> TensorType:
    return Slots.of(handle)._replace(length=op.size(op.value_of(size))).carried()


@tf_rule("TensorListLength")
@tf_rule("TensorArraySizeV3", pure=False)
def length_of(op: Op, *inputs: TensorType) -> TensorType:
    return scalar(DataType.INT32, named(op, Slots.of(inputs[-1]).length))


@tf_rule("TensorListElementShape")
def declared_shape(op: Op, handle: TensorType) -> TensorType:
    dims = op.shape(Slots.of(handle).declared)
    return vector(op["shape_type"], dims)


@tf_rule("TensorListStack", reads_values=True)
def stack(op: Op, handle: TensorType, shape: TensorType) -> TensorType:
    slots, stated = Slots.of(handle), op["num_elements"]
    message = "the list has {} items, not {}"
    length = op.same(
        slots.length, UNKNOWN if stated < 0 else stated, Code.SHAPE_MISMATCH, message, slots.length, stated
    )
    return _stacked(named(op, length), slots.item(op, _element_shape(op, shape)))


@tf_rule("TensorListGather", reads_values=True)
def gather(op: Op, handle: TensorType, indices: TensorType, shape: TensorType) -> TensorType:
    slots = Slots.of(handle)
    require_in_range(op, indices, slots.length, negative=False)
    return _stacked(op.shape(flattened(indices), 1)[0], slots.item(op, _element_shape(op, shape)))


@tf_rule("TensorListConcat TensorListConcatV2", reads_values=True)
def concat(op: Op, handle: TensorType, *stated: TensorType) -> list[TensorType]:
    return _concatenated(
        op,
        Slots.of(handle),
        _element_shape(op, stated[0]) if stated else stated_dims(op.get("element_shape")),
    )


# An array's state is carried by its `flow`, a float that orders the reads and writes, and not by its handle.


@tf_rule("TensorArrayV3", reads_values=True, pure=False)
def array(op: Op, size: TensorType) -> list[TensorType]:
    length = UNKNOWN if op["dynamic_size"] else op.size(op.value_of(size))
    slots = _empty(op, length, stated_dims(op.get("element_shape")))
    return [SCALAR, slots.carried()]


@tf_rule("TensorArrayWriteV3", reads_values=True, pure=False)
def write(op: Op, handle: TensorType, index: TensorType, item: TensorType, flow: TensorType) -> TensorType:
    slots = Slots.of(flow)
    slots.require_index(op, op.value_of(index))
    return slots.storing(op, item).carried()


@tf_rule("TensorArrayScatterV3", pure=False)
def write_rows(
    op: Op, handle: TensorType, indices: TensorType, x: TensorType, flow: TensorType
) -> TensorType:
    count, row = _rows_of(op, x)
    op.expect(indices, [count])
    return Slots.of(flow).storing(op, row).carried()


@tf_rule("TensorArraySplitV3", reads_values=True, pure=False)
def write_pieces(
    op: Op, handle: TensorType, x: TensorType, lengths: TensorType, flow: TensorType
) -> TensorType:
    return Slots.of(flow).storing(op, _pieces_of(op, x, lengths)).carried()


@tf_rule("TensorArrayReadV3", reads_values=True, pure=False)
def read(op: Op, handle: TensorType, index: TensorType, flow: TensorType) -> TensorType:
    slots = Slots.of(flow)
    slots.require_index(op, op.value_of(index))
    return shaped(slots.item(op, None))


@tf_rule("TensorArrayGatherV3", reads_values=True, pure=False)
def read_rows(op: Op, handle: TensorType, indices: TensorType, flow: TensorType) -> TensorType:
    slots = Slots.of(flow)
    require_in_range(op, indices, slots.length, negative=False)
    return _stacked(op.shape(indices, 1)[0], slots.item(op, stated_dims(op.get("element_shape"))))


@tf_rule("TensorArrayConcatV3", pure=False)
def read_joined(op: Op, handle: TensorType, flow: TensorType) -> list[TensorType]:
    return _concatenated(op, Slots.of(flow), None)
