"""Makes many small objects without the garbage collector looking them over again and again."""

import gc
import os
from collections.abc import Callable
from functools import wraps
from threading import get_ident
from typing import ParamSpec, TypeVar

Arguments = ParamSpec("Arguments")
ResultT = TypeVar("ResultT")

_pausing_threads: set[int] = set()


def collection_paused(function: Callable[Arguments, ResultT]) -> Callable[Arguments, ResultT]:
    """Put off cycle collection during a call. Otherwise its cost for each node grows with the graph."""

    @wraps(function)
    def paused(*args: Arguments.args, **kwargs: Arguments.kwargs) -> ResultT:
        if not gc.isenabled():
            return function(*args, **kwargs)
        thread = get_ident()
        try:
            _pausing_threads.add(thread)
            gc.disable()
            return function(*args, **kwargs)
        finally:
            gc.enable()
            _pausing_threads.discard(thread)

    return paused


def _resume_in_child() -> None:
    """The call that paused collection may never return in a forked process, which has only one thread."""
    if _pausing_threads:
        _pausing_threads.clear()
        gc.enable()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_resume_in_child)
