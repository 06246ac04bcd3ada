"""Keeps one object for each distinct expression, so that comparing and hashing go by identity."""

import threading
from collections.abc import Callable
from functools import lru_cache
from typing import Any, TypeVar
from weakref import WeakValueDictionary

InternedT = TypeVar("InternedT")

memoised = lru_cache(maxsize=8192)
"""For pure functions of interned objects. Bounded, so that a server's memory stays flat."""

_interned: WeakValueDictionary[str, Any] = WeakValueDictionary()
_interning = threading.Lock()


def intern(make: Callable[..., InternedT], key: str, *args: Any) -> InternedT:
    """The one live object with this key, made by `make(key, *args)` if there is none."""
    with _interning:
        found: InternedT | None = _interned.get(key)
        if found is None:
            found = _interned[key] = make(key, *args)
        return found
