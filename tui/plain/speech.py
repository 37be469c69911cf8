"""Text as it should be heard: words in place of symbols, and nothing that is only there to be looked at."""

import re

from paytable.core.text.checks import strip_unsafe
from paytable.session.words.text import Part, line, marked

_DRAWING = re.compile("[\u2500-\u259f]")
_PICTURES = re.compile("[\u2190-\u2bff]\ufe0f?")  # arrows, shapes and icons, each of which has its name beside it
_PUNCTUATION = str.maketrans({"“": '"', "”": '"', "\u2018": "'", "\u2019": "'", "…": "...", "\u2013": "-", "—": "-"})
_IN_WORDS = [
    (re.compile(pattern), words)
    for pattern, words in (
        (r"(?<![\d,.])1¢", "1 cent"),
        ("¢", " cents"),
        (r"\b(take|collect|rob|win|for|with) \+(?=\S*\d)", r"\1 "),
        (r"(?<=\d)\+(?![\w+])", " or more"),
        (r"(?<![\w+-])\+(?=[$€£¥]?\d)", "plus "),
        (r"(?<![\w+-])-(?=[$€£¥]\d|\d[\d,.]* cent)", "minus "),
        ("×die", " a dot"),
        ("×", " times "),
        (r" \+ ", " plus "),
        (r"(?<=[.!?:]) +· ", " "),
        (" +· ", ", "),
        (r" +(?=[,.:;](?: |$))", ""),
    )
]


class Said(str):
    """A line that is already as it should be heard."""

    __slots__ = ()


def spoken(part: Part) -> Said:
    """One line. Pawns are left out, as the name always follows. A name keeps its own symbols."""
    if isinstance(part, Said):
        return part
    names: list[str] = []
    text = ""
    for piece, roles in line(part):
        if "name-" in roles or isinstance(piece, Said):
            names.append(piece)
            text += "\0"
        elif "pawn-" not in roles:
            text += strip_unsafe(re.sub(r"\s", " ", piece))
    text = _PICTURES.sub("", text).translate(_PUNCTUATION)
    for pattern, words in _IN_WORDS:
        text = pattern.sub(words, text)
    text = "".join(piece + kept for piece, kept in zip(text.split("\0"), [*names, ""], strict=True))
    return Said(" ".join(_DRAWING.sub("", strip_unsafe(text)).split()))


def stopped(part: Part) -> Said:
    """As a sentence, so that a voice pauses after it."""
    text = spoken(part)
    return text if not text or text.rstrip('"')[-1:] in ".!?:" else Said(f"{text}.")


def sentences(part: Part) -> list[Said]:
    return [Said(each) for each in re.split(r"(?<=[.!?]) (?=[A-Z])", spoken(part)) if each]


def name(text: str) -> Said:
    """People's own text, which is not put into other words."""
    return spoken(marked("name-", text))
