"""Parses people's JSON within bounds, and says in plain words what is wrong with it."""

import json
import math
import re
from itertools import accumulate
from typing import Any

from paytable.core.errors import BadFile
from paytable.core.text.typos import typo

MAX_DEPTH = 16
MAX_CONTAINERS = 300_000
MAX_DIGITS = 100

_STRING = re.compile(r'"(?:[^"\\]++|\\.?)*+"?')
_LAST_WORD = re.compile(r"[\w.+\\-]*+\s*+\Z")

# By how the parser's own message starts.
_EXPECTED = {
    "Expecting ','": "expected a comma before this, or a closing ] or }",
    "Expecting ':'": "expected a colon after the key",
    "Expecting property name": 'expected a key in double quotes, such as "game"',
    "Expecting value": "expected text in double quotes, a number in plain digits, true, false, null, [ or {",
    "Extra data": "expected nothing more, as the record has ended; look for a stray } or a second record",
    "Invalid control": "expected a closing double quote; text cannot hold a line break or a tab",
    "Invalid \\": "a backslash in text must be doubled",
}


def parse_json(text: str) -> Any:
    check_nesting(text)
    try:
        return json.loads(text, parse_int=_whole_number, parse_float=_fraction, parse_constant=_fraction)
    except json.JSONDecodeError as error:
        raise typo(text, *_explain(text, error)) from None


def check_nesting(text: str) -> None:
    brackets = re.sub(r"[^\[\]{}]+", "", _STRING.sub("", text))
    if len(brackets) > 2 * MAX_CONTAINERS:
        raise BadFile(f"it holds more than the limit of {MAX_CONTAINERS:,} lists and objects")
    if max(accumulate(1 if bracket in "[{" else -1 for bracket in brackets), default=0) > MAX_DEPTH:
        raise BadFile(f"it is nested deeper than the limit of {MAX_DEPTH} levels")


def _explain(text: str, error: json.JSONDecodeError) -> tuple[int, str]:
    """Where to point, and what to say."""
    at, before = error.pos, text[: error.pos].rstrip()
    if text.startswith(("//", "/*", "#"), at):
        return at, "delete this comment; JSON allows none"
    if not before:
        return at, "expected the { that a game record starts with"
    if error.msg.startswith("Unterminated") or (_LAST_WORD.match(text, at) and error.msg != "Extra data"):
        return len(text.rstrip()), "the file is cut off here, or lacks a closing ] or }"
    if error.msg.startswith("Illegal trailing comma"):  # from Python 3.13, which points at the comma
        before, at = text[: at + 1], len(text) - len(text[at + 1 :].lstrip())
    if before.endswith(",") and text.startswith(("]", "}"), at):
        return len(before) - 1, f"delete this comma; JSON allows none before a closing {text[at]}"
    return at, next((plain for start, plain in _EXPECTED.items() if error.msg.startswith(start)), error.msg)


def _whole_number(digits: str) -> int:
    if len(digits) > MAX_DIGITS:
        raise BadFile(f"it holds a number longer than the limit of {MAX_DIGITS} digits")
    return int(digits)


def _fraction(digits: str) -> float:
    if not math.isfinite(number := float(digits)):
        raise BadFile(f"it holds {digits[:20]}, which is not a number that JSON can carry")
    return number
