"""What each seat did in a game, as far as it is worth an award."""

from collections import defaultdict

from msgspec import Struct

from paytable.session.words.text import Line


class Honor(Struct, frozen=True):
    """A kind of award. Its title is no superlative, as the winner may have done still better."""

    icon: str
    title: str
    weight: float
    """How much it is worth having, from 0 to 1."""


class Feat(Struct, frozen=True):
    size: float
    """To compare with the other seats' feats of the same kind."""
    deed: Line
    """What the seat did, to follow its name."""


class Feats:
    """Keeps each seat's greatest of each kind. One of no size is none."""

    def __init__(self) -> None:
        self.by_honor: defaultdict[Honor, dict[int, Feat]] = defaultdict(dict)

    def enter(self, honor: Honor, seat: int, size: float, deed: Line) -> None:
        entered = self.by_honor[honor]
        if size > (entered[seat].size if seat in entered else 0):
            entered[seat] = Feat(size, deed)


def counted(number: int, thing: str) -> str:
    return f"{number:,} {thing}{'s' * (number != 1)}"


def times(number: int) -> str:
    return {1: "once", 2: "twice"}.get(number, f"{number:,} times")
