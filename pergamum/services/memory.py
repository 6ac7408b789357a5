"""What a process keeps of the large things that it has parsed."""

from collections.abc import Callable, Hashable
from threading import Condition
from typing import ParamSpec, TypeVar

from cachetools import LRUCache, cached
from cachetools.keys import hashkey

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


def remembered(
    most: int, key: Callable[..., Hashable] = hashkey
) -> Callable[[Callable[Arguments, Result]], Callable[Arguments, Result]]:
    """A page sends many requests at once. The first does the work, and the others wait for it."""
    return cached(LRUCache(most), key, condition=Condition())
