"""The outermost fields of a file that is a protobuf message, by which its format is told."""

from collections.abc import Iterator
from itertools import islice

from schemagraph.formats.source import Source
from schemagraph.formats.wire import Field, fields

_MAX_FIELDS = 100_000  # Of one message.
_ENOUGH_REPEATS = (
    4  # Of field 1. Other data may start like a list of nodes by chance, but not go on like one.
)


class Outline:
    """Which fields a message has. They may come in any order, among unknown ones.

    Raises a `FormatError` if the source is no message.
    """

    def __init__(self, source: Source) -> None:
        self.source = source
        self.integers: set[int] = set()
        """The numbers of the varint fields."""
        self.spans: dict[int, list[range]] = {}
        """Where each string or submessage is, by field number."""
        for number, value, span, _ in first_fields(source, range(source.size)):
            if value is not None:
                self.integers.add(number)
            elif span is not None:
                self.spans.setdefault(number, []).append(span)
                if len(self.spans.get(1, ())) == _ENOUGH_REPEATS:
                    break


def first_fields(source: Source, message: range) -> Iterator[Field]:
    """The fields of a message, up to a limit that bounds the cost of looking."""
    return islice(fields(source, message), _MAX_FIELDS)
