"""Ops that run subgraphs, and ops on state that outlives a run."""

from schemagraph.ir.types import DataType
from schemagraph.ops import Code, Op, TensorType, inherited, tensor
from schemagraph.ops.kernels.arithmetic import truth_of
from schemagraph.ops.kernels.control import branch
from schemagraph.ops.op import Body
from schemagraph.ops.tflite.common import builtin, require_dtype, require_elements, require_rank_at_most
from schemagraph.symbolic import UNKNOWN, Truth

_INDICES = (DataType.INT32, DataType.INT64)

# Ops that check their indices only when they run, or that run subgraphs.
_LATE = """
CALL_ONCE EMBEDDING_LOOKUP EMBEDDING_LOOKUP_SPARSE GATHER GATHER_ND IF READ_VARIABLE REVERSE_SEQUENCE
SCATTER_ND SEGMENT_SUM SKIP_GRAM SPARSE_TO_DENSE STABLEHLO_COMPOSITE UNSORTED_SEGMENT_MAX UNSORTED_SEGMENT_MIN
UNSORTED_SEGMENT_PROD UNSORTED_SEGMENT_SUM WHILE
"""
_CHECKED_LATE = frozenset(_LATE.split())


@builtin("IF", "condition:bool inputs* -> outputs*", reads_values=True, kind="branch")
def if_else(op: Op, condition: TensorType, *inputs: TensorType) -> list[TensorType]:
    [then], [otherwise] = op.bodies("then_subgraph_index"), op.bodies("else_subgraph_index")
    # The kernel prepares both branches, whichever it will take.
    for body in filter(_is_prepared_whole, (then, otherwise)):
        op.adopt(trace := op.trace(body, inputs), True)
        if trace.failed:
            return [TensorType()] * op.output_count
    return _all_given(op, branch(op, truth_of(op, condition), then, otherwise, inputs))


def _is_prepared_whole(body: Body) -> bool:
    """True if all of a subgraph's checks come before it runs.

    The runtime puts off the checks after a size that it cannot foresee, such as one from a computed integer.
    """
    graph = body.graph
    tensors = (*graph.inputs, *graph.annotations, *graph.outputs)
    constants = {each.name for each in graph.constants}
    computes_integers = any(each.dtype in _INDICES and each.name not in constants for each in tensors)
    return not computes_integers and all(
        not node.domain and node.op not in _CHECKED_LATE for node in graph.nodes
    )


@builtin("WHILE", "inputs* -> outputs*", reads_values=True, kind="loop")
def while_loop(op: Op, *inputs: TensorType) -> list[TensorType]:
    [condition], [body] = op.bodies("cond_subgraph_index"), op.bodies("body_subgraph_index")
    return _all_given(op, inherited.while_loop(op, condition, body, inputs, _loop_test))


def _loop_test(op: Op, result: TensorType) -> Truth:
    require_rank_at_most(op, result, 1)
    require_dtype(op, result, DataType.BOOL)
    op.expect(result if result.shape else None, [1])
    return truth_of(op, result)


def _all_given(op: Op, results: list[TensorType]) -> list[TensorType]:
    """A node must have an output for each result of its subgraph."""
    message = "its subgraph gives {} outputs, but it has {}"
    op.require(len(results) == op.output_count, Code.OUTPUT_COUNT, message, len(results), op.output_count)
    return results


@builtin("CALL", "inputs* -> outputs*", reads_values=True)
def call(op: Op, *inputs: TensorType) -> list[TensorType]:
    return op.inline(op.bodies("subgraph")[0], inputs)


@builtin("CALL_ONCE", "->", pure=False)
def call_once(op: Op) -> list[TensorType]:
    return op.call(op.bodies("init_subgraph_index")[0], ())


@builtin("STABLEHLO_COMPOSITE", "inputs* -> outputs*", reads_values=True)
def composite(op: Op, *inputs: TensorType) -> list[TensorType]:
    """A named pattern, such as an RMS norm, with a subgraph that spells it out."""
    return _all_given(op, op.inline(op.bodies("decomposition_subgraph_index")[0], inputs))


@builtin("VAR_HANDLE", "-> handle:resource", pure=False)
def variable_handle(op: Op) -> TensorType:
    return tensor(DataType.RESOURCE, ())


@builtin("READ_VARIABLE", "handle:handle -> value", pure=False)
def read_variable(op: Op, handle: TensorType) -> TensorType:
    shape = op.get("output_shape")
    return tensor(
        op.get("output_dtype"), shape and [dim if isinstance(dim, int) else UNKNOWN for dim in shape]
    )


@builtin("ASSIGN_VARIABLE", "handle:handle value ->", pure=False)
def assign_variable(op: Op, handle: TensorType, value: TensorType) -> list[TensorType]:
    return []


@builtin("HASHTABLE_IMPORT", "table:resource keys values ->", pure=False)
def hashtable_import(op: Op, table: TensorType, keys: TensorType, values: TensorType) -> list[TensorType]:
    if keys.shape is not None:
        op.expect(values, keys.shape)
    return []


@builtin("HASHTABLE", "-> table:resource", pure=False)
def hashtable(op: Op) -> TensorType:
    return tensor(DataType.RESOURCE, [1])


@builtin("HASHTABLE_FIND", "table:resource keys default:Any -> values:Any", pure=False)
def hashtable_find(op: Op, table: TensorType, keys: TensorType, default: TensorType) -> TensorType:
    require_elements(op, default, *default.shape or ())
    return default.with_shape(keys.shape)


@builtin("HASHTABLE_SIZE", "table:resource -> size:int64", pure=False)
def hashtable_size(op: Op, table: TensorType) -> TensorType:
    return tensor(DataType.INT64, [1])
