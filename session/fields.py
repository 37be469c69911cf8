"""The fields of a form that offer a few values, as plain data."""

from collections.abc import Iterable, Mapping
from typing import Any

from msgspec import Struct

ON_OFF = {False: "Off", True: "On"}


class Field(Struct, frozen=True):
    title: str
    labels: Mapping[Any, str]
    """The values on offer, in order, each with its words."""
    value: Any
    """The one that it starts with."""
    advice: str = ""


def as_written(values: Iterable[Any]) -> dict[Any, str]:
    return {value: str(value) for value in values}
