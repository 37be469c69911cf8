"""All that a game screen shows at one instant. The parts compare by value, so a widget can tell that it has no news."""

from collections.abc import Hashable
from functools import lru_cache

from msgspec import Struct

from paytable.session.narrator import Moment, Narrator
from paytable.session.scene import Kind, Scene
from paytable.session.story import Story
from paytable.session.words.money import Money
from paytable.session.words.pages import Sheet
from paytable.session.words.text import Line, marked, strong, warning

_SCORE_CELLS = 11
_CHANGE_CELLS = 8


class Heading(Struct, frozen=True):
    title: Line
    progress: str
    status: Line = ()


class Board(Struct, frozen=True, cache_hash=True):
    spaces: Hashable
    """From the game's narrator."""
    pawns: tuple[tuple[int | None, Line], ...]
    """Each seat's space and pawn."""
    targets: tuple[tuple[int, str], ...] = ()
    """The spaces that the open choices lead to, with their keys."""
    aimed: int | None = None
    """The space that the highlighted choice leads to."""
    selected: int | None = None
    """The space being explained."""
    prospects: tuple[tuple[int, int], ...] = ()
    """The open question's."""
    passing: Line = ()
    """The pawn that is on its way to another space."""


class Standing(Struct, frozen=True):
    seat: Line
    note: Line
    """Who is playing it, where that is not simply a person here."""
    score: Line
    change: Line
    acting: bool
    won: bool
    deals: Line = ()
    """What its unsold deals would fetch, which the score leaves out."""
    brief_change: Line = ()
    """For where `change` does not fit."""


@lru_cache(maxsize=256)  # a beat changes one or two seats, and leaves the rest as they were
def standing(
    money: Money, seat: Line, note: Line, sums: tuple[int, int, int], *, bought: bool, acting: bool, won: bool
) -> Standing:
    """`sums` are the score, its change, and what the seat's deals would fetch. Money tied up in deals is no loss."""
    score, change, held = sums
    role, sign = ("gain", "+") if change > 0 else ("quiet" if bought and held else "loss", "-")
    return Standing(
        seat,
        note,
        (warning if score + held < 0 else strong)(money(score, _SCORE_CELLS)),
        marked(role, sign + money(abs(change), _CHANGE_CELLS - 1)) if change else (),
        acting,
        won,
        marked("strong gain" if bought else "notice", f"◆{money.brief(held)}") if held else (),
        marked(role, sign + money.brief(change)) if change else (),
    )


class Sidebar(Struct, frozen=True, cache_hash=True):
    title: str
    standings: tuple[Standing, ...]
    panels: Hashable
    """From the game's narrator."""
    viewed: int
    """The seat whose panels they are."""


class Aside(Struct, frozen=True):
    """Something under the log that is not history, such as what a space does."""

    text: Line = ()
    fresh: bool = True
    """False once play has moved on, and the log needs a row back."""
    whole: bool = False
    """Whether all of it must show, even if the prompt has to shrink."""


class Stage(Struct, frozen=True):
    """A big moment, which stands over all the rest."""

    kind: Kind
    title: str
    color: int
    seat: str
    text: Line
    comment: Line
    """What would be said under the log."""
    figure: str
    counted: str
    """How far the figure has counted up."""
    frame: int | None = None
    """None where nothing moves."""


class Flight(Struct, frozen=True):
    """Coins on their way. Each end is the role of a pawn, or a spot's `#name`."""

    source: str
    target: str
    share: float


class Picture(Struct, frozen=True):
    heading: Heading
    board: Board
    sidebar: Sidebar
    story: Story
    aside: Aside
    scene: Scene
    sheet: Sheet | None
    """Figures that play has stopped for."""
    exploring: bool
    """Whether the arrows are moving over the board."""
    stage: Stage | None = None
    flight: Flight | None = None


class Glance(Struct, frozen=True):
    """A game at a glance, for beside a list or a form."""

    game: str
    heading: Heading
    board: Board
    scores: Line


def glance(narrator: Narrator, moves: int | None = None) -> Glance:
    """After this many moves, or all of them."""
    moment = Moment.after(narrator.history, moves)
    game, name = moment.game, narrator.name.at(moment.moves)
    pawns = tuple((narrator.space_of(game, seat), name.pawn(seat)) for seat in range(len(game.scores())))
    heading = Heading(narrator.title(), narrator.progress(game))
    return Glance(game.name, heading, Board(narrator.board(game), pawns), narrator.scoreline(game, name))
