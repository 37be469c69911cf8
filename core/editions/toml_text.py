"""Parses people's TOML within bounds, and says in plain words what is wrong with it."""

import re
import tomllib
from typing import Any

from paytable.core.errors import BadFile
from paytable.core.text.typos import around, typo

_STRINGS_AND_COMMENTS = re.compile(r'"(?:[^"\\\n]|\\.)*+"|\'[^\'\n]*\'|#.*')
_MOST_DOTS = 16  # in one key; tomllib takes quadratic time over a long chain of them

_NUMBER = "expected a number in plain digits, such as 3500; anything else goes in double quotes"
_KEY = "expected a line such as key = value; a comment starts with #"
# By a pattern for the parser's own message.
_EXPECTED = {
    "Invalid value": 'expected a value: text in double quotes, such as "Our board", a number or a list',
    "Invalid statement": _KEY,
    "Expected '='": "expected = after the key, and a key is one word; a comment starts with #",
    "Expected newline": "expected the end of the line: one key to a line, no comma after it, and # before a comment",
    "Unclosed array": "expected a comma before this, or a ] to close the list",
    "Unclosed inline": "expected a comma before this, or a } to close the entry on the same line",
    "Invalid initial": "expected a key; an entry in { } stays on one line, with no comma before the }",
    "Expected ']": "expected the end of a heading such as [[mail]]; if this is an entry, look above for a stray ]",
    "Cannot|Duplicate": "this key is given twice; keep one",
    "Illegal char|Unterminated|Found invalid|Expected \"'": "expected a closing straight quote before the line ends",
    "Unescaped|Invalid hex|Escaped": "a backslash in text must be doubled",
    "Invalid date": _NUMBER,
}


def parse_toml(text: str) -> dict[str, Any]:
    bare = _STRINGS_AND_COMMENTS.sub('""', text)
    if any(part.count(".") > _MOST_DOTS for part in re.split(r"[=,\n]", bare)):
        raise BadFile("it is nested too deeply")
    try:
        # A fraction stays as it was typed, so that 3.000 is seen to be ambiguous and is not taken for 3.
        return tomllib.loads(text, parse_float=str)
    except tomllib.TOMLDecodeError as error:
        raise typo(text, *_explain(text, str(error))) from None
    except RecursionError:
        raise BadFile("it is nested too deeply") from None
    except ValueError:
        raise BadFile("it holds a number that is far too long") from None


def _explain(text: str, message: str) -> tuple[int, str]:
    """Where to point, and what to say. Before Python 3.14, tomllib gives the position only in its message."""
    expected = next((plain for start, plain in _EXPECTED.items() if re.match(start, message)), _KEY)
    position = re.search(r"\(at line (\d+), column (\d+)\)$", message)
    if not position:
        unclosed = message.startswith(("Unclosed array", "Invalid value")) and not text.rstrip().endswith("=")
        return len(text.rstrip()), "the file is cut off here, or lacks a closing ]" if unclosed else expected
    at = sum(len(line) + 1 for line in text.split("\n")[: int(position[1]) - 1]) + int(position[2]) - 1
    before, after = around(text, at)
    if message.startswith("Expected '='") and (split := re.search(r"= *\d+(,[\d,]+ *)$", before)):
        return at - len(split[1]), _NUMBER  # in { amount = 1,500 }, the parser took 500 for the next key
    if message.startswith("Invalid value") and re.match(r"[^\w\s\"'\[{]{1,2} ?\d", after):
        return at, _NUMBER
    runs_on = re.search(r"\d *$", before) and re.match(r"[,'.]\d|[^\s,=\]}]+\s*($|[,#\]}])", after)
    if runs_on and message.startswith(("Expected newline", "Unclosed inline")):
        return at, _NUMBER
    return at, expected
