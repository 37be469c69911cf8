"""What the prompt shows: a question with its choices, or one beat of a turn."""

from collections.abc import Callable, Sequence
from typing import Literal

from msgspec import Struct

from paytable.core.engine.game import Event, Game
from paytable.session.words.art import Art
from paytable.session.words.pages import Sheet
from paytable.session.words.text import Line

SPACE = "space"

Kind = Literal["jackpot", "sale", "loan", "lead", "season", "haul", "robbery", "home", "knockout"]


class Choice(Struct, frozen=True):
    key: str
    """The key that takes it. SPACE is kept for choices that spend nothing."""
    label: str
    move: str
    """A move of the game; or, in an offer, the name of what to do."""
    detail: Line = ()
    """What it costs or gains."""
    space: int | None = None
    """Where on the board it leads."""
    note: Line = ()
    """More about it, shown while it is highlighted."""
    shorter: tuple[Line, ...] = ()
    """What may stand for the detail where that does not fit, longest first."""


class Scene(Struct, frozen=True, cache_hash=True):
    title: Line = ()
    text: Line = ()
    art: Art | None = None
    tone: str = "edge"
    """The role of its frame."""
    choices: tuple[Choice, ...] = ()
    highlighted: int | None = None
    """The choice that Enter takes."""
    amount: str = ""
    """The amount that Enter takes, where the arrows pick one."""
    foot: Line = ()
    progress: tuple[int, int] | None = None
    """In a replay: how many moves have been shown, of how many."""
    whole: bool = False
    """Whether all of it must show at once, even if the prompt has to grow."""
    prospects: tuple[tuple[int, int], ...] = ()
    """Spaces that the seat could end its turn on, with what it would gain or lose on each."""
    caption: Line = ()
    """To stand for the text wherever the card shows, if the text quotes the card's own words."""


class Stepper(Struct, frozen=True):
    """A choice among many amounts, from nothing upwards. It starts on the last."""

    moves: Sequence[str]
    label: Callable[[str], str]
    detail: Callable[[str], Line]


class Question(Struct, frozen=True):
    scene: Scene
    stepper: Stepper | None = None
    start: int | None = 0
    """The choice that the highlight starts on. With None, Enter does nothing."""


class BigMoment(Struct, frozen=True):
    """What makes a beat an occasion, which takes the stage."""

    kind: Kind
    seat: int
    """Whose moment it is."""
    title: str
    """A word or two, such as "Jackpot!"."""
    amount: int
    """The figure that counts up."""


class Transfer(Struct, frozen=True):
    """Coins that cross the board. Each end is a seat's pawn, or the name of a spot, such as "jackpot" or "vault-2"."""

    source: int | str
    target: int | str


class Beat(Struct, frozen=True):
    """One thing to take in: a roll, a move or a result."""

    seat: int | None
    heading: str
    text: Line
    art: Art | None = None
    length: float = 1.0
    """In beats, whose length depends on the pace."""
    logged: bool = True
    tumbling: int = 0
    """How many dice tumble before the art is shown."""
    walk: Sequence[int] = ()
    """The spaces that the seat's pawn crosses, from where it stands to where it lands."""
    sheet: Callable[[], Sheet] | None = None
    """Makes the figures that play stops for, such as a month's statement."""
    big: BigMoment | None = None
    transfer: Transfer | None = None
    caption: Line = ()
    """As a Scene's."""


class Cue(Struct, frozen=True):
    """A beat, as play comes to it."""

    beat: Beat
    event: Event
    move: int
    game: Game
    """As the event leaves it."""
