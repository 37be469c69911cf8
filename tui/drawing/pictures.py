"""The pictures of days and cards, from styles/pictures. No file is read until one of its pictures is shown."""

from functools import cache, lru_cache
from typing import Any

import msgspec

from paytable.session.words.text import Line
from paytable.styles import PICTURES
from paytable.tui.drawing.sprites import sprite


def large(name: str) -> tuple[Line, ...]:
    """12 cells by 5."""
    return sprite(_file("large")[name])


def small(name: str) -> tuple[Line, ...]:
    """7 cells by 3. Only days have one."""
    return sprite(_file("small")[name])


def picture_of(kind: str, title: str, *, own: bool = False) -> str | None:
    """The name of the title's picture, or else its kind's. With `own`, titles that the kind borrows do not count."""
    entry = _entry(kind)
    titles = _titles(kind if own else entry.get("titles_of", kind))
    return titles.get(title) or entry.get("picture")


@lru_cache(maxsize=64)
def _entry(kind: str) -> dict[str, Any]:
    """A kind may be numbered, as "Season 2" is."""
    wanted = kind.lower().rstrip(" 0123456789")
    return next((entry for name, entry in _file("index").items() if name.lower() == wanted), {})


@lru_cache(maxsize=64)
def _titles(kind: str) -> dict[str, str]:
    return {title: picture for picture, titles in _entry(kind).get("titles", {}).items() for title in titles}


@cache
def _file(name: str) -> dict[str, Any]:
    return msgspec.toml.decode((PICTURES / f"{name}.toml").read_bytes(), type=dict)
