"""Sums of money, in one game's currency."""

from collections.abc import Callable

from paytable.core.engine.advice import rounded
from paytable.session.words.text import Line, gain, loss, quiet, strong, warning

_SUFFIXES = ("K", "M", "B", "T")


class Money:
    """`most` is how many cells a sum may take. One that needs more is rounded, as in $1.2M."""

    def __init__(self, exact: Callable[[int], str]) -> None:
        self._exact = exact

    def __call__(self, amount: int, most: int = 24) -> str:
        exact = self._exact(amount)
        digits = f"{abs(amount):,}"
        if len(exact) <= most or "," not in digits:
            return exact
        thousands = digits.count(",")
        if thousands > len(_SUFFIXES):
            return exact.replace(digits, f"{abs(amount):.1e}".replace("+", ""))
        figure = abs(amount) * 10 // 1000**thousands
        tenths = f".{figure % 10}" if figure < 1000 else ""
        return exact.replace(digits, f"{figure // 10}{tenths}{_SUFFIXES[thousands - 1]}")

    def brief(self, amount: int) -> str:
        """Its size in four cells, with no currency, as in 950, 6.5K or 14K."""
        size = abs(amount)
        thousands = (len(str(size)) - 1) // 3
        if not thousands:
            return str(size)
        if thousands > len(_SUFFIXES):
            return f"{size:.0e}".replace("+", "")
        whole, tenths = divmod(size * 10 // 1000**thousands, 10)
        return f"{whole}{f'.{tenths}' if tenths and whole < 10 else ''}{_SUFFIXES[thousands - 1]}"

    def total(self, amount: int, most: int = 24) -> Line:
        return (warning if amount < 0 else strong)(self(amount, most))

    def change(self, amount: int, most: int = 24) -> Line:
        if not amount:
            return quiet(self(0))
        size = self(abs(amount), most - 1)
        return gain(f"+{size}") if amount > 0 else loss(f"-{size}")

    def estimate(self, amount: float, *, signed: bool = True) -> Line:
        """Rounded, but to a tenth where it is small."""
        size = rounded(abs(amount)) if abs(amount) >= 10 else abs(amount)
        text = self(round(size), 12) if size >= 10 else self(0).replace("0", f"{size:.1f}".removesuffix(".0"))
        if round(size, 1) == 0:
            return quiet(text)
        if not signed:
            return warning(text)
        return strong(gain(f"+{text}")) if amount > 0 else warning(f"-{text}")
