"""If, Loop and Scan."""

from collections.abc import Sequence

from schemagraph.ir.types import DataType, TensorInfo
from schemagraph.ops import Code, Dims, Op, TensorType, rule
from schemagraph.ops.kernels import control
from schemagraph.ops.kernels.arithmetic import truth_of
from schemagraph.ops.kernels.control import Iteration
from schemagraph.ops.onnx.common import Given, require_attribute
from schemagraph.ops.op import Body
from schemagraph.symbolic import UNKNOWN, Dim, Truth, all_of, equal, greater, less, maximum


@rule("onnx", "If", reads_values=True, kind="branch")
def if_(op: Op, condition: TensorType) -> list[TensorType]:
    [then], [otherwise] = op.bodies("then_branch"), op.bodies("else_branch")
    for body in (then, otherwise):
        require_outputs(op, body.label, len(body.graph.outputs))
    return control.branch(op, truth_of(op, condition), then, otherwise)


@rule("onnx", "Loop", reads_values=True, kind="loop")
def loop(op: Op, limit: Given = None, condition: Given = None, *carried: TensorType) -> list[TensorType]:
    [body] = op.bodies("body")
    require_outputs(op, "body", len(body.graph.outputs) - 1, or_fewer=True)
    most = UNKNOWN if limit is None else op.value_of(limit)
    for declared in body.graph.inputs[:1]:
        message = "the body declares no shape for its counter {!r}"
        op.require(declared.shape is not None, Code.BAD_ATTRIBUTE, message, declared.name)

    def step(state: Sequence[TensorType], index: Dim, assuming: Truth) -> Iteration:
        # A pass runs only while the condition holds, so inside one it is true.
        counter = TensorType(DataType.INT64, _control_shape(body, 0), (index,))
        going = TensorType(DataType.BOOL, _control_shape(body, 1), (True,))
        trace = op.trace(body, [counter, going, *state], assuming)
        keeps_going, *outputs = trace.outputs
        message, dtype = "the body's first output is its condition, but is {}", keeps_going.dtype
        op.require(dtype in (None, DataType.BOOL), Code.DTYPE_MISMATCH, message, dtype)
        continues = all_of([limit is None or less(index + 1, most), truth_of(op, keeps_going)])
        return Iteration([trace], outputs[: len(state)], outputs[len(state) :], continues)

    enters = all_of([limit is None or greater(most, 0), condition is None or truth_of(op, condition)])
    state, emitted, trips = control.loop(op, step, carried, enters, most)
    if (
        condition is None
        and limit is not None
        and not op.decide(equal(trips, maximum(most, 0)))
        and most is not UNKNOWN
    ):
        message = "with no condition input, the specification ignores the body's, and onnxruntime obeys it"
        op.warn(Code.RUNTIME_DIFFERS, message)
    if trips == 0 or (op.context.is_unconditional and not op.decide(greater(trips, 0))):
        emitted = list(map(_as_annotated, emitted, body.graph.outputs[1 + len(state) :]))
    return [*state, *(_stacked(op, each, trips, 0) for each in emitted)]


def _control_shape(body: Body, position: int) -> Dims:
    """The counter and the condition are scalars, or vectors of one if the body declares them so."""
    return (1,) if any(info.shape for info in body.graph.inputs[position : position + 1]) else ()


def _as_annotated(x: TensorType, info: TensorInfo) -> TensorType:
    """With no pass, onnxruntime shapes a stacked output by the body's annotations, not by its nodes."""
    if x.shape is None or info.shape is None or len(x.shape) != len(info.shape):
        return x.with_shape(None)
    return x.with_shape(
        dim if isinstance(dim, int) and dim == stated else UNKNOWN for dim, stated in zip(x.shape, info.shape)
    )


@rule("onnx", "Scan", reads_values=True, kind="loop")
def scan(op: Op, *inputs: TensorType) -> list[TensorType]:
    if op.version >= 9:
        return _scan(op, inputs)
    # Opset 8 has sequence lengths first, and a batch axis on everything else.
    batch = op.shape(inputs[1], at_least=1)[0]
    outputs = _scan(op, [x.with_shape(op.shape(x, at_least=1)[1:]) for x in inputs[1:]])
    return [_stacked(op, each, batch, 0) for each in outputs]


def _scan(op: Op, inputs: Sequence[TensorType]) -> list[TensorType]:
    [body] = op.bodies("body")
    require_outputs(op, "body", len(body.graph.outputs))
    count = op.positive("num_scan_inputs")
    message = "{} inputs are scanned, but there are only {}"
    op.require(
        count <= len(inputs), Code.BAD_ATTRIBUTE, message, count, len(inputs), attribute="num_scan_inputs"
    )
    length: Dim = UNKNOWN
    slices = []
    for x, axis in zip(inputs[-count:], _entries(op, "scan_input_axes", count)):
        dims = None if x.shape is None else list(x.shape)
        if dims is not None:
            own = dims.pop(op.axis(axis, len(dims), "scan_input_axes"))
            length = op.same(length, own, Code.SHAPE_MISMATCH, "{} has {} steps, not {}", x, own, length)
        slices.append(x.with_shape(dims))

    # Unlike a Loop's, the state keeps its shape from one step to the next.
    state = [x.with_shape(x.shape) for x in inputs[:-count]]
    outputs = op.call(body, [*state, *slices])
    message = "the body gives {} outputs, too few for a state of {}"
    op.require(len(outputs) >= len(state), Code.OUTPUT_COUNT, message, len(outputs), len(state))
    control.require_same_types(op, state, outputs, "state {} enters as {} and comes back as {}")
    for index, (x, following) in enumerate(zip(state, outputs)):
        if x.shape is not None:
            state[index] = x.with_shape(op.expect(following, x.shape))
    emitted = outputs[len(state) :]
    for name, entries in (("scan_input_directions", count), ("scan_output_directions", len(emitted))):
        require_attribute(op, name, {*_entries(op, name, entries)} <= {0, 1}, "zeros and ones")
    axes = _entries(op, "scan_output_axes", len(emitted))
    return [*state, *(_stacked(op, each, length, axis) for each, axis in zip(emitted, axes))]


def _entries(op: Op, name: str, count: int) -> Sequence[int]:
    axes: Sequence[int] = op.get(name) or (0,) * count
    op.require(len(axes) == count, Code.BAD_ATTRIBUTE, "{} must have {} entries", name, count, attribute=name)
    return axes


def _stacked(op: Op, each: TensorType, count: Dim, axis: int) -> TensorType:
    if each.shape is None:
        return each.with_shape(None)
    axis = op.axis(axis, len(each.shape) + 1, "scan_output_axes")
    return each.with_shape([*each.shape[:axis], count, *each.shape[axis:]])


def require_outputs(op: Op, label: str, count: int, or_fewer: bool = False) -> None:
    matches = op.output_count == count or (or_fewer and op.output_count < count)
    op.require(
        matches, Code.OUTPUT_COUNT, "{} gives {} outputs, but the node has {}", label, count, op.output_count
    )
