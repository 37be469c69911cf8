"""Standing orders: answers that a person gives once, instead of at every prompt."""

from collections.abc import Callable, Mapping
from typing import Any

from msgspec import Struct

from paytable.core.engine.game import ONLY_ROLL, ROLL, Game

ASK = "ask"
ALWAYS = "always"
NEVER = "never"
AWAY = "away"
"""As ALWAYS while the person is not at the table, and ASK while they are."""


class StandingOrder(Struct, frozen=True):
    key: str
    title: str
    about: str
    answer: Callable[[Any, str], str | None]
    """The move for ALWAYS or NEVER, or None where the open prompt is not this order's business."""
    settings: tuple[str, ...] = (ASK, ALWAYS, AWAY)
    offered: Callable[[Mapping[str, Any], Mapping[str, Any]], bool] = lambda _edition, _options: True
    """Whether a game with this stored edition and these options can ask what it answers."""


def _roll(game: Game, _setting: str) -> str | None:
    return ROLL if game.choices == ONLY_ROLL else None


ROLL_FOR_ME = StandingOrder("roll", "Roll for me", "Throws your dice, and stops only for real choices.", _roll)


def in_force(orders: Mapping[str, str], order: StandingOrder, *, present: bool) -> str:
    """A person's setting for one order, as it applies right now."""
    setting = orders.get(order.key, ASK)
    if setting == AWAY:
        return ASK if present else ALWAYS
    return setting
