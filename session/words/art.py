"""The small pictures beside a prompt."""

from msgspec import Struct

from paytable.session.words.text import Line


class Dice(Struct, frozen=True):
    faces: tuple[int, ...]
    """0 is a die that has yet to be thrown."""


class Card(Struct, frozen=True):
    tone: str
    """The family of days or cards that it belongs to, such as "deal"."""
    kind: str
    icon: str
    title: str
    figures: tuple[tuple[str, str], ...] = ()


class Slip(Struct, frozen=True):
    """Numbered steps, each with its figure."""

    title: str
    steps: tuple[tuple[Line, Line], ...]


class Coins(Struct, frozen=True):
    source: Line
    count: int
    change: Line


Art = Dice | Card | Slip | Coins
