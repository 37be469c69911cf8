"""How a game's seats and sums are written."""

from collections.abc import Sequence

from paytable.core.ai.bot import LEVELS
from paytable.core.engine.advice import rounded
from paytable.core.records.history import History
from paytable.core.records.setup import Seat
from paytable.tui.old.ink import NO_BREAK, Line, Span, joined, line

AI_PLAYERS = {level: f"{level.title()} AI" for level in LEVELS}
_SUFFIXES = ("K", "M", "B", "T")


def color_of(seats: Sequence[Seat], seat: int) -> str:
    return f"seat{seat if seats[seat].color is None else seats[seat].color}"


class Cast:
    def __init__(self, history: History, *, ascii_only: bool = False) -> None:
        self.history = history
        self.ascii_only = ascii_only

    def color(self, seat: int) -> str:
        return color_of(self.history.setup.seats, seat)

    def name(self, seat: int) -> Span:
        return self.history.setup.seats[seat].name, f"bold {self.color(seat)}"

    def names(self, seats: list[int] | tuple[int, ...]) -> Line:
        return joined(map(self.name, seats), ", ", " and ")

    def pawn(self, seat: int, *, wide: bool = False) -> Span:
        token = self._token(seat)
        return f" {token} " if wide else token, f"bold ground on:{self.color(seat)}"

    def pawns(self, seats: list[int], room: int) -> Line:
        """As large as there is room for."""
        return [self.pawn(seat, wide=3 * len(seats) <= room) for seat in seats]

    def badge(self, seat: int) -> Line:
        return line(self.pawn(seat), " ", self.name(seat))

    def scoreline(self, scores: Sequence[int]) -> Line:
        """Every seat with its score, in a row that wraps only between seats."""
        entries = (line(self.badge(seat), " ", self.sum(score, 11)) for seat, score in enumerate(scores))
        return joined(([(text.replace(" ", NO_BREAK), style) for text, style in entry] for entry in entries), "   ")

    def money(self, amount: int, most: int = 24) -> str:
        """Exact if it fits in `most` cells, and otherwise rounded, as in $1.2M."""
        exact = self.history.game.money(amount)
        digits = f"{abs(amount):,}"
        if len(exact) <= most or "," not in digits:
            return exact
        thousands = digits.count(",")
        if thousands > len(_SUFFIXES):
            return exact.replace(digits, f"{abs(amount):.1e}".replace("+", ""))
        figure = abs(amount) * 10 // 1000**thousands
        tenths = f".{figure % 10}" if figure < 1000 else ""
        return exact.replace(digits, f"{figure // 10}{tenths}{_SUFFIXES[thousands - 1]}")

    def sum(self, amount: int, most: int = 24) -> Span:
        return self.money(amount, most), "bold loss" if amount < 0 else "bold"

    def signed(self, amount: int, most: int = 24) -> Span:
        if not amount:
            return self.money(0), "muted"
        return f"{'+' if amount > 0 else '-'}{self.money(abs(amount), most - 1)}", "gain" if amount > 0 else "loss"

    def estimate(self, amount: float, *, signed: bool = True) -> Span:
        """Rounded, but to a tenth where it is small."""
        size = rounded(abs(amount)) if abs(amount) >= 10 else abs(amount)
        text = (
            self.money(round(size), 12) if size >= 10 else self.money(0).replace("0", f"{size:.1f}".removesuffix(".0"))
        )
        if round(size, 1) == 0:
            return text, "muted"
        if not signed:
            return text, "bold loss"
        return (f"+{text}", "bold gain") if amount > 0 else (f"-{text}", "bold loss")

    def _token(self, seat: int) -> str:
        tokens = [each.token for each in self.history.setup.seats]
        if tokens[seat].isascii() or not self.ascii_only:
            return tokens[seat]
        spare = [digit for digit in "1234567890abc" if digit not in tokens]
        return spare[seat]
