"""A card: paper under a colored band, with its picture beside it. It widens until its whole title shows."""

from functools import lru_cache

from paytable.session.words.art import Card
from paytable.session.words.text import Line, joined, line, marked, strong
from paytable.tui.drawing import pictures
from paytable.tui.drawing.layout import to_height
from paytable.tui.drawing.rows import fit, spread, width_of
from paytable.tui.drawing.wrapping import wrap

_USUAL_WIDTH = 24
_LONGEST_BAND = 30
_FULL_HEIGHT = 5


def card_rows(card: Card, height: int, least: int = _USUAL_WIDTH) -> list[Line]:
    """With few rows the title moves up into the band, and a long one has the figures share a row."""
    height = min(height, _FULL_HEIGHT)
    figures = [line(label, " ", strong(figure)) for label, figure in card.figures]
    width = max([least - 2, *map(width_of, figures)])
    room = height - len(figures)
    if room == 1 and width_of(card.title) > _LONGEST_BAND:
        return _with_figures_in_a_row(card, joined(figures, "  "), height)
    width, title = _wrapped(card.title, width, max(1, room - 1))
    amounts = [spread(label, strong(figure), width) for label, figure in card.figures]
    if room == 1:
        has_room = width_of(card.title) + 2 <= width
        return _colored(card, [spread(card.title, card.icon * has_room, width)], amounts, width)
    return _colored(card, [spread(card.kind.upper(), card.icon, width)], to_height(title, room - 1) + amounts, width)


def card_picture(card: Card) -> list[Line]:
    """On the card's color, 14 cells by 5. Nothing, if its kind has no picture."""
    return _picture(name, card.tone) if (name := pictures.picture_of(card.kind, card.title)) else []


@lru_cache(maxsize=128)
def _picture(name: str, tone: str) -> list[Line]:
    return [marked(f"tile-{tone}", line(" ", row, " ")) for row in pictures.large(name)]


def _with_figures_in_a_row(card: Card, figures: Line, height: int) -> list[Line]:
    width, title = _wrapped(card.title, width_of(figures), height - 1)
    return _colored(card, to_height(title, height - 1), [figures], width)


def _wrapped(title: str, width: int, rows: int) -> tuple[int, list[Line]]:
    """The least width, from this one up, at which it takes no more than so many rows."""
    while len(wrapped := wrap(strong(title), width)) > rows:
        width += 1
    return width, list(wrapped)


def _colored(card: Card, band: list[Line], body: list[Line], width: int) -> list[Line]:
    rows = [*((row, f"strong tile-{card.tone}") for row in band), *((row, "paper") for row in body)]
    return [marked(roles, line(" ", fit(row, width), " ")) for row, roles in rows]
