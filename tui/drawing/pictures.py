"""The pictures of days and cards, from styles/pictures. No file is read until one of its pictures is shown."""

import tomllib
from functools import cache
from typing import Any

from paytable.session.words.text import Line
from paytable.styles import PICTURES
from paytable.tui.drawing.sprites import sprite


def large(name: str) -> tuple[Line, ...]:
    """12 cells by 5."""
    return sprite(_file("large")[name])


def small(name: str) -> tuple[Line, ...]:
    """Up to 8 cells by 3. Only days have one."""
    return sprite(_file("small")[name])


def picture_of(kind: str, title: str) -> str | None:
    """The name of the title's own picture, or else its kind's. A kind may be numbered, as "Season 2" is."""
    return _pictures(kind).get(title) or _pictures(kind).get("")


@cache
def _pictures(kind: str) -> dict[str, str]:
    index = {name.lower(): entry for name, entry in _file("index").items()}
    if not (entry := index.get(kind.lower().rstrip(" 0123456789"))):
        return {}
    titles = index[entry.get("titles_of", kind).lower()].get("titles", {}) if len(entry) > 1 else {}
    return {"": entry["picture"]} | {title: picture for picture, each in titles.items() for title in each}


@cache
def _file(name: str) -> dict[str, Any]:
    return tomllib.loads((PICTURES / f"{name}.toml").read_text("utf-8"))
