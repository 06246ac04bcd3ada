"""The one conversion between models and generated messages.

A model's fields have the names of its message's fields, so the descriptors drive both directions:

- A field that the message leaves unset takes the model's default, and None leaves it unset.
- An enum value is its lower-case name without the prefix. The zero value means "the default".
- A `Dim` is a size, an expression or None, and a `Shape` is a tuple of those.
"""

from collections.abc import Callable
from functools import cache
from typing import Any, TypeVar

from google.protobuf.descriptor import FieldDescriptor
from google.protobuf.message import Message
from pydantic import TypeAdapter, ValidationError

from schemagraph.bulk import collection_paused
from schemagraph.exceptions import FormatError

MessageT = TypeVar("MessageT", bound=Message)
ModelT = TypeVar("ModelT")
Convert = Callable[[Any], Any]

_DIM, _SHAPE = "schemagraph.v1.Dim", "schemagraph.v1.Shape"


@collection_paused
def to_proto(model: object, message_type: type[MessageT]) -> MessageT:
    """`model` as a message of `message_type`."""
    try:
        return message_type(**_encode(model, message_type.DESCRIPTOR))
    except (ValueError, TypeError) as error:
        raise FormatError(f"cannot encode a {message_type.DESCRIPTOR.name}: {error}") from error


@collection_paused
def from_proto(message: Message, model_type: type[ModelT]) -> ModelT:
    """The model that `message` holds. The message is not trusted: pydantic validates it."""
    return validated(_decode(message), model_type)


def validated(data: object, model_type: type[ModelT]) -> ModelT:
    """A model from untrusted dicts and lists."""
    try:
        model: ModelT = _adapter(model_type).validate_python(data)  # type: ignore[arg-type]
    except ValidationError as error:
        first = error.errors(include_input=False)[0]
        where = ".".join(map(str, (model_type.__name__, *first["loc"])))
        raise FormatError(f"{where}: {first['msg'].removeprefix('Value error, ')}") from error
    return model


@cache
def _adapter(model_type: type) -> TypeAdapter[Any]:
    return TypeAdapter(model_type)


def _encode(model: object, descriptor: Any) -> dict[str, Any]:
    fields = {}
    for name, keeps_empty, convert in _encoders(descriptor):
        value = getattr(model, name)
        if value or (keeps_empty and value is not None):
            fields[name] = convert(value) if convert else value
    return fields


@cache
def _encoders(descriptor: Any) -> list[tuple[str, bool, Convert | None]]:
    return [(field.name, field.has_presence, _each(field, _encoder)) for field in descriptor.fields]


def _encoder(field: Any) -> Convert | None:
    if field.enum_type:
        return {name: number for number, name in _enum_names(field.enum_type).items()}.get
    if not (descriptor := field.message_type):
        return None
    if descriptor.full_name == _SHAPE:
        return lambda shape: {"dims": list(map(_encode_dim, shape))}
    return _encode_dim if descriptor.full_name == _DIM else lambda model: _encode(model, descriptor)


def _encode_dim(dim: int | str | None) -> dict[str, Any]:
    return {"expr" if isinstance(dim, str) else "size": dim}


def _decode(message: Message) -> dict[str, Any]:
    decoders = _decoders(message.DESCRIPTOR)
    fields = {}
    for field, value in message.ListFields():
        name, convert = decoders[field]
        fields[name] = convert(value) if convert else value
    return fields


@cache
def _decoders(descriptor: Any) -> dict[FieldDescriptor, tuple[str, Convert | None]]:
    return {field: (field.name, _each(field, _decoder)) for field in descriptor.fields}


def _decoder(field: Any) -> Convert | None:
    if field.enum_type:
        names = _enum_names(field.enum_type)
        return lambda number: names.get(number, number)
    if not field.message_type:
        return None
    if field.message_type.full_name == _SHAPE:
        return lambda shape: list(map(_decode_dim, shape.dims))
    return _decode_dim if field.message_type.full_name == _DIM else _decode


def _decode_dim(dim: Any) -> Any:
    return dim.size if dim.HasField("size") else dim.expr or None


def _each(field: Any, converter_for: Callable[[Any], Convert | None]) -> Convert | None:
    """The converter for one item of `field`, lifted to the whole list or map."""
    if field.message_type and field.message_type.GetOptions().map_entry:
        of_value = converter_for(field.message_type.fields_by_name["value"])
        return (lambda items: {key: of_value(items[key]) for key in items}) if of_value else dict
    convert = converter_for(field)
    if not field.is_repeated:
        return convert
    return (lambda items: [convert(item) for item in items[:]]) if convert else lambda items: items[:]


def _enum_names(enum: Any) -> dict[int, str]:
    zero, *values = enum.values
    prefix = zero.name.removesuffix("UNSPECIFIED")
    return {value.number: value.name.removeprefix(prefix).lower() for value in values}
