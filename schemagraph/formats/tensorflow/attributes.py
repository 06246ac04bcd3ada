"""Decodes a node's attributes."""

from collections.abc import Iterator
from typing import Any

from schemagraph.formats.source import Source
from schemagraph.formats.tensorflow.tensors import DTYPES, dtype_of, read_shape, read_tensor
from schemagraph.ir.graph import Attribute, AttributeKind
from schemagraph.ir.types import TensorInfo
from schemagraph.ops.tensorflow.definitions import argument_prefix
from schemagraph.wire.tensorflow_pb2 import TfAttribute, TfValue

KINDS = {
    "s": AttributeKind.STRING,
    "i": AttributeKind.INT,
    "f": AttributeKind.FLOAT,
    "b": AttributeKind.BOOL,
    "type": AttributeKind.DTYPE,
    "shape": AttributeKind.SHAPE,
    "tensor": AttributeKind.TENSOR,
    "func": AttributeKind.FUNCTION,
}
"""By the field that holds one value, or a list's values."""


def read_attribute(entry: TfAttribute, source: Source) -> Attribute:
    """An attribute. Where its fields cannot say everything, `extra` is the whole value as it was stored."""
    name, value = entry.key, entry.value
    field = value.WhichOneof("value")
    items: tuple[Any, ...]
    whole = True
    if is_list := field == "list":
        lists = [(each.name, tuple(values[:])) for each, values in value.list.ListFields()] or [("i", ())]
        (field, items), whole = lists[0], len(lists) == 1
    elif field is None or field == "placeholder":
        return Attribute(name, reference=value.placeholder)
    else:
        items = (getattr(value, field),)
    kind = KINDS[field]
    match kind:
        case AttributeKind.TENSOR:
            items, whole = tuple([read_tensor(item, source) for item in items]), True
        case AttributeKind.DTYPE:
            whole &= all(item in DTYPES for item in items)
            items = tuple([TensorInfo(dtype=dtype_of(item)) for item in items])
        case AttributeKind.SHAPE:
            items = tuple([TensorInfo(shape=read_shape(item)) for item in items])
        case AttributeKind.FUNCTION:
            whole &= not any(item.attr for item in items)
            items = tuple([item.name for item in items])
        case AttributeKind.STRING:
            try:
                items = tuple(map(bytes.decode, items))
            except UnicodeDecodeError:
                kind = AttributeKind.BYTES
    return Attribute.holding(name, kind, is_list, items, b"" if whole else value.SerializeToString())


def read_arguments(call: Attribute, source: Source) -> Iterator[Attribute]:
    """What a function attribute binds its functions' parameters to, as attributes of the node."""
    value = TfValue.FromString(call.extra)
    for index, function in enumerate(value.list.func if call.is_list else [value.func]):
        for entry in function.attr:
            if not entry.key.startswith("_"):
                name = argument_prefix(call.name, index) + entry.key
                yield read_attribute(entry, source)._replace(name=name)
