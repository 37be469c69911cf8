"""Boards and decks as data. The built-in editions are the TOML files beside this one."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

import msgspec

from paytable.core.editions.tidy import letters_of, tidy
from paytable.core.engine.kind import GameKind
from paytable.core.errors import BadSetup, BadValue, quoted, unknown
from paytable.core.text.schema import convert

STANDARD = "standard"
YIELDING_NAMES = ("classic",)
"""Built-in names that came after people could have used them. An edition of one's own keeps such a name."""


def full_name(game: str, built_in: str) -> str:
    """What a built-in edition can always be called, whoever else has its short name."""
    return f"{game}-{built_in}"


@cache
def built_in_files(game: str) -> dict[str, Path]:
    """A game's built-in editions by name, the standard one first."""
    files = {path.stem.removeprefix(f"{game}-"): path for path in Path(__file__).parent.glob(f"{game}-*.toml")}
    return dict(sorted(files.items(), key=lambda item: (item[0] != STANDARD, item[0])))


_loaded: dict[Path, Any] = {}


def load_edition(kind: GameKind, edition: str | Mapping[str, Any]) -> Any:
    """A checked edition, from a built-in name (never a path) or the keys of an edition file."""
    if not isinstance(edition, str):
        return _checked(kind, edition)
    files = built_in_files(kind.name)
    if edition not in files:
        raise BadSetup(unknown(f"{kind.title} edition", edition, files))
    path = files[edition]
    if path not in _loaded:
        _loaded[path] = _checked(kind, msgspec.toml.decode(path.read_bytes()))
    return _loaded[path]


def _checked(kind: GameKind, data: Mapping[str, Any]) -> Any:
    keys = {letters_of(str(key)): value for key, value in data.items()} if isinstance(data, Mapping) else {}
    if letters_of(str(keys.get("game", kind.name))) != kind.name:
        raise BadSetup(f"edition: it is for the game {quoted(keys['game'])}, not {kind.name!r}")
    try:
        edition = convert(tidy(data, kind.edition, (str(keys.get("currency", "")), *kind.money_signs)), kind.edition)
        kind.check_edition(edition)
    except BadValue as error:
        raise BadValue(error.place, error.fault, "edition") from None
    return edition
