"""Variables: TensorFlow 1's, whose tensors are references, and resources."""

from schemagraph.ir.graph import Node
from schemagraph.ir.types import Container, DataType
from schemagraph.ops import Code, Contents, Op, TensorType
from schemagraph.ops.kernels import creation
from schemagraph.ops.tensorflow.common import UNRANKED, conformed, shaped, stated_dims, tf_rule
from schemagraph.ops.tensorflow.definitions import definition


@tf_rule({"TemporaryVariable": "", "Variable": "variable", "VariableV2": "variable"}, pure=False)
def reference(op: Op) -> TensorType:
    """The first version cannot tell a scalar from an unknown shape."""
    is_unstated = op.name == "Variable" and not op["shape"]
    return UNRANKED if is_unstated or _may_be_reshaped(op) else shaped(stated_dims(op["shape"]))


def _may_be_reshaped(op: Op) -> bool:
    """Whether an Assign with `validate_shape=false` is given this variable, by any chain of references."""
    connectivity = op.context.connectivity()
    pending, seen = list(op.node.outputs), set(op.node.outputs)
    while pending:
        for node, index in connectivity.destinations(pending.pop()):
            if node.op == "Assign" and index == 0 and node.attribute("validate_shape") is False:
                return True
            if _passes_reference_on(node, index):
                pending += (name for name in node.outputs if name not in seen)
                seen.update(node.outputs)
    return False


def _passes_reference_on(node: Node, index: int) -> bool:
    known = definition(node.op)
    if not (known and known.inputs and known.outputs):
        return False
    return known.outputs[0].is_reference and (index == 0 or known.inputs[0].is_list)


@tf_rule("Assign AssignAdd AssignSub", pure=False)
def assign(op: Op, variable: TensorType, value: TensorType) -> TensorType:
    """The result is the variable itself, which a later Assign may reshape."""
    if variable.shape is None or not op.get("validate_shape", True):
        return UNRANKED
    return shaped(op.expect(value, variable.shape))


@tf_rule("VarHandleOp", kind="variable", pure=False)
def variable_handle(op: Op) -> TensorType:
    held = TensorType(op["dtype"], stated_dims(op["shape"]))
    return TensorType(DataType.RESOURCE, (), contents=Contents(Container.RESOURCE, held, 1))


def variable_in(op: Op, handle: TensorType) -> TensorType:
    """What a variable holds, which must be of the dtype that the node states."""
    held = handle.contents.element if handle.contents else UNRANKED
    wanted = op.get("dtype") or op.get("T") or held.dtype
    if held.dtype and held.dtype is not wanted:
        op.fail(Code.DTYPE_MISMATCH, "{} holds {}, but this {} takes {}", handle, held.dtype, op.name, wanted)
    return held


@tf_rule("ReadVariableOp", kind="read_variable", pure=False)
def read_variable(op: Op, handle: TensorType) -> TensorType:
    return variable_in(op, handle)


@tf_rule("VariableShape", pure=False)
def variable_shape(op: Op, handle: TensorType) -> TensorType:
    return creation.shape_of(variable_in(op, handle), op["out_type"])


@tf_rule("AssignVariableOp AssignAddVariableOp AssignSubVariableOp", pure=False)
def assign_variable(op: Op, handle: TensorType, value: TensorType) -> list[TensorType]:
    conformed(op, value, variable_in(op, handle).shape)
    return []
