"""People's own text: names, tokens, titles. Whatever passes here is safe to put on a terminal."""

import re
import unicodedata
from collections.abc import Sequence

from rich.cells import cell_len

from paytable.core.errors import BadSetup, quoted

NAME_CELLS = 16
TITLE_CELLS = 60

# Controls, line breaks, lone surrogates, and the marks that would reorder the rest of a row.
# Joiners stay, as Persian, Indic scripts and emoji need them.
_UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_CODE_POINTS_A_CELL = 6


def strip_unsafe(text: str) -> str:
    return _UNSAFE.sub("", text)


def check_text(text: str, what: str, most: int) -> str:
    """Return `text` if it shows as 1 to `most` terminal cells. Raises BadSetup otherwise."""
    if len(text) > most * _CODE_POINTS_A_CELL or cell_len(text) > most:
        raise BadSetup(f"the {what} {quoted(text)} is too long: the limit is {most} (a wide character counts as 2)")
    if _UNSAFE.search(text):
        raise BadSetup(f"the {what} {quoted(text)} holds a control character or a byte that is not text")
    if not cell_len("".join(text.split())):
        raise BadSetup(f"a {what} cannot be empty")
    return text


def check_name(name: str) -> str:
    return check_text(name, "name", NAME_CELLS)


def check_title(title: str) -> str:
    return check_text(title, "title", TITLE_CELLS)


def check_distinct(texts: Sequence[str], what: str) -> None:
    seen = set()
    for text in texts:
        looks = unicodedata.normalize("NFC", text.strip())
        if looks in seen:
            raise BadSetup(f"two seats have the {what} {quoted(text)}; each needs its own")
        seen.add(looks)


def free_token(name: str, taken: Sequence[str]) -> str:
    """The first one-cell letter of a name that nobody has, or else a digit."""
    letters = (letter for letter in unicodedata.normalize("NFC", name).upper() + "1234567" if letter.isalnum())
    return next(letter for letter in letters if cell_len(letter) == 1 and letter not in taken)
