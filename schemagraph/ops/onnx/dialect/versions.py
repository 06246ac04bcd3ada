"""An ONNX model's IR version, which travels in its graph's `file_extra`."""

from bisect import bisect_left

from schemagraph.ir.extra import parsed_extra
from schemagraph.ir.graph import Graph
from schemagraph.wire.common_pb2 import Varints

_LAST_OPSETS = (8, 9, 10, 11, 14, 18, 20, 22, 23, 24, 27)  # Of each IR version, from 3.
NEWEST_IR_VERSION = 3 + len(_LAST_OPSETS)

NO_IR_VERSION = b"\x0a\x00"
"""The `file_extra` of a file that has nothing to put there: field 1, as a list of no versions.

It tells a file that lacks its IR version from a graph that was built in memory.
"""


def stated_ir_version(model: Graph) -> int | None:
    """The version that the model's file gave, if it had a file and that gave one."""
    versions = parsed_extra(Varints, model.file_extra).values  # Field 1 of a model is its IR version.
    return versions[-1] if versions else None


def ir_version_to_write(model: Graph, opset: int) -> int:
    """The file's own version, or the one that came with `opset`; raised only for what the graph holds."""
    if (version := stated_ir_version(model)) is None:
        version = 3 + bisect_left(_LAST_OPSETS, opset)
    inputs = {info.name for info in model.inputs}
    since = {
        4: any(constant.name not in inputs for constant in model.constants),
        8: bool(model.functions),
        9: any(function.defaults for function in model.functions),
        10: any(function.overload for function in model.functions),
    }
    return max([version, *(needed for needed, is_used in since.items() if is_used)])


def has_overridable_defaults(model: Graph) -> bool:
    """Before IR version 4, every initializer had to be listed as an input, and none could be fed."""
    return ir_version_to_write(model, dict(model.opsets).get("", 1)) >= 4
