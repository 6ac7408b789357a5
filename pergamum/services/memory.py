"""What a process keeps of the large things that it has parsed."""

from collections.abc import Callable, Hashable
from threading import Condition
from typing import ParamSpec, TypeVar

from cachetools import LRUCache, cached
from cachetools.keys import hashkey

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")
_CACHES: list[tuple[LRUCache[Hashable, object], Condition]] = []


def remembered(
    most: int, key: Callable[..., Hashable] = hashkey
) -> Callable[[Callable[Arguments, Result]], Callable[Arguments, Result]]:
    """A page sends many requests at once. The first does the work, and the others wait for it."""
    cache, turn = LRUCache[Hashable, object](most), Condition()
    _CACHES.append((cache, turn))
    return cached(cache, key, condition=turn)


def forget_all() -> None:
    for cache, turn in _CACHES:
        with turn:
            cache.clear()
