"""Lookup tables. A table's handle holds the types of one key and of one value."""

from typing import NamedTuple

from schemagraph.ir.types import Container, DataType
from schemagraph.ops import Code, Contents, Dims, GiveUp, Op, TensorType
from schemagraph.ops.tensorflow.common import conformed, shaped, stated_dims, tf_rule
from schemagraph.ops.tensorflow.operands import has_shape
from schemagraph.symbolic import any_of, equal, product


class Table(NamedTuple):
    """What one entry is."""

    key: TensorType
    value: TensorType
    is_dense: bool

    @staticmethod
    def of(handle: TensorType) -> "Table | None":
        """None if the node that made the table is not known."""
        key, value, *reserved = (handle.contents and handle.contents.items) or (None, None)
        return Table(key, value, bool(reserved)) if key and value else None

    def values_for(self, op: Op, keys: TensorType, values: TensorType) -> Dims:
        """The shape of the values that go with `keys`, whose last axes are those of one key."""
        for x, held in ((keys, self.key), (values, self.value)):
            message = "{} is {}, but the table holds {}"
            op.require(x.dtype in (None, held.dtype), Code.DTYPE_MISMATCH, message, x, x.dtype, held.dtype)
        key = op.shape(self.key)
        shape = op.shape(keys, at_least=len(key))
        batch = shape[: len(shape) - len(key)]
        op.expect(keys, [*batch, *key])
        if self.is_dense:
            is_list = equal(product(shape), product([*shape[:1], *key]))
            op.require(is_list, Code.SHAPE_MISMATCH, "{} must list its keys along one axis", keys)
        return (*batch, *op.shape(self.value))


@tf_rule("HashTableV2 MutableDenseHashTableV2 MutableHashTableOfTensorsV2 MutableHashTableV2", pure=False)
def new_table(op: Op, *reserved_keys: TensorType) -> TensorType:
    """A dense table reserves two keys, which mark empty and deleted slots. They give every key's shape."""
    shape = conformed(op, reserved_keys[1], reserved_keys[0].shape) if reserved_keys else ()
    value = TensorType(op["value_dtype"], stated_dims(op.get("value_shape", ())))
    items = TensorType(op["key_dtype"], shape), value, *reserved_keys
    return TensorType(DataType.RESOURCE, (), contents=Contents(Container.RESOURCE, value, len(items), items))


@tf_rule("LookupTableFindV2", pure=False)
def look_up(op: Op, handle: TensorType, keys: TensorType, default: TensorType) -> TensorType:
    """There is one default, or one for each key."""
    if not (table := Table.of(handle)):
        raise GiveUp("the shapes of the table's keys and values are not known")
    shape, one = table.values_for(op, keys, default), op.shape(table.value)
    fits = any_of([has_shape(default, one), has_shape(default, shape)])
    op.require(fits, Code.SHAPE_MISMATCH, "{} must have shape {}, or one such for each key", default, one)
    return shaped(shape)


@tf_rule("InitializeTableV2 LookupTableImportV2 LookupTableInsertV2", pure=False)
def fill_table(op: Op, handle: TensorType, keys: TensorType, values: TensorType) -> list[TensorType]:
    """A dense table imports its own buckets, which are laid out otherwise."""
    table = Table.of(handle)
    if table and not (table.is_dense and op.name == "LookupTableImportV2"):
        op.expect(values, table.values_for(op, keys, values))
    return []
