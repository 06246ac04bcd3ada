"""Variables, lookup tables, lists and arrays."""

import numpy as np
import tensorflow as tf

from tests.runtime.tensorflow_cases.building import after, case, const, raw
from tests.runtime.tensorflow_cases.indexing import scattered

FLOAT = {"dtype": tf.float32}
ITEMS = {"element_dtype": tf.float32}


def reference(shape):
    """A TensorFlow 1 variable, once it has a value."""
    return raw.Assign(raw.VariableV2(shape=shape, **FLOAT), tf.zeros(shape))


case("Assign AssignAdd AssignSub")(lambda d, op: op(reference(shape := d.shape(0)), d.x(shape)))
case("IsVariableInitialized RefIdentity")(lambda d, op: op(reference(d.shape(0))))
case("RefSwitch")(lambda d, op: op(reference(d.shape(0)), True)[1])
case("RefMerge")(lambda d, op: op(raw.RefSwitch(reference(d.shape(0)), d.x([], tf.bool))))


@case("Variable VariableV2 TemporaryVariable")
def read_reference(d, op):
    variable = op(shape=(shape := d.shape()), **FLOAT)
    with after(raw.Assign(variable, d.x(shape))):
        return variable, raw.Identity(variable)


@case(damaged=True)
def moving_average(d):
    """As a batch norm in training updates one."""
    mean = raw.RefSwitch(reference(shape := d.shape()), True)[1]
    with after(raw.AssignSub(mean, d.x(shape))):
        return raw.AssignAdd(raw.RefIdentity(mean), d.x(shape)), raw.NoOp()


@case("Assign VariableV2", exact=False)
def reshaped_reference(d, op):
    variable = raw.VariableV2(shape=(shape := d.shape()), **FLOAT)
    first = raw.Assign(variable, raw.Identity(tf.zeros(shape)))
    with after(
        assigned := raw.Assign(d.choice([first, raw.RefIdentity(first)]), d.x(), validate_shape=False)
    ):
        return assigned, raw.Identity(variable), raw.Identity(first)


def variable(shape):
    """The handle of a variable, once it has a value."""
    handle = raw.VarHandleOp(shape=shape, shared_name="v", **FLOAT)
    with after(raw.AssignVariableOp(handle, tf.zeros(shape), validate_shape=True)):
        return raw.Identity(handle)


def changed(handle, change):
    with after(change):
        return raw.ReadVariableOp(handle, **FLOAT)


case("VarHandleOp")(lambda d, op: op(shape=d.shape(0), shared_name="v", **FLOAT))
case("VarIsInitializedOp DestroyResourceOp DisableCopyOnRead")(lambda d, op: op(variable(d.shape(0))))
case("VariableShape")(lambda d, op: (shape := op(variable(d.shape(0))), tf.zeros(shape)))
case("ReadVariableOp")(lambda d, op: op(variable(d.shape(0)), **FLOAT))
case("ResourceGatherNd")(
    lambda d, op: op(variable(d.shape(2)), const(np.zeros([*d.batch(), d.randint(1, 2)])), **FLOAT)
)


@case("ResourceGather")
def gather(d, op):
    shape, batch = d.shape(2), d.randint(0, 1)
    return op(variable(shape), d.indices(shape[:batch] + d.batch()), batch_dims=batch, **FLOAT)


@case("AssignVariableOp AssignAddVariableOp AssignSubVariableOp")
def assign(d, op):
    handle = variable(shape := d.shape(0))
    return changed(handle, op(handle, d.x(shape), **op.having(validate_shape=True)))


@case("ResourceScatterAdd ResourceScatterUpdate")
def scatter_rows(d, op):
    handle, leading = variable(shape := d.shape()), d.batch()
    return changed(handle, op(handle, d.indices(leading), d.x(d.choice([leading + shape[1:], []]))))


@case("ResourceScatterNdAdd ResourceScatterNdUpdate")
def scatter(d, op):
    handle = variable(shape := d.shape())
    return changed(handle, op(handle, *scattered(d, shape)))


@case("ResourceStridedSliceAssign")
def assign_slice(d, op):
    handle = variable(shape := d.shape())
    return changed(handle, op(handle, [0], [2], [1], d.x([2, *shape[1:]])))


def table(d, op=None):
    """An empty table that can be changed, and the shapes of one key and one value."""
    op = op or d.choice(
        [raw.MutableHashTableV2, raw.MutableHashTableOfTensorsV2, raw.MutableDenseHashTableV2]
    )
    if op.name == "MutableDenseHashTableV2":
        key, value = d.ints(d.randint(0, 1), 2, 3), d.ints(d.randint(0, 1), 2, 3)
        markers = [const(np.full(key, each), tf.int64) for each in (-1, -2)]
        return op(*markers, value_shape=value, initial_num_buckets=8, value_dtype=tf.float32), key, value
    value = [d.randint(2, 3)] if op.name == "MutableHashTableOfTensorsV2" else []
    return op(**op.having(value_shape=value), key_dtype=tf.int64, value_dtype=tf.float32), [], value


def look_up(d, op=None):
    handle, key, value = table(d, op)
    batch = d.exactly(1) if key else d.batch()
    return handle, raw.LookupTableFindV2(handle, d.x([*batch, *key], tf.int64), d.x(value))


case("MutableDenseHashTableV2 " * 3 + "MutableHashTableOfTensorsV2 MutableHashTableV2")(look_up)
case("LookupTableFindV2")(lambda d, op: look_up(d))
case("LookupTableSizeV2")(lambda d, op: op(table(d)[0]))


@case("LookupTableInsertV2 LookupTableImportV2")
def fill_table(d, op):
    handle, key, value = table(d, raw.MutableHashTableOfTensorsV2 if "Import" in op.name else None)
    count = d.size()
    return op(handle, d.x([count, *key], tf.int64), d.x([count, *value]))


@case("HashTableV2 InitializeTableV2 InitializeTableFromTextFileV2")
def fixed_table(d, op):
    handle, count = raw.HashTableV2(key_dtype=tf.string, value_dtype=tf.int64), d.size()
    if op.name == "InitializeTableFromTextFileV2":
        with after(raw.WriteFile("words", "a\nb\n")):
            filled = op(handle, "words", key_index=-2, value_index=-1)
    else:
        filled = raw.InitializeTableV2(handle, d.x([count], tf.string), d.indices([count], tf.int64))
    with after(filled):
        return handle, raw.LookupTableFindV2(handle, d.x(dtype=tf.string), d.x([], tf.int64))


case("OptionalFromValue")(lambda d, op: op([d.x()]))
case("OptionalHasValue")(lambda d, op: op(raw.OptionalFromValue([d.x()])))


def stated(d, item):
    """What a node says of the shape of a list's items: nothing, their rank, or everything.

    A list with no items can be stacked only if everything is said, and we do not follow whether it was.
    """
    chosen = d.choice([-1, [-1] * len(item), item])
    return const(item if d.has_empty_size else chosen)


def filled_list(d):
    """A list, and the shape of its items."""
    item = d.shape(1, 2)
    return raw.TensorListFromTensor(d.x([d.size(), *item]), stated(d, item)), item


def stacked(items):
    return items, raw.TensorListStack(items, -1, **ITEMS)


case("TensorListFromTensor")(lambda d, op: stacked(filled_list(d)[0]))
case("TensorListReserve")(lambda d, op: stacked(op(const(d.batch()), d.size(), **ITEMS)))
case("TensorListLength")(lambda d, op: (length := op(filled_list(d)[0]), tf.zeros([length])))
case("TensorListResize")(lambda d, op: stacked(op(filled_list(d)[0], d.size())))
case("TensorListConcat")(lambda d, op: op((made := filled_list(d))[0], element_shape=made[1], **ITEMS))
case("TensorListElementShape", exact=False)(lambda d, op: op(filled_list(d)[0], shape_type=tf.int32))


@case("EmptyTensorList")
def empty_list(d, op):
    items = op(stated(d, item := d.batch()), d.choice([-1, 5]), **ITEMS)
    return items, stacked(raw.TensorListPushBack(items, d.x(item)))


@case("TensorListStack TensorListPopBack TensorListGetItem TensorListGather TensorListConcatV2")
def read_list(d, op):
    items, item = filled_list(d)
    before = {"TensorListGetItem": [d.randint(0, 2)], "TensorListGather": [const(d.ints(3, 0, 1))]}
    leading = [const([], tf.int64)] if op.name == "TensorListConcatV2" else []
    return op(items, *before.get(op.name, []), stated(d, item), *leading, **ITEMS)


@case("TensorListPushBack TensorListSetItem")
def write_list(d, op):
    item = d.batch()
    items = raw.TensorListFromTensor(d.x([d.size(), *item]), const(item))
    index = [d.randint(0, 3)] if op.name == "TensorListSetItem" else []
    return stacked(op(items, *index, d.x(item), **op.having(resize_if_index_out_of_bounds=d.flag())))


@case("TensorListScatter TensorListScatterV2 TensorListScatterIntoExistingList")
def scatter_into_list(d, op):
    item = d.batch()
    inputs = d.x([2, *item]), d.sample(range(5), 2)
    if op.name.endswith("List"):
        return stacked(op(raw.TensorListReserve(-1, 5, **ITEMS), *inputs))
    return stacked(op(*inputs, stated(d, item), *[d.choice([-1, 6, 3])] * op.name.endswith("2")))


case("TensorListSplit")(lambda d, op: stacked(op(d.x([6, *d.batch()]), -1, d.choice([[2, 2, 2], [3, 3]]))))


def array(d, size, item):
    shape = tf.TensorShape(d.choice([None, item]))
    return raw.TensorArrayV3(size, element_shape=shape, clear_after_read=False, **FLOAT)


def filled_array(d):
    count, item = d.size(), d.shape(1, 2)
    handle, flow = array(d, count, item)
    return handle, raw.TensorArrayScatterV3(handle, const(list(range(count))), d.x([count, *item]), flow)


def first_item(handle, flow):
    return flow, raw.TensorArrayReadV3(handle, 0, flow, **FLOAT)


case("TensorArrayV3")(lambda d, op: op(d.size(), **FLOAT))
case("TensorArrayCloseV3")(lambda d, op: op(array(d, 2, [])[0]))
case("TensorArrayScatterV3")(lambda d, op: first_item(*filled_array(d)))
case("TensorArraySizeV3")(lambda d, op: (size := op(*filled_array(d)), tf.zeros([size])))
case("TensorArrayConcatV3")(lambda d, op: op(*filled_array(d), **FLOAT))


@case("TensorArrayReadV3 TensorArrayGatherV3")
def read_array(d, op):
    (handle, flow), index = filled_array(d), d.randint(0, 2)
    return op(handle, index if op.name == "TensorArrayReadV3" else [index], flow, **FLOAT)


@case("TensorArrayWriteV3")
def write_array(d, op):
    handle, flow = array(d, d.size(), item := d.batch())
    return first_item(handle, op(handle, 0, d.x(item), flow))


@case("TensorArraySplitV3")
def split_into_array(d, op):
    handle, flow = raw.TensorArrayV3(2, **FLOAT)
    return first_item(handle, op(handle, d.x([6, *d.batch()]), const([3, 3], tf.int64), flow))
