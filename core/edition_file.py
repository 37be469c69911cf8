"""Editions as TOML files: reading people's own, and writing one for them to start from."""

import json
import re
import textwrap
import tomllib
from pathlib import Path
from typing import Any

from msgspec import inspect

from paytable.core.editions import load_edition
from paytable.core.editions.tidy import letters_of
from paytable.core.errors import BadFile, BadSetup, BadValue, Place, unknown
from paytable.core.kind import GameKind
from paytable.core.registry import GAMES
from paytable.core.schema import plain
from paytable.core.textfile import read_text

MAX_BYTES = 256 * 1024

_STRINGS_AND_COMMENTS = re.compile(r'"(?:[^"\\\n]|\\.)*+"|\'[^\'\n]*\'|#.*')
_MOST_DOTS = 16  # in one key; tomllib takes quadratic time over a long chain of them


def read_edition(path: Path) -> dict[str, Any]:
    """The checked edition as plain data. Raises BadFile, saying where in the file the fault is."""
    try:
        return parse_edition(read_text(path, MAX_BYTES), path.stem)
    except BadFile as error:
        raise BadFile(f"{path}: {error}") from None


def parse_edition(text: str, default_name: str) -> dict[str, Any]:
    data = _parse_toml(text)
    keys = {letters_of(key): value for key, value in data.items()}
    try:
        if "game" not in keys:
            raise BadSetup(f"it must say which game it is for: add game = {' or '.join(map(json.dumps, GAMES))}")
        game = letters_of(str(keys["game"]))
        if game not in GAMES:
            raise BadValue(("game",), unknown("game", keys["game"], GAMES))
        return plain(load_edition(GAMES[game], data if "name" in keys else {"name": default_name, **data}))
    except BadValue as error:
        number = _line_of((*error.place, *filter(None, [error.key])), text)
        raise BadFile(f"line {number}: " * bool(number) + error.located) from None
    except BadSetup as error:
        raise BadFile(str(error)) from None


def format_edition(kind: GameKind, edition: dict[str, Any]) -> str:
    """With a comment on every key, and the optional ones too."""
    shape = inspect.type_info(kind.edition)
    assert isinstance(shape, inspect.StructType)
    lines = [f"# A {kind.title} edition. Change what you like, then try it with `paytable edition check FILE`."]
    for field in shape.fields:
        assert isinstance(field.type, inspect.Metadata)
        about = (field.type.extra_json_schema or {})["description"]
        lines += ["", *(f"# {row}" for paragraph in about.splitlines() for row in textwrap.wrap(paragraph, 100))]
        value = edition.get(field.name, field.default)
        lines.append(f"{field.name} = {_toml(value)}" if value != () else f"# {field.name} = []")
    return "\n".join(lines) + "\n"


def _toml(value: Any) -> str:
    if isinstance(value, dict):
        return "{ " + ", ".join(f"{key} = {_toml(each)}" for key, each in value.items()) + " }"
    if isinstance(value, list) and value and isinstance(value[0], dict):
        return "[\n" + "".join(f"  {_toml(each)},\n" for each in value) + "]"
    return json.dumps(value, ensure_ascii=False)


def _parse_toml(text: str) -> dict[str, Any]:
    bare = _STRINGS_AND_COMMENTS.sub('""', text)
    if any(part.count(".") > _MOST_DOTS for part in re.split(r"[=,\n]", bare)):
        raise BadFile("it is nested too deeply")
    try:
        # A fraction stays as it was typed, so that 3.000 is seen to be ambiguous and is not taken for 3.
        return tomllib.loads(text, parse_float=str)
    except tomllib.TOMLDecodeError as error:
        advice = "; use straight quotes, not curly ones" * any(mark in bare for mark in "“”‘’")
        raise BadFile(f"it is not valid TOML: {str(error)[:200]}{advice}") from None
    except RecursionError:
        raise BadFile("it is nested too deeply") from None
    except ValueError:
        raise BadFile("it holds a number that is far too long") from None


def _line_of(place: Place, text: str) -> int | None:
    """tomllib keeps no positions, so this finds the key, then its entry, then the key within that."""
    text = _STRINGS_AND_COMMENTS.sub(lambda found: found[0].replace("{", " ") * (found[0][0] != "#"), text)
    if not place:
        return None
    key = _key_pattern(str(place[0]))
    tables = [found.end() for found in re.finditer(rf"(?im)^[ \t]*\[\[ *{key} *\]\]", text)]
    start = re.search(rf"(?im)^[ \t]*{key}[ \t]*=", text)
    if not tables and not start:
        return None
    at = tables[0] if tables or not start else start.end()
    if len(place) > 1 and isinstance(index := place[1], int):
        entries = tables or [found.start() + at for found in re.finditer(r"\{", text[at:])]
        at = entries[index] if index < len(entries) else at
        if (
            tables
            and len(place) > 2
            and (inner := re.search(rf"(?im)^[ \t]*{_key_pattern(str(place[2]))}[ \t]*=", text[at:]))
        ):
            at += inner.end()
    return text.count("\n", 0, at) + 1


def _key_pattern(key: str) -> str:
    return "[\"']?" + "[-_ ]?".join(map(re.escape, re.split(r"[-_ ]", key[:60]))) + "[\"']?"
