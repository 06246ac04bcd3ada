"""Constants, files, and tensors that are made from a shape."""

from schemagraph.ir.types import INTEGERS, DataType
from schemagraph.ops import Code, Op, TensorType, inherited, scalar
from schemagraph.ops.inherited import sizes_in
from schemagraph.ops.kernels import creation
from schemagraph.ops.kernels.broadcast import broadcast_shapes, require_stretches_to
from schemagraph.ops.tensorflow.common import SCALAR, UNRANKED, flattened, shaped, stated_dims, tf_rule
from schemagraph.ops.tensorflow.operands import require_nonempty
from schemagraph.ops.types import type_of, vector
from schemagraph.ops.view import side_by_side
from schemagraph.ops.views import Broadcast, Fill, Sizes, View
from schemagraph.symbolic import equal


@tf_rule("Const HostConst", kind="constant")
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


@tf_rule("Placeholder PlaceholderV2 ImmutableConst", pure=False)
def stated(op: Op) -> TensorType:
    return shaped(stated_dims(op.get("shape")))


@tf_rule("NoOp", kind="identity")
@tf_rule("ControlTrigger")
@tf_rule(
    """
    Assert DestroyResourceOp DisableCopyOnRead InitializeTableFromTextFileV2 MergeV2Checkpoints PrintV2
    TensorArrayCloseV3 WriteFile
    """,
    pure=False,
)
def effect(op: Op, *inputs: TensorType) -> list[TensorType]:
    return []


@tf_rule("Save SaveSlices SaveV2", pure=False)
def save(op: Op, path: TensorType, *inputs: TensorType) -> list[TensorType]:
    """Each list of names or of slices has an entry for each tensor that follows."""
    lists = 1 if op.name == "Save" else 2
    for x in inputs[:lists]:
        count, message = len(inputs) - lists, "{} must have an entry for each of {} tensors"
        op.require(equal(op.shape(flattened(x), 1)[0], count), Code.SHAPE_MISMATCH, message, x, count)
    return []


@tf_rule(
    "L2Loss OptionalFromValue OptionalHasValue OptionalNone SerializeTensor ShardedFilename ShardedFilespec"
)
@tf_rule(
    "IsVariableInitialized LookupTableSizeV2 ReadFile StatelessRandomGetAlg Timestamp VarIsInitializedOp",
    pure=False,
)
def scalar_result(op: Op, *inputs: TensorType) -> TensorType:
    return SCALAR


@tf_rule("FakeParam ParseTensor")
@tf_rule("Restore RestoreSlice RestoreV2", pure=False)
def opaque(op: Op, *inputs: TensorType) -> list[TensorType]:
    for names in inputs[1:] if op.name == "RestoreV2" else ():
        op.expect(names, [op.output_count])
    return [UNRANKED] * op.output_count


@tf_rule("Shape")
def shape_of(op: Op, x: TensorType) -> Sizes:
    return Sizes().giving(creation.shape_of(x, op["out_type"]))


@tf_rule("ShapeN")
def shapes_of(op: Op, *inputs: TensorType) -> View:
    return side_by_side([shape_of(op, x) for x in inputs])


@tf_rule("Size")
def size_of(op: Op, x: TensorType) -> Sizes:
    return Sizes().giving(creation.size_of(x, op["out_type"]))


@tf_rule("Rank")
def rank_of(op: Op, x: TensorType) -> Sizes:
    return Sizes().giving(SCALAR if x.shape is None else scalar(DataType.INT32, len(x.shape)))


@tf_rule("BroadcastArgs", reads_values=True)
def broadcast_args(op: Op, one: TensorType, other: TensorType) -> Sizes:
    return Sizes().giving(vector(op["T"], broadcast_shapes(op, op.dims_in(one), op.dims_in(other))))


@tf_rule("Fill", reads_values=True)
def fill(op: Op, shape: TensorType, value: TensorType) -> View:
    view: View = Fill.of(value)
    if view.is_partial and value.shape == ():
        view = Broadcast(operands=(1,))
    return view.giving(creation.filled(op, op.dims_in(shape), value))


@tf_rule("ZerosLike OnesLike")
def filled_like(op: Op, x: TensorType) -> Fill:
    value = int(op.name == "OnesLike")
    view = Fill(float(value), is_partial=op["T"] in (DataType.STRING, DataType.VARIANT, DataType.RESOURCE))
    if x.shape is None or x.dtype not in INTEGERS:
        return view.giving(shaped(x.shape))
    return view.giving(creation.filled(op, x.shape, scalar(x.dtype, value)))


@tf_rule("Range", reads_values=True)
def arange(op: Op, start: TensorType, limit: TensorType, delta: TensorType) -> View:
    return inherited.arange(op, start, limit, delta)


@tf_rule("LinSpace", reads_values=True)
def linspace(op: Op, start: TensorType, stop: TensorType, count: TensorType) -> TensorType:
    return shaped([op.size(op.value_of(count))])


@tf_rule(
    """
    StatelessRandomNormal StatelessRandomNormalV2 StatelessRandomUniform StatelessRandomUniformFullInt
    StatelessRandomUniformFullIntV2 StatelessRandomUniformInt StatelessRandomUniformIntV2
    StatelessRandomUniformV2 StatelessTruncatedNormal StatelessTruncatedNormalV2
    """,
    reads_values=True,
)
@tf_rule("Empty", reads_values=True, pure=False)
@tf_rule(
    "RandomStandardNormal RandomUniform RandomUniformInt TruncatedNormal",
    reads_values=True,
    kind="random",
    pure=False,
)
def random(op: Op, shape: TensorType, *settings: TensorType) -> TensorType:
    return shaped(sizes_in(op, shape))


@tf_rule("ParameterizedTruncatedNormal", reads_values=True, kind="random", pure=False)
def random_by_row(op: Op, shape: TensorType, *parameters: TensorType) -> TensorType:
    """Each parameter has one value, or one for each row."""
    result = random(op, shape)
    for x in parameters:
        require_stretches_to(op, x, op.shape(result, at_least=1)[:1])
    return result


@tf_rule("StatelessRandomGetKeyCounter StatelessRandomGetKeyCounterAlg")
def key_and_counter(op: Op, seed: TensorType) -> list[TensorType]:
    return [shaped([1]), shaped([2]), SCALAR]


@tf_rule("StatelessMultinomial", reads_values=True)
@tf_rule("Multinomial", reads_values=True, kind="random", pure=False)
def multinomial(op: Op, logits: TensorType, samples: TensorType, *seed: TensorType) -> TensorType:
    batch, _ = op.shape(logits, 2)
    require_nonempty(op, logits, slice(1, None))
    return shaped([batch, op.size(op.value_of(samples))])
