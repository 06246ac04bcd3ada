"""Faults in a model's constants and weight files. They are judged by lengths alone: no file is opened."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from google.protobuf.message import DecodeError

from schemagraph.ir.codes import Code
from schemagraph.ir.constant import Constant, Encoding, FileSpan
from schemagraph.ir.errors import OpError, ParameterFault
from schemagraph.ir.findings import Findings
from schemagraph.ir.graph import Graph, Node
from schemagraph.ir.subgraphs import Subgraph
from schemagraph.ir.types import format_shape
from schemagraph.limits import MAX_RANK, MAX_SIZE
from schemagraph.ops.checks import ConstantRules
from schemagraph.ops.dialect import dialect
from schemagraph.wire.common_pb2 import Strings

_CONTINUATION_BYTES = bytes(range(128, 256))
_LONGEST_VARINT = 10


def check_constants(subgraphs: Sequence[Subgraph], findings: Findings) -> Graph:
    """Report the faults. Returns the model with faulty constants untyped, so that no reader is blamed."""
    rules = dialect(subgraphs[0].framework).checks.constants
    faulty: set[int] = set()
    spans: list[FileSpan] = []
    left_out = 0
    valid = set()  # Most constants are weights, of a few types and lengths.
    for subgraph in subgraphs:
        for holder, attribute, constant in _constants(subgraph, rules):
            _, dtype, shape, data, span, encoding, repeats_last, indices, _ = constant
            if data is None and span:
                spans.append(span)
            elif data is None and not rules.may_be_opaque:
                left_out += 1
            length = len(data) if data is not None else span and span[2:]
            key = (dtype, shape, encoding, repeats_last, indices, data is None, length)
            if key in valid:
                continue
            if not (reason := _fault(constant, rules)):
                valid.update([key] if encoding is Encoding.RAW else [])
            else:
                faulty.add(id(constant))
                error = OpError(Code.BAD_CONSTANT, reason, ParameterFault(attribute) if holder else None)
                is_dropped = not holder and not rules.checked_if_unused and _is_unread(constant, subgraph)
                found = findings.warnings if is_dropped else findings.errors
                found.append(subgraph.blame(holder or constant, error))
    _check_files(subgraphs[0], spans, left_out, findings)
    return _untyped(subgraphs[0].graph, faulty, rules) if faulty else subgraphs[0].graph


def _constants(subgraph: Subgraph, rules: ConstantRules) -> Iterator[tuple[Node | None, str, Constant]]:
    for constant in subgraph.graph.constants:
        yield None, "", constant
    valid = set()  # Exporters repeat the same few small constants, and readers share them.
    for _, node in subgraph.holders:
        if id(node.attributes) not in valid:
            held = [(node, each.name, constant) for each in node.attributes for constant in each.tensors]
            if all(each.data is not None and not _fault(each, rules) for _, _, each in held):
                valid.add(id(node.attributes))
            else:
                yield from held


def _is_unread(constant: Constant, subgraph: Subgraph) -> bool:
    index = subgraph.graph.connectivity
    return constant.name not in index.consumers and constant.name not in index.outputs


def _fault(constant: Constant, rules: ConstantRules) -> str | None:
    _, dtype, shape, data, span, encoding, repeats_last, indices, _ = constant
    if shape and min(shape) < 0:
        return f"its shape {format_shape(shape[:MAX_RANK])} has a negative size"
    if len(shape) > MAX_RANK or (count := math.prod(shape)) > MAX_SIZE:
        return "its shape has more axes or elements than a tensor can"
    if dtype is None:
        return None if rules.may_be_opaque else "it has no element type that is known"
    # A span into an absent file has no length unless the model states one.
    if repeats_last or (data is None and not (span and (span.length or span.stamp))):
        return None
    if indices is not None:
        count = indices.shape[0] if indices.shape else 0
    stored, unit = len(data) if data is not None else span.length if span else 0, "bytes"
    if encoding is Encoding.STRINGS or not (bits := dtype.bits):
        needed, stored, unit = count, _string_count(data, encoding, count), "strings"
    elif encoding is Encoding.VARINT:
        needed = -(-count * bits // 8) if bits < 6 else count
        if data is not None:
            stored, unit = len(data.translate(None, _CONTINUATION_BYTES)), "numbers"
        elif needed <= stored <= needed * _LONGEST_VARINT:
            return None
    else:
        needed = -(-count * bits // 8)
    if stored == needed or (stored > needed and (rules.may_have_spare_bytes or _ends_with_file(span))):
        return None
    return f"{dtype} {format_shape(shape)} takes {needed:,} {unit}, but {stored:,} are stored"


def _string_count(data: bytes | None, encoding: Encoding, otherwise: int) -> int:
    if data is None or encoding is not Encoding.STRINGS:
        return otherwise
    try:
        return len(Strings.FromString(data).values)
    except DecodeError:
        return 0


def _ends_with_file(span: FileSpan | None) -> bool:
    """A reference that gives no length runs to its file's end, and so may hold spare bytes."""
    return bool(span and span.offset + span.length == _file_size(span.stamp))


def _file_size(stamp: str) -> int | None:
    fields = stamp.split(":")
    return int(fields[1]) if len(fields) == 3 and fields[1].isdecimal() and len(fields[1]) < 20 else None


def _check_files(subgraph: Subgraph, spans: Sequence[FileSpan], left_out: int, findings: Findings) -> None:
    ends: dict[tuple[str, str], int] = {}
    for path, offset, length, stamp in spans:
        if stamp and offset + length > ends.get((path, stamp), 0):
            ends[path, stamp] = offset + length
    for (path, stamp), end in ends.items():
        if (size := _file_size(stamp)) is not None and size < end:
            reason = f"{_file_name(path)!r} has {size:,} bytes, but the weights in it run to byte {end:,}"
            findings.errors.append(subgraph.blame(None, OpError(Code.TRUNCATED_WEIGHTS, reason)))
    absent = Counter([span.path for span in spans if not span.stamp])
    if count := absent.total() + left_out:
        files = ", ".join(map(repr, list(absent)[:3])) + f" and {len(absent) - 3:,} more" * (len(absent) > 3)
        why = f"{files} cannot be found beside the model" if absent else "they were left out of the model"
        reason = f"the values of {count:,} constant{'s' * (count > 1)} are missing: {why}"
        findings.warnings.append(subgraph.blame(None, OpError(Code.MISSING_WEIGHTS, reason)))


def _file_name(path: str) -> str:
    """A server's folders are not its clients' business."""
    return path.replace("\\", "/").rpartition("/")[2]


def _untyped(graph: Graph, faulty: set[int], rules: ConstantRules) -> Graph:
    """`graph`, with nothing known of the constants whose `id` is in `faulty`."""
    unranked: Any = None

    def blank(constant: Constant) -> Constant:
        return Constant(constant.name, constant.dtype if rules.has_separate_dtype else None, unranked)

    return graph.map_constants(lambda each: blank(each) if id(each) in faulty else each)
