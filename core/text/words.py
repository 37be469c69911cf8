"""Small pieces of English that the screens and the commands share."""

from collections.abc import Mapping, Sequence
from typing import Any


def count(number: int, thing: str) -> str:
    return f"{number:,} {thing}{'' if number == 1 else 's'}"


def sentence(message: object) -> str:
    """An error's message, which is worded to follow "Error: ", as a sentence of its own."""
    text = str(message)
    return text[:1].upper() + text[1:] + ("" if text.endswith((".", "?")) else ".")


def listed(words: Sequence[str]) -> str:
    """Such as "a, b and c"."""
    return " and ".join(filter(None, (", ".join(words[:-1]), *words[-1:])))


def option_words(options: Mapping[str, Any]) -> list[str]:
    """The options in force, such as "3 months" or "Two dice". Data that is kept beside them is left out."""
    return [_option_word(name, value) for name, value in options.items() if value and isinstance(value, int)]


def _option_word(name: str, value: int) -> str:
    if value is True:
        return name.replace("_", " ").capitalize()
    return f"{value}-month seasons" if name == "season" else count(value, name.removesuffix("s"))


def duration(seconds: int) -> str:
    """In the largest unit that keeps it whole."""
    size, unit = next(each for each in ((3600, "hour"), (60, "minute"), (1, "second")) if seconds % each[0] == 0)
    return count(seconds // size, unit)
