"""Everything that the shared plumbing needs to know about one of the games."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from random import Random
from typing import Any

import msgspec

from paytable.core.engine.advice import Advice
from paytable.core.engine.game import Game
from paytable.core.engine.orders import StandingOrder

Policy = Callable[[Any, Random], str]
"""Picks a move for the seat to decide, leaving the game as it was."""


@dataclass(frozen=True)
class GameKind:
    name: str
    title: str
    edition: type[msgspec.Struct]
    check_edition: Callable[[Any], None]
    """Raises BadSetup for what the edition's types alone cannot rule out."""
    money_signs: tuple[str, ...]
    """What people may write beside an amount in an edition."""
    options: type[msgspec.Struct]
    start: Callable[[Any, int, Any], Game]
    """From an edition, the number of seats and the options."""
    policies: Mapping[str, Policy]
    advise: Callable[[Any, str | None], list[Advice]]
    """What each open choice is worth. Where there are too many to weigh, some, and the one named."""
    outlook: Callable[[Any], list[float]]
    """Each seat's expected final score."""
    costly: Callable[[Any], float]
    """The loss from which the tutor speaks up."""
    orders: tuple[StandingOrder, ...] = ()
