"""What a coach says about a choice."""

from msgspec import Struct

LONGEST_REASON = 110
"""Characters: what the smallest screen shows whole."""


class Advice(Struct, frozen=True):
    move: str
    worth: float
    """What it adds to the seat's final score on average, in the game's money. Only differences have meaning."""
    reason: str
    chance: float | None = None
    """The probability that the reason states, if it states one."""
    spite: float = 0
    """Settles a tie in worth: how much the move does to the rivals who matter."""
    skips_a_bet: bool = False
    """Whether to gamble is a matter of taste, so such a move is never called a mistake."""

    @property
    def rank(self) -> tuple[float, float]:
        """Higher is better."""
        return self.worth, self.spite


def rounded(estimate: float) -> float:
    """To the two figures that an estimate deserves."""
    return float(f"{estimate:.2g}")
