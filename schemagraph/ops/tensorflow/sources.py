"""Constants, variables, and tensors that are made from a shape."""

from schemagraph.ir.types import INTEGERS, Container, DataType
from schemagraph.ops import Code, Contents, Op, TensorType, scalar
from schemagraph.ops.kernels import creation, inherited
from schemagraph.ops.kernels.broadcast import broadcast_shapes
from schemagraph.ops.kernels.inherited import sizes_in
from schemagraph.ops.tensorflow.common import SCALAR, UNRANKED, conformed, shaped, stated_dims, tf_rule
from schemagraph.ops.types import type_of, vector
from schemagraph.symbolic import UNKNOWN


@tf_rule("Const HostConst")
def constant(op: Op) -> TensorType:
    value = op["value"]
    if value.dtype is not op["dtype"]:
        op.fail(
            Code.DTYPE_MISMATCH,
            "its value is {}, but its dtype is {}",
            value.dtype,
            op["dtype"],
            attribute="dtype",
        )
    return type_of(value)


@tf_rule("Placeholder PlaceholderV2 VariableV2 TemporaryVariable ImmutableConst")
def stated(op: Op) -> TensorType:
    return shaped(stated_dims(op.get("shape")))


@tf_rule("Variable")
def old_variable(op: Op) -> TensorType:
    """It cannot tell a scalar from an unknown shape."""
    return shaped(stated_dims(op["shape"] or None))


@tf_rule("VarHandleOp")
def variable_handle(op: Op) -> TensorType:
    held = TensorType(op["dtype"], stated_dims(op["shape"]))
    return TensorType(DataType.RESOURCE, (), contents=Contents(Container.RESOURCE, held, 1))


def variable_in(op: Op, handle: TensorType) -> TensorType:
    """What a variable holds, which must be of the node's `dtype`."""
    held = handle.contents.element if handle.contents else UNRANKED
    wanted = op.get("dtype") or held.dtype
    if held.dtype and held.dtype is not wanted:
        op.fail(Code.DTYPE_MISMATCH, "{} holds {}, but this {} takes {}", handle, held.dtype, op.name, wanted)
    return held


@tf_rule("ReadVariableOp")
def read_variable(op: Op, handle: TensorType) -> TensorType:
    return variable_in(op, handle)


@tf_rule("VariableShape")
def variable_shape(op: Op, handle: TensorType) -> TensorType:
    return creation.shape_of(variable_in(op, handle), op["out_type"])


@tf_rule("AssignVariableOp AssignAddVariableOp AssignSubVariableOp")
def assign_variable(op: Op, handle: TensorType, value: TensorType) -> list[TensorType]:
    conformed(op, value, variable_in(op, handle).shape)
    return []


@tf_rule("Assign AssignAdd AssignSub")
def assign(op: Op, variable: TensorType, value: TensorType) -> TensorType:
    return shaped(conformed(op, value, variable.shape) if op.get("validate_shape", True) else value.shape)


@tf_rule("""
    Assert ControlTrigger DestroyResourceOp DisableCopyOnRead InitializeTableFromTextFileV2
    InitializeTableV2 LookupTableImportV2 LookupTableInsertV2 MergeV2Checkpoints NoOp PrintV2
    ResourceScatterAdd ResourceScatterNdAdd ResourceScatterNdUpdate ResourceScatterUpdate
    ResourceStridedSliceAssign Save SaveSlices SaveV2 TensorArrayCloseV3
""")
def effect(op: Op, *inputs: TensorType) -> list[TensorType]:
    return []


@tf_rule("""
    EncodeJpeg EncodePng EncodeWav HashTableV2 IsVariableInitialized L2Loss LookupTableSizeV2
    MutableDenseHashTableV2 MutableHashTableOfTensorsV2 MutableHashTableV2
    OptionalFromValue OptionalHasValue OptionalNone ReadFile SerializeTensor ShardedFilename ShardedFilespec
    StatelessRandomGetAlg StringFormat Timestamp VarIsInitializedOp
""")
def scalar_result(op: Op, *inputs: TensorType) -> TensorType:
    return SCALAR


@tf_rule("FakeParam ParseTensor Restore RestoreSlice RestoreV2")
def opaque(op: Op, *inputs: TensorType) -> list[TensorType]:
    return [UNRANKED] * op.output_count


@tf_rule("Shape ShapeN")
def shape_of(op: Op, *inputs: TensorType) -> list[TensorType]:
    return [creation.shape_of(x, op["out_type"]) for x in inputs]


@tf_rule("Size")
def size_of(op: Op, x: TensorType) -> TensorType:
    return creation.size_of(x, op["out_type"])


@tf_rule("Rank")
def rank_of(op: Op, x: TensorType) -> TensorType:
    return SCALAR if x.shape is None else scalar(DataType.INT32, len(x.shape))


@tf_rule("BroadcastArgs", reads_values=True)
def broadcast_args(op: Op, one: TensorType, other: TensorType) -> TensorType:
    return vector(op["T"], broadcast_shapes(op, op.dims_in(one), op.dims_in(other)))


@tf_rule("Fill", reads_values=True)
def fill(op: Op, shape: TensorType, value: TensorType) -> TensorType:
    return creation.filled(op, op.dims_in(shape), value)


@tf_rule("ZerosLike OnesLike")
def filled_like(op: Op, x: TensorType) -> TensorType:
    if x.shape is None or x.dtype not in INTEGERS:
        return shaped(x.shape)
    return creation.filled(op, x.shape, scalar(x.dtype, int(op.name == "OnesLike")))


@tf_rule("Range", reads_values=True)
def arange(op: Op, start: TensorType, limit: TensorType, delta: TensorType) -> TensorType:
    return inherited.arange(op, start, limit, delta)


@tf_rule("LinSpace", reads_values=True)
def linspace(op: Op, start: TensorType, stop: TensorType, count: TensorType) -> TensorType:
    return shaped([op.size(op.value_of(count))])


@tf_rule(
    """
    Empty ParameterizedTruncatedNormal RandomStandardNormal RandomUniform RandomUniformInt
    StatelessRandomNormal StatelessRandomNormalV2 StatelessRandomUniform
    StatelessRandomUniformFullInt StatelessRandomUniformFullIntV2 StatelessRandomUniformInt
    StatelessRandomUniformIntV2 StatelessRandomUniformV2 StatelessTruncatedNormal StatelessTruncatedNormalV2
    TruncatedNormal
    """,
    reads_values=True,
)
def random(op: Op, shape: TensorType, *settings: TensorType) -> TensorType:
    return shaped(sizes_in(op, shape))


@tf_rule("StatelessRandomGetKeyCounter StatelessRandomGetKeyCounterAlg")
def key_and_counter(op: Op, seed: TensorType) -> list[TensorType]:
    op.expect(seed, [2])
    return [shaped([1]), shaped([2]), SCALAR]


@tf_rule("Multinomial StatelessMultinomial", reads_values=True)
def multinomial(op: Op, logits: TensorType, samples: TensorType, *seed: TensorType) -> TensorType:
    batch, _ = op.expect(logits, [UNKNOWN, UNKNOWN])
    return shaped([batch, op.size(op.value_of(samples))])
