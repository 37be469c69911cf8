"""Parses people's TOML within bounds, and finds the line that a value came from."""

import re
import tomllib
from typing import Any

from paytable.core.errors import BadFile, Place

_STRINGS_AND_COMMENTS = re.compile(r'"(?:[^"\\\n]|\\.)*+"|\'[^\'\n]*\'|#.*')
_MOST_DOTS = 16  # in one key; tomllib takes quadratic time over a long chain of them


def parse_toml(text: str) -> dict[str, Any]:
    bare = _STRINGS_AND_COMMENTS.sub('""', text)
    if any(part.count(".") > _MOST_DOTS for part in re.split(r"[=,\n]", bare)):
        raise BadFile("it is nested too deeply")
    try:
        # A fraction stays as it was typed, so that 3.000 is seen to be ambiguous and is not taken for 3.
        return tomllib.loads(text, parse_float=str)
    except tomllib.TOMLDecodeError as error:
        advice = "; use straight quotes, not curly ones" if any(mark in bare for mark in "“”‘’") else ""
        raise BadFile(f"it is not valid TOML: {str(error)[:200]}{advice}") from None
    except RecursionError:
        raise BadFile("it is nested too deeply") from None
    except ValueError:
        raise BadFile("it holds a number that is far too long") from None


def line_of(place: Place, text: str) -> int | None:
    """tomllib keeps no positions, so this finds the key, then its entry, then the key within that."""
    text = _STRINGS_AND_COMMENTS.sub(lambda found: "" if found[0][0] == "#" else found[0].replace("{", " "), text)
    if not place:
        return None
    key = _key_pattern(str(place[0]))
    tables = [found.end() for found in re.finditer(rf"(?im)^[ \t]*\[\[ *{key} *\]\]", text)]
    start = _assignment(place[0], text)
    if not tables and not start:
        return None
    at = tables[0] if tables or not start else start.end()
    if len(place) > 1 and isinstance(index := place[1], int):
        entries = tables or [found.start() + at for found in re.finditer(r"\{", text[at:])]
        at = entries[index] if index < len(entries) else at
        inner = tables and len(place) > 2 and _assignment(place[2], text[at:])
        if inner:
            at += inner.end()
    return text.count("\n", 0, at) + 1


def _assignment(key: str | int, text: str) -> re.Match[str] | None:
    return re.search(rf"(?im)^[ \t]*{_key_pattern(str(key))}[ \t]*=", text)


def _key_pattern(key: str) -> str:
    return "[\"']?" + "[-_ ]?".join(map(re.escape, re.split(r"[-_ ]", key[:60]))) + "[\"']?"
