"""A card in a panel."""

from functools import lru_cache

from paytable.session.payday.finances import Held
from paytable.session.words.text import Line, marked
from paytable.tui.drawing.rows import spread


@lru_cache(maxsize=256)
def slim_card(tone: str, icon: str, card: Held, width: int) -> Line:
    return marked(f"tile-{tone}", spread(f" {icon} {card.title}", f"{card.amount} ", width))
