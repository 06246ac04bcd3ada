"""Ops that run subgraphs, and ops on state that outlives a run."""

from schemagraph.ir.types import DataType
from schemagraph.ops import Op, TensorType, tensor
from schemagraph.ops.kernels import inherited
from schemagraph.ops.kernels.arithmetic import truth_of
from schemagraph.ops.kernels.control import branch
from schemagraph.ops.tflite.common import builtin
from schemagraph.symbolic import UNKNOWN


@builtin("IF", "condition:bool inputs* -> outputs*", reads_values=True)
def if_else(op: Op, condition: TensorType, *inputs: TensorType) -> list[TensorType]:
    [then], [otherwise] = op.bodies("then_subgraph_index"), op.bodies("else_subgraph_index")
    return branch(op, truth_of(op, condition), then, otherwise, inputs)


@builtin("WHILE", "inputs* -> outputs*", reads_values=True)
def while_loop(op: Op, *inputs: TensorType) -> list[TensorType]:
    [condition], [body] = op.bodies("cond_subgraph_index"), op.bodies("body_subgraph_index")
    return inherited.while_loop(op, condition, body, inputs, truth_of)


@builtin("CALL", "inputs* -> outputs*", reads_values=True)
def call(op: Op, *inputs: TensorType) -> list[TensorType]:
    return op.call(op.bodies("subgraph")[0], inputs)


@builtin("CALL_ONCE", "->")
def call_once(op: Op) -> list[TensorType]:
    return op.call(op.bodies("init_subgraph_index")[0], ())


@builtin("STABLEHLO_COMPOSITE", "inputs* -> outputs*", reads_values=True)
def composite(op: Op, *inputs: TensorType) -> list[TensorType]:
    """A named pattern, such as an RMS norm, with a subgraph that spells it out."""
    return op.call(op.bodies("decomposition_subgraph_index")[0], inputs)


@builtin("VAR_HANDLE", "-> handle:resource")
def variable_handle(op: Op) -> TensorType:
    return tensor(DataType.RESOURCE, ())


@builtin("READ_VARIABLE", "handle -> value")
def read_variable(op: Op, handle: TensorType) -> TensorType:
    shape = op.get("output_shape")
    return tensor(
        op.get("output_dtype"), shape and [dim if isinstance(dim, int) else UNKNOWN for dim in shape]
    )


@builtin("ASSIGN_VARIABLE", "handle value ->")
@builtin("HASHTABLE_IMPORT", "table:resource keys values ->")
def store(op: Op, *inputs: TensorType) -> list[TensorType]:
    return []


@builtin("HASHTABLE", "-> table:resource")
def hashtable(op: Op) -> TensorType:
    return tensor(DataType.RESOURCE, [1])


@builtin("HASHTABLE_FIND", "table:resource keys default:Any -> values:Any")
def hashtable_find(op: Op, table: TensorType, keys: TensorType, default: TensorType) -> TensorType:
    return default.with_shape(keys.shape)


@builtin("HASHTABLE_SIZE", "table:resource -> size:int64")
def hashtable_size(op: Op, table: TensorType) -> TensorType:
    return tensor(DataType.INT64, [1])
