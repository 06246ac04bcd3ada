"""The client for asyncio.

Each verb is the blocking client's, run in a thread. Reading a model and encoding a graph take too long to
do on an event loop, so threads would be needed in any case.
"""

from __future__ import annotations

import asyncio
from collections.abc import Callable, Coroutine
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from functools import partial, wraps
from typing import Any, Concatenate, ParamSpec, Self, TypeVar, Unpack

from schemagraph.service.addresses import DEFAULT_ADDRESS
from schemagraph.service.client.blocking import Client
from schemagraph.service.client.channel import Cancellation, ConnectKeywords, Options, cancellation

Arguments = ParamSpec("Arguments")
ResultT = TypeVar("ResultT")

_CALLS_AT_ONCE = 64


def connect_async(address: str = DEFAULT_ADDRESS, **options: Unpack[ConnectKeywords]) -> AsyncClient:
    """Like `connect`, for `async with`."""
    return AsyncClient(Options(address, **options))


def _awaitable(
    verb: Callable[Concatenate[Client, Arguments], ResultT],
) -> Callable[Concatenate[AsyncClient, Arguments], Coroutine[Any, Any, ResultT]]:
    @wraps(verb)
    async def method(self: AsyncClient, /, *args: Arguments.args, **kwargs: Arguments.kwargs) -> ResultT:
        context, scope = copy_context(), Cancellation()
        context.run(cancellation.set, scope)
        call = partial(verb, self._client, *args, **kwargs)
        try:
            return await asyncio.get_running_loop().run_in_executor(self._threads, context.run, call)
        except asyncio.CancelledError:
            scope.cancel()
            raise

    return method


class AsyncClient:
    """The verbs of `Client` as coroutines. Cancelling one stops the server's work on it."""

    def __init__(self, options: Options) -> None:
        self._client = Client(options)
        self._threads = ThreadPoolExecutor(_CALLS_AT_ONCE)  # They end when this object is collected.

    async def close(self) -> None:
        await asyncio.to_thread(self._client.close)

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    load = _awaitable(Client.load)
    upload = _awaitable(Client.upload)
    open = _awaitable(Client.open)
    infer_shapes = _awaitable(Client.infer_shapes)
    validate = _awaitable(Client.validate)
    inspect = _awaitable(Client.inspect)
    explain = _awaitable(Client.explain)
    layers = _awaitable(Client.layers)
    diff = _awaitable(Client.diff)
    draw = _awaitable(Client.draw)
    match = _awaitable(Client.match)
    extract = _awaitable(Client.extract)
    replace = _awaitable(Client.replace)
    get_graph = _awaitable(Client.get_graph)
    save = _awaitable(Client.save)
