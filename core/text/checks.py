"""People's own text: names, tokens, titles. Whatever passes here is safe to put on a terminal."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import combinations

from rich.cells import cell_len

from paytable.core.errors import BadSetup, quoted

NAME_CELLS = 16
TITLE_CELLS = 60

# Controls, line breaks, lone surrogates, and the marks that would reorder the rest of a row.
# Joiners stay, as Persian, Indic scripts and emoji need them.
_UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_CODE_POINTS_A_CELL = 6

# Unicode's Default_Ignorable_Code_Point property, which unicodedata does not offer.
_IGNORABLE = (
    "\u00ad\u034f\u061c\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200b-\u200f\u202a-\u202e\u2060-\u206f\u3164\ufe00-\ufe0f"
    "\ufeff\uffa0\ufff0-\ufff8\U0001bca0-\U0001bca3\U0001d173-\U0001d17a\U000e0000-\U000e0fff"
)
# Others that leave no ink: empty braille, fillers, annotation marks, hieroglyph controls and blanks, a null notehead.
_BLANK = "\u2800\u2d7f\u303f\ufff9-\ufffc\U00013430-\U00013442\U00016fe4\U0001d159"
# The flags of England, Scotland and Wales are a black flag and ignorable tags, and do look different.
_TAGGED_FLAGS = "|".join(
    "\U0001f3f4" + "".join(chr(0xE0000 + ord(letter)) for letter in f"{region}\x7f")
    for region in ("gbeng", "gbsct", "gbwls")
)
# A gap on some terminals and nothing on others, so there is no telling what a name with one looks like.
_HANGUL_FILLERS = re.compile("[\u3164\uffa0]")
_INVISIBLE = re.compile(f"(?P<flag>{_TAGGED_FLAGS})|[{_IGNORABLE}{_BLANK}]")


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


def check_new_name(name: str) -> str:
    """Stricter than `check_name`, which a stored name must always go on passing."""
    return check_visible(check_name(name), "name")


def check_visible(text: str, what: str) -> str:
    if not cell_len(appearance(text).replace(" ", "")):
        raise BadSetup(f"a {what} cannot be blank: {text!a} has nothing that shows")
    if _HANGUL_FILLERS.search(text):
        raise BadSetup(f"the {what} {text!a} holds an invisible filler; use a space")
    return text


def appearance(text: str) -> str:
    """Equal for texts that differ only in invisible characters, spacing, or how their accents are encoded."""
    shown = _INVISIBLE.sub(lambda found: found["flag"] or " " * cell_len(found[0]), text)
    return " ".join(unicodedata.normalize("NFC", shown).split())


def check_title(title: str) -> str:
    return check_text(title, "title", TITLE_CELLS)


def check_distinct(texts: Sequence[str], what: str) -> None:
    seen = set()
    for text in texts:
        looks = unicodedata.normalize("NFC", text.strip())
        if looks in seen:
            raise BadSetup(f"two seats have the {what} {quoted(text)}; each needs its own")
        seen.add(looks)


def check_look_distinct(texts: Sequence[str], what: str) -> None:
    """Stricter than `check_distinct`, which a stored game must always go on passing."""
    for one, other in combinations(texts, 2):
        if appearance(one) == appearance(other):
            raise BadSetup(f"two seats have a {what} that looks like {quoted(appearance(one))}; each needs its own")


def free_token(name: str, taken: Sequence[str]) -> str:
    """The first one-cell letter of a name that nobody has, or else a digit."""
    letters = (letter for letter in appearance(name).upper() + "1234567" if letter.isalnum())
    return next(letter for letter in letters if cell_len(letter) == 1 and letter not in taken)
