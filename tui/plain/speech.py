"""Text as it should be heard: words in place of symbols, and nothing that is only there to be looked at."""

import re

from paytable.core.text.checks import strip_unsafe
from paytable.session.words.text import Part, line

_DRAWING = re.compile("[\u2500-\u259f]")
_PICTURES = re.compile("[\u2190-\u2bff]\ufe0f?")  # arrows, shapes and icons, each of which has its name beside it
_PUNCTUATION = str.maketrans({"“": '"', "”": '"', "\u2018": "'", "\u2019": "'", "…": "...", "\u2013": "-", "—": "-"})
_IN_WORDS = [
    (re.compile(pattern), words)
    for pattern, words in (
        (r"(?<![\d,.])1¢", "1 cent"),
        ("¢", " cents"),
        (r"(?<![\w+-])\+(?=[$€£¥]?\d)", "plus "),
        (r"(?<![\w+-])-(?=[$€£¥]\d|\d[\d,.]* cent)", "minus "),
        ("×", " times "),
        (r"(?<=[.!?:]) +· ", " "),
        (" +· ", ", "),
        (r" +(?=[,.:;](?: |$))", ""),
    )
]


def spoken(part: Part) -> str:
    """One line. Pawns are left out, as the name always follows. A name keeps its own symbols."""
    names: list[str] = []
    text = ""
    for piece, roles in line(part):
        if "name-" in roles:
            names.append(piece)
            text += "\0"
        elif "pawn-" not in roles:
            text += strip_unsafe(re.sub(r"\s", " ", piece))
    text = _PICTURES.sub("", text).translate(_PUNCTUATION)
    for pattern, words in _IN_WORDS:
        text = pattern.sub(words, text)
    text = "".join(piece + name for piece, name in zip(text.split("\0"), [*names, ""], strict=True))
    return " ".join(_DRAWING.sub("", strip_unsafe(text)).split())


def stopped(part: Part) -> str:
    """As a sentence, so that a voice pauses after it."""
    text = spoken(part)
    return text if not text or text.rstrip('"')[-1:] in ".!?:" else f"{text}."
