"""Checks plain data against msgspec types, and words the faults for people."""

import re
from typing import Any, TypeVar

import msgspec

from paytable.core.errors import BadSetup, BadValue, quoted

T = TypeVar("T")

_PLAIN_WORDS = {
    "Expected": "expected",
    "Object missing required field": "missing",
    "Object contains unknown field": "unknown key",
    "Invalid enum value": "unknown value",
    "`int | null`": "a whole number",
    "`str | null`": "text",
    "`object | str`": "a name or a table of keys",
    "`int`": "a whole number",
    "`float`": "a fraction",
    "`str`": "text",
    "`bool`": "true or false",
    "`array`": "a list",
    "`object`": "a table of keys",
    "`null`": "nothing",
    " >= ": " of at least ",
    " <= ": " of at most ",
    "of length of": "with a length of",
}
_LONGEST_FAULT = 200


def convert(data: object, shape: type[T]) -> T:
    """Return `data` as a `shape`, or raise BadSetup saying where it does not fit."""
    try:
        return msgspec.convert(data, shape)
    except UnicodeError:
        raise BadSetup("it holds text that is not valid Unicode") from None
    except msgspec.ValidationError as error:
        fault, _, path = str(error).partition(" - at `$")
        for jargon, plain in _PLAIN_WORDS.items():
            fault = fault.replace(jargon, plain)
        if len(fault) > _LONGEST_FAULT or not fault.isprintable():
            fault = quoted(fault, _LONGEST_FAULT)
        steps = re.findall(r"\.(\w+)|\[(\d+)\]", path)
        raise BadValue(tuple(key or int(index) for key, index in steps), fault) from None


def plain(value: msgspec.Struct) -> dict[str, Any]:
    """A struct as the JSON data that it would be read from."""
    data: dict[str, Any] = msgspec.json.decode(msgspec.json.encode(value))
    return data
