"""Cards in a panel."""

from collections.abc import Sequence
from functools import lru_cache

from paytable.session.payday.finances import Held
from paytable.session.words.text import Line, line, marked
from paytable.tui.drawing.rows import fit, spread, width_of
from paytable.tui.drawing.wrapping import wrap


def slim_cards(tone: str, icon: str, cards: Sequence[Held], width: int) -> tuple[list[Line], set[int]]:
    """The rows, and which of them do not begin a card."""
    rows: list[Line] = []
    run_on: set[int] = set()
    for card in cards:
        start = len(rows)
        rows += _slim_card(tone, icon, card, width)
        run_on.update(range(start + 1, len(rows)))
    return rows, run_on


@lru_cache(maxsize=1024)
def _slim_card(tone: str, icon: str, card: Held, width: int) -> list[Line]:
    """A long title goes on below, and the amount follows its last word."""
    rows = [line(" ", row) for row in wrap(line(f"{icon} {card.title}"), width - 2, 2)]
    amount = f"{card.amount} "
    if width_of(rows[-1]) + 1 + width_of(amount) > width:
        narrower = [line(" ", row) for row in wrap(line(f"{icon} {card.title}"), width - 2 - width_of(amount), 2)]
        rows = narrower if len(narrower) == len(rows) + 1 else [*rows, ()]
    rows[-1] = spread(rows[-1], amount, width)
    return [marked(f"tile-{tone}", fit(row, width)) for row in rows]
