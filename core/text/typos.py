"""Shows people where a file that they typed stops making sense, in one line."""

import re
import unicodedata

from paytable.core.errors import BadFile

_MARK = ">>>"
_SHOWN = 40  # characters on each side of the mark


def typo(text: str, at: int, expected: str) -> BadFile:
    """The fault at offset `at`. Marks left by pasting come before `expected`, as they are hard to notice."""
    before, after = around(text, at)
    left = ("..." if len(before) > _SHOWN else "") + before[-_SHOWN:].lstrip(" \t")
    right = after[:_SHOWN].rstrip(" \t") + ("..." if len(after) > _SHOWN else "")
    line = text.count("\n", 0, at) + 1
    shown = "".join(map(_visible, left + _MARK + right))
    return BadFile(f"line {line}, column {len(before) + 1}: {shown} : {_pasted(after) or expected}")


def around(text: str, at: int) -> tuple[str, str]:
    """The line that holds this offset, in two parts."""
    end = text.find("\n", at)
    return text[text.rfind("\n", 0, at) + 1 : at], text[at : end if end >= 0 else None]


def _pasted(rest: str) -> str | None:
    if rest.startswith(("```", "~~~")):
        return "this is a Markdown fence; delete the fences, and anything outside them"
    if re.match("[“”„‘’«»]", rest):
        return 'use straight quotes ("), not curly ones'
    if rest and rest[0] != "\t" and not rest[0].isprintable():
        name = unicodedata.name(rest[0], "control character").lower()
        return f"there is an invisible character here ({name}); delete it, or type an ordinary space"
    return None


def _visible(character: str) -> str:
    return " " if character == "\t" else character if character.isprintable() else f"<U+{ord(character):04X}>"
