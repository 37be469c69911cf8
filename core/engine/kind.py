"""Everything that the shared plumbing needs to know about one of the games."""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from random import Random
from typing import Any

from msgspec import Struct

from paytable.core.engine.advice import Advice
from paytable.core.engine.game import Game
from paytable.core.engine.orders import StandingOrder

Policy = Callable[[Any, Random], str]
"""Picks a move for the seat to decide, leaving the game as it was."""


class GameAi(Struct, frozen=True):
    """A game's AI levels and coach."""

    policies: Mapping[str, Policy]
    advise: Callable[[Any, str | None], list[Advice]]
    """What each open choice is worth. Where there are too many to weigh, some, and the one named."""
    outlook: Callable[[Any], list[float]]
    """Each seat's expected final score."""
    costly: Callable[[Any], float]
    """The loss from which the tutor speaks up."""
    quick_luck: Callable[[Any, str], list[float] | None] = lambda _game, _move: None
    """What chance's move brings each seat against the average, where that needs no `outlook` of every outcome."""


class GameKind(Struct, frozen=True, dict=True):
    name: str
    title: str
    edition: type[Struct]
    check_edition: Callable[[Any], None]
    """Raises BadSetup for what the edition's types alone cannot rule out."""
    money_signs: tuple[str, ...]
    """What people may write beside an amount in an edition."""
    options: type[Struct]
    """Those that people choose."""
    start: Callable[[Any, int, Any], Game]
    """From an edition, the number of seats and the options."""
    load_ai: Callable[[], GameAi]
    """Not imported until it is wanted, as the first frame needs none of it."""
    orders: tuple[StandingOrder, ...] = ()
    edition_notes: Mapping[str, Sequence[str]] = {}
    """Further lines for a key's comment in a printed edition."""
    stored_options: type[Struct] | None = None
    """`options` with the data that a game keeps beside them, if there is any."""
    complete_options: Callable[[Any], Any] = lambda options: options
    """Fills in that data. Raises BadSetup for options that cannot go together."""
    stored_only_when_on: tuple[str, ...] = ()
    """Options that a set-up leaves out while they are off, so that versions without them can still read it."""

    @cached_property
    def ai(self) -> GameAi:
        return self.load_ai()
