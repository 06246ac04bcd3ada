"""Splits a long answer into pages that fit gRPC's default limit of 4 MB, and that merge into the whole."""

import hashlib
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import accumulate
from typing import Any

from google.protobuf.message import Message

from schemagraph.exceptions import LimitError
from schemagraph.service.errors import BusyError, RequestError
from schemagraph.service.server.store import Store

PAGE_BYTES = 3 * 2**20

_TOKEN = re.compile(r"([0-9a-f]{64})-([0-9]{1,6})")


def page_of(request: Any, answer: Callable[[], Message], store: Store) -> bytes:
    """The page that `request` asks for, serialised.

    Later pages wait in the store. A token holds a hash of the request and the whole answer, so a server
    that lacks them works them out again, and can tell if they would not match the pages already sent.
    """
    token = getattr(request, "page_token", "")
    if token and not _TOKEN.fullmatch(token):
        raise RequestError("the page token is not one that the server gave", "page_token")
    if token:
        request.ClearField("page_token")
        with suppress(FileNotFoundError):
            if path := store.find(f"page-{_key(request, token.encode())}"):
                with open(path, "rb") as file:
                    return file.read()
    response = answer()
    whole = response.SerializeToString(deterministic=True)
    if not token and (len(whole) <= PAGE_BYTES or not hasattr(response, "next_page_token")):
        return whole
    digest = _key(request, whole)
    pages = _split(response)
    tokens = ["", *(f"{digest}-{number}" for number in range(1, len(pages)))]
    if token not in tokens:
        raise RequestError("the page token is for another request, or the model has changed", "page_token")
    for number, following in enumerate(tokens[1:]):
        pages[number] += type(response)(next_page_token=following).SerializeToString()  # type: ignore[call-arg]
    wanted = tokens.index(token)
    with suppress(LimitError, BusyError):
        for later, page in zip(tokens[wanted + 1 :], pages[wanted + 1 :]):
            store.put("page", [page], _key(request, later.encode()))
    return pages[wanted]


def _key(request: Message, more: bytes) -> str:
    digest = hashlib.sha256(request.DESCRIPTOR.name.encode())
    digest.update(hashlib.sha256(request.SerializeToString(deterministic=True)).digest())
    digest.update(more)
    return digest.hexdigest()


def _split(message: Message) -> list[bytes]:
    """Serialised messages may simply be joined: that is how merging is defined."""
    pages = [b""]
    for part in _parts(message):
        data = part.SerializeToString(deterministic=True)
        if pages[-1] and len(pages[-1]) + len(data) > PAGE_BYTES:
            pages.append(b"")
        pages[-1] += data
    return pages


def _parts(message: Message) -> Iterator[Message]:
    """Errors come first and then the shortest fields, so that the first page holds the verdict."""
    kind = type(message)
    alone = [(field, value, kind(**{field.name: value})) for field, value in message.ListFields()]
    for field, value, part in sorted(alone, key=lambda each: (each[0].name != "errors", each[2].ByteSize())):
        if part.ByteSize() <= PAGE_BYTES // 8:
            yield part
        elif field.is_repeated:
            yield from (kind(**{field.name: run}) for run in _runs(value))
        elif field.message_type:
            yield from (kind(**{field.name: inner}) for inner in _parts(value))
        else:
            yield part


def _runs(items: Sequence[Any]) -> Iterator[Sequence[Any]]:
    """Runs of about an eighth of a page. A longer item has a run to itself."""
    sizes = (item.ByteSize() + 6 if isinstance(item, Message) else 4 * len(str(item)) + 6 for item in items)
    start = before = previous = 0
    for position, total in enumerate(accumulate(sizes)):
        if total - before > PAGE_BYTES // 8 and position > start:
            yield items[start:position]
            start, before = position, previous
        previous = total
    yield items[start:]
