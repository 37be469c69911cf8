"""Remembering what has been worked out for an edition."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, Concatenate, ParamSpec, TypeVar

from paytable.core.payday.rules.edition import Edition

P = ParamSpec("P")
T = TypeVar("T")

_EDITIONS = 16


class _Key:
    """Compares by identity, since hashing an edition reads every card."""

    __slots__ = ("edition",)

    def __init__(self, edition: Edition) -> None:
        self.edition = edition


_key_by_value = lru_cache(maxsize=_EDITIONS)(_Key)  # a worker is sent a new, equal edition with each job
_keys: dict[int, tuple[Edition, _Key]] = {}


def _key(edition: Edition) -> _Key:
    known = _keys.get(id(edition))
    if known is None:
        if len(_keys) >= _EDITIONS:
            _keys.clear()
        known = _keys[id(edition)] = edition, _key_by_value(edition)  # holding the edition keeps its id from reuse
    return known[1]


def remembered(work_out: Callable[Concatenate[Edition, P], T], most: int) -> Callable[Concatenate[Edition, P], T]:
    """As `lru_cache`, for a function of an edition and of positional arguments that are quick to hash."""

    @lru_cache(maxsize=most)
    def by_key(key: _Key, *args: Any) -> T:
        return work_out(key.edition, *args)  # type: ignore[call-arg]

    return lambda edition, /, *args, **_: by_key(_key(edition), *args)
