"""What can go wrong. Each message is a sentence that a player can act on."""

from collections.abc import Iterable


class PaytableError(Exception):
    """A mistake or mishap to report in one message, without a traceback."""


class BadSetup(PaytableError, ValueError):
    """The game, options, seats or edition asked for cannot be played."""


Place = tuple[str | int, ...]
"""Keys and list indexes, from the top of some data down."""


class BadValue(BadSetup):
    """A fault at a known place in an edition, a record or some settings."""

    def __init__(self, place: Place, fault: str, within: str = "") -> None:
        """`within` names the data."""
        super().__init__(place, fault, within)
        self.place, self.fault, self._within = place, fault, within

    @property
    def located(self) -> str:
        """As people count: "mail, entry 4, amount: ..."."""
        where = ", ".join(f"entry {step + 1}" if isinstance(step, int) else step for step in self.place)
        return f"{where}: {self.fault}" if where else self.fault

    def __str__(self) -> str:
        return f"{self._within}: {self.located}" if self._within else self.located


class BadFile(PaytableError, ValueError):
    """A record or edition file cannot be read or written."""


class IllegalMove(PaytableError, ValueError):
    """The rules do not allow this move now. The game is unchanged."""


class MalformedMove(IllegalMove):
    """The text is not a move of this game at any time."""


def quoted(value: object, most: int = 40) -> str:
    """Show outside input in a message: short, and with control characters spelled out."""
    text = str(value)
    return repr(text if len(text) <= most else text[:most] + "...")


def unknown(what: str, given: object, known: Iterable[str]) -> str:
    """Say that `given` is no known `what`, suggesting the nearest."""
    import difflib

    names = list(known)
    nearest = difflib.get_close_matches(str(given)[:40].lower(), names, n=1)
    advice = f"did you mean {nearest[0]!r}?" if nearest else f"choose from {', '.join(names)}"
    return f"unknown {what} {quoted(given)}; {advice}"
