"""What a coach says about a choice."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Advice:
    move: str
    worth: float
    """What it adds to the seat's final score on average, in the game's money. Only differences have meaning."""
    reason: str
    chance: float | None = None
    """The probability that the reason states, if it states one."""
