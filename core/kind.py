"""Everything that the shared plumbing needs to know about one of the games."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from random import Random
from typing import Any

import msgspec

from paytable.core.game import Game
from paytable.core.orders import StandingOrder

Policy = Callable[[Any, Random], str]
"""Picks a move for the seat to decide, leaving the game as it was."""


@dataclass(frozen=True)
class GameKind:
    name: str
    title: str
    edition: type[msgspec.Struct]
    check_edition: Callable[[Any], None]
    """Raises BadSetup for what the edition's types alone cannot rule out."""
    options: type[msgspec.Struct]
    start: Callable[[Any, int, Any], Game]
    """From an edition, the number of seats and the options."""
    policies: Mapping[str, Policy]
    orders: tuple[StandingOrder, ...] = ()
