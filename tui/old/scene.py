"""What the prompt box shows: a question with its choices, or one beat of a turn."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from paytable.tui.old.art import Art
from paytable.tui.old.ink import Line, Part

SPACE = "space"


@dataclass(frozen=True)
class Choice:
    key: str
    """Textual's name for the key that takes it. SPACE is kept for choices that spend nothing."""
    label: str
    move: str
    detail: Line = field(default_factory=list)
    """What it costs or gains."""
    space: int | None = None
    """Where on the board it leads."""
    note: Line = field(default_factory=list)
    """More about it, shown under the log while it is highlighted."""


@dataclass(frozen=True)
class Stepper:
    """A choice among many amounts, from nothing upwards. It starts on the last."""

    moves: Sequence[str]
    label: Callable[[str], str]
    detail: Callable[[str], Line]


@dataclass(frozen=True)
class Scene:
    title: Line
    text: Line = field(default_factory=list)
    art: Art | None = None
    tone: str = "line"
    choices: Sequence[Choice] = ()
    """The highlight starts on the first."""
    stepper: Stepper | None = None
    enter: bool = True
    """Whether Enter takes the highlighted choice."""
    foot: Part = ""


@dataclass(frozen=True)
class Beat:
    """One thing to take in: a roll, a move or a result."""

    seat: int | None
    heading: str
    text: Line
    art: Art | None = None
    length: float = 1.0
    """In beats, whose length depends on the pace."""
    logged: bool = True
    settles: bool = True
    """Whether money has changed hands by now. False for the roll and the move."""
    tumbling: int = 0
    """How many dice tumble before the art is shown."""
    walk: Sequence[int] = ()
    """The spaces that the seat's pawn crosses, from where it stands to where it lands."""
    headline: bool = False
    """Whether it tells a change of score, and could stand for the whole move."""


@dataclass(frozen=True)
class Remark:
    """A line in the log that no move made, such as chat."""

    at: int
    """How many moves had been made."""
    text: Line
