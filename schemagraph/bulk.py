"""Makes many small objects without the garbage collector looking them over again and again."""

import gc
from collections.abc import Callable
from functools import wraps
from typing import ParamSpec, TypeVar

Arguments = ParamSpec("Arguments")
ResultT = TypeVar("ResultT")


def collection_paused(function: Callable[Arguments, ResultT]) -> Callable[Arguments, ResultT]:
    """Put off cycle collection during a call. Otherwise its cost for each node grows with the graph."""

    @wraps(function)
    def paused(*args: Arguments.args, **kwargs: Arguments.kwargs) -> ResultT:
        if not gc.isenabled():
            return function(*args, **kwargs)
        gc.disable()
        try:
            return function(*args, **kwargs)
        finally:
            gc.enable()

    return paused
