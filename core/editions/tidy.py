"""Reads an edition as people type it: "Yard Sale" for "yard-sale", "$3,500" or 3500.0 for 3500."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any

from msgspec import inspect

from paytable.core.errors import BadValue, Place, quoted, unknown

# Thousands set off by commas, spaces or the like; or by points, where that cannot be taken for a fraction.
_WHOLE = re.compile(
    r"(?P<digits>\d+|[1-9]\d{0,2}(?:[, _']\d{3})+|[1-9]\d?(?:,\d\d)+,\d{3})(?:\.0{1,2}|\.0{4,})?"
    r"|(?P<pointed>[1-9]\d{0,2}(?:(?:\.\d{3}){2,}|(?:[. ]\d{3})+(?=,))|\d+(?=,0))(?:,0{1,2})?",
    re.ASCII,
)
_LONGEST_NUMBER = 40


def tidy(data: Any, shape: type, signs: Sequence[str]) -> Any:
    """`data` with keys, kinds and amounts as `shape` spells them. `signs` may stand before or after an amount.

    Raises BadValue for what it cannot be sure of. Faults of type and range are left for msgspec to find.
    """
    return _tidy(data, _type_info(shape), signs, ())


@cache
def _type_info(shape: type) -> inspect.Type:
    return inspect.type_info(shape)


def _tidy(value: Any, shape: inspect.Type, signs: Sequence[str], place: Place) -> Any:
    match shape, value:
        case inspect.Metadata(extra={"usual": usual}), str():
            return _spelled(value, usual) or value
        case inspect.Metadata(), _:
            return _tidy(value, shape.type, (shape.extra or {}).get("signs", signs), place)
        case inspect.StructType(), Mapping():
            return _tidy_keys(value, shape, signs, place)
        case inspect.VarTupleType(), list() | tuple():
            return [_tidy(item, shape.item_type, signs, (*place, index)) for index, item in enumerate(value)]
        case inspect.TupleType(), list() | tuple():
            return [_tidy(item, shape.item_types[0], signs, (*place, index)) for index, item in enumerate(value)]
        case inspect.LiteralType(), str():
            known = list(map(str, shape.values))
            if spelled := _spelled(value, known):
                return spelled
            raise BadValue(place, unknown(str(place[-1]), value, known))
        case inspect.IntType(), str() | float():
            return _whole_number(str(value), signs, place)
    return value


def _tidy_keys(data: Mapping[Any, Any], shape: inspect.StructType, signs: Sequence[str], place: Place) -> Any:
    fields, tidied = {field.name: field.type for field in shape.fields}, {}
    for key, value in data.items():
        name = key if key in fields else _spelled(str(key), list(fields))
        if name is None:
            raise BadValue(place, unknown("key", key, fields))
        if name in tidied:
            raise BadValue((*place, name), "it is given twice")
        tidied[name] = _tidy(value, fields[name], signs, (*place, name))
    return tidied


def _spelled(word: str, known: Sequence[str]) -> str | None:
    """The known word that differs only in case, spaces and punctuation."""
    return word if word in known else next((each for each in known if letters_of(each) == letters_of(word)), None)


def letters_of(word: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", word[:100]).casefold()))


def _whole_number(typed: str, signs: Sequence[str], place: Place) -> int:
    text = unicodedata.normalize("NFKC", typed[: _LONGEST_NUMBER + 1]).replace("’", "'").replace("−", "-").strip()
    for sign in filter(None, signs):
        text = text if _WHOLE.fullmatch(text) else _without(unicodedata.normalize("NFKC", sign), text)
    negative, text = text.strip().startswith("-"), text.strip().removeprefix("-").removeprefix("+").strip()
    if len(typed) <= _LONGEST_NUMBER and not _has_raised_digit(typed) and (number := _WHOLE.fullmatch(text)):
        return int(re.sub(r"\D", "", number["digits"] or number["pointed"])) * (-1 if negative else 1)
    if re.fullmatch(r"\d{1,3}\.\d{3}", text):
        plain = text.replace(".", "")
        raise BadValue(
            place, f"{quoted(typed)} is ambiguous: it could be {plain} or {float(text):g}; write it with no point"
        )
    raise BadValue(place, f"{quoted(typed)} is not a whole number; write digits, such as 3500")


def _without(sign: str, text: str) -> str:
    """A sign counts only before or after all the digits: "3$50" is not 350."""
    return re.sub(rf"^(\D*?){re.escape(sign)}|{re.escape(sign)}(?=\D*$)", r"\1", text, count=1)


def _has_raised_digit(typed: str) -> bool:
    """A power, a footnote or the like beside other digits: normalizing would turn "10³" into 103."""
    digits = list(filter(str.isnumeric, typed))
    return len(digits) > 1 and not all(map(str.isdecimal, digits))
