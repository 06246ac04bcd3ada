"""Reads InfoDef files, text or binary."""

import os
import re
from collections.abc import Container

from google.protobuf.message import DecodeError

from schemagraph.exceptions import FormatError
from schemagraph.formats.text import decode, is_text, located, parse_message, read_small
from schemagraph.ir.errors import Framework
from schemagraph.ir.info import InfoDef
from schemagraph.v1 import info_pb2

_LINE_FORMAT = re.compile(r"^[ \t]*(input|output)[ \t]*,", re.IGNORECASE | re.MULTILINE)


def read_info(
    path: str | os.PathLike[str], framework: Framework | str, exempt: Container[str] = ()
) -> InfoDef:
    """The InfoDef in a file. Its names, but for those in `exempt`, must be ones that `framework` allows."""
    name, data = os.fspath(path), read_small(path)
    if is_text(data):
        text = decode(data, name)
        if _LINE_FORMAT.search(text):
            raise FormatError(
                f"{name}: it is in the older line format (tfinfo v1); "
                "upgrade it with `schemagraph upgrade-info OLD NEW`"
            )
        message = parse_message(text, info_pb2.InfoDef, name)
    else:
        message = _parse_binary(data, name)
    return checked_info(message, name, framework, exempt)


def _parse_binary(data: bytes, name: str) -> info_pb2.InfoDef:
    try:
        message = info_pb2.InfoDef.FromString(data)
    except DecodeError:
        raise located(name, None, "it is neither UTF-8 text nor a binary InfoDef") from None
    size = message.ByteSize()
    message.DiscardUnknownFields()
    if message.ByteSize() != size:
        raise located(name, None, "it is a binary message with fields that an InfoDef does not have")
    return message


def checked_info(
    message: info_pb2.InfoDef, name: str, framework: Framework | str, exempt: Container[str] = ()
) -> InfoDef:
    """The InfoDef that `message` holds. An error says that it is in the file `name`."""
    try:
        info = InfoDef.from_proto(message)
        info.check_naming(framework, exempt)
    except FormatError as error:
        raise located(name, None, str(error)) from None
    return info
