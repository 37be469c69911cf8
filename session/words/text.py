"""Text as plain data. It is never parsed, so what people type cannot become markup.

A line is a row of spans, and a span is some text with its roles, such as "gain" or "name-2". A role says what the text
means. How that looks is for styles/roles.tcss to say. Where roles disagree, the later one wins.
"""

from collections.abc import Iterable
from functools import partial
from string import Formatter

Span = tuple[str, str]
Line = tuple[Span, ...]
Part = str | Line

NO_BREAK = "\u00a0"


def line(*parts: Part) -> Line:
    spans: Line = ()
    for part in parts:
        if part:
            spans += ((part, ""),) if isinstance(part, str) else part
    return spans


def marked(role: str, part: Part) -> Line:
    """Give a part a role, beneath any that it has."""
    if isinstance(part, str):
        return ((part, role),) if part else ()
    return tuple([(text, f"{role} {own}" if own else role) for text, own in part])


strong = partial(marked, "strong")
quiet = partial(marked, "quiet")
quote = partial(marked, "quote")
heading = partial(marked, "heading")
notice = partial(marked, "notice")
gain = partial(marked, "gain")
loss = partial(marked, "loss")
warning = partial(marked, "warning")


def say(template: str, *parts: Part) -> Line:
    """Fill each {} of a template, which is ours, with a part, which may be people's text."""
    first, *rest = template.split("{}")
    return line(first, *[piece for pair in zip(parts, rest, strict=True) for piece in pair])


def fill(template: str, **parts: Part) -> Line:
    """As `say`, for a template that names its parts, and need not use them all."""
    fields = Formatter().parse(template)
    return line(*[piece for text, name, _, _ in fields for piece in (text, parts[name] if name else "")])


def joined(parts: Iterable[Part], separator: Part = ", ", last: Part | None = None) -> Line:
    pieces = [piece for part in parts for piece in (separator, part)][1:]
    if last and len(pieces) > 1:
        pieces[-2] = last
    return line(*pieces)


def plain(part: Part) -> str:
    return part if isinstance(part, str) else "".join([text for text, _ in part])


def unbroken(part: Part) -> Line:
    """The same text, but never wrapped inside."""
    return tuple((text.replace(" ", NO_BREAK), roles) for text, roles in line(part))
