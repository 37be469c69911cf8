"""What the shared screens need from each game. A game's view turns its events and positions into words and pictures."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, ClassVar

from paytable.core.editions import STANDARD
from paytable.core.engine.game import Game
from paytable.core.records.history import History
from paytable.core.text.words import option_words
from paytable.tui.old.cast import Cast
from paytable.tui.old.ink import Line, Part, joined

if TYPE_CHECKING:
    from paytable.tui.old.widgets.board import Board
    from paytable.tui.old.widgets.panel import Panel


@dataclass(frozen=True)
class Entry:
    """A paragraph beside its label. A section's entries line up as a table."""

    label: Part
    text: Part


Section = tuple[str, Sequence[Part | Entry]]
"""A heading and its paragraphs."""


@dataclass(frozen=True)
class Sheet:
    """Figures for each seat, in seat order."""

    title: str
    headings: Sequence[str]
    rows: Sequence[Sequence[Part]]


@dataclass
class Frame:
    """The game as this screen shows it, which may be some moves behind the table."""

    game: Game
    at: int
    """How many moves `game` has had."""
    told: tuple[int, int]
    """How far the log has got: whole moves, and beats of the next."""
    changes: list[int]
    """Each seat's latest change of score."""
    walking: dict[int, int] = field(default_factory=dict)
    """Where to draw pawns that are on their way."""
    viewed: int = 0
    """The seat whose panels are shown."""
    targets: dict[int, str] = field(default_factory=dict)
    """Spaces that the open choices lead to, with their keys."""
    aimed: int | None = None
    """The space that the highlighted choice leads to."""
    selected: int | None = None
    """The space being explained."""


def progress_of(game: Game) -> str:
    return "Game over" if game.over else game.progress()


class GameView(ABC):
    tagline: ClassVar[str]
    emblem: ClassVar[Line]
    score_title: ClassVar[str]
    chapter_title: ClassVar[str]
    keeps_accounts: ClassVar[bool]

    def __init__(self, history: History, cast: Cast) -> None:
        self.history = history
        self.cast = cast
        self.frame = Frame(history.game.copy(), len(history.steps), (len(history.steps), 0), [])

    @staticmethod
    @abstractmethod
    def rules(edition: Any) -> list[Section]:
        """The rules, with this edition's figures."""

    @staticmethod
    def suggestion(options: Mapping[str, Any], edition: str) -> str:
        """A word of advice for someone setting up a game like this."""
        return ""

    @abstractmethod
    def board(self) -> "Board": ...

    @abstractmethod
    def panels(self) -> "list[Panel]":
        """What stands under the standings."""

    @abstractmethod
    def explain(self, space: int) -> Line: ...

    @abstractmethod
    def describe(self, move: str) -> str:
        """A move in the prompts' words, to follow "chose to"."""

    @abstractmethod
    def reckoning(self) -> Sheet:
        """How each final score came about."""

    @abstractmethod
    def highlights(self) -> list[list[Part]]:
        """The records set up to the frame: for each, its title, amount and story."""

    def title(self) -> Line:
        """The game, the players' own title for it, and whatever sets it apart from the standard one."""
        setup = self.history.setup
        edition = [] if setup.edition["name"] == STANDARD else [setup.edition["name"]]
        variants = option_words({name: value for name, value in setup.options.items() if value is True})
        names = filter(None, (setup.title, ", ".join(edition + variants)))
        return joined([(setup.kind.title, "bold accent"), *names], " · ")

    def occasion(self, game: Game) -> str:
        """What the decision in this position is about, where its moves do not say."""
        return ""

    def statement(self, chapter: int) -> Sheet | None:
        """The accounts of one month, up to the frame, in a game that keeps them."""
        return None
