"""Limits and checks that both games' editions share."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated, Any

from msgspec import Meta

from paytable.core.errors import BadSetup, BadValue

MAX_AMOUNT = 1_000_000_000

Amount = Annotated[int, Meta(ge=0, le=MAX_AMOUNT)]
Step = Annotated[int, Meta(ge=1, le=MAX_AMOUNT)]


@contextmanager
def at(*place: str | int) -> Iterator[None]:
    """Say where in the edition a fault found inside this block lies."""
    try:
        yield
    except BadSetup as error:
        raise BadValue(place, str(error)) from None


def about(text: str, **extra: Any) -> Meta:
    """The comment that a key gets in a printed edition, and hints for `tidy`."""
    return Meta(description=text, extra=extra or None)


def check_word(word: str, what: str) -> None:
    """Ids and shapes become part of a move's text, so they must be single words."""
    if not 0 < len(word) <= 40 or not all(letter.isalnum() or letter in "-_" for letter in word):
        raise BadSetup(f"{what} must be one word of up to 40 letters, digits, - or _")
