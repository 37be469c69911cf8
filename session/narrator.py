"""What a session needs from each game: its events and positions, put into words and pictures."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from typing import Any, ClassVar

from msgspec import Struct
from msgspec.structs import replace

from paytable.core.editions import STANDARD
from paytable.core.engine.game import Game
from paytable.core.records.history import History, Step
from paytable.core.records.setup import Setup
from paytable.core.text.words import option_words
from paytable.session.leads import Leads
from paytable.session.news import News
from paytable.session.scene import Beat, BigMoment, Question
from paytable.session.words.money import Money
from paytable.session.words.names import Names
from paytable.session.words.pages import Listing, Section, Sheet
from paytable.session.words.text import Line, heading, joined, line, say, unbroken

_REMEMBERED_MOVES = 64
_NAMED_VARIANTS = 2  # more would not fit the title bar


class Moment(Struct, frozen=True):
    """A point in a game, which may be in the middle of a move."""

    game: Game
    """A copy, on which no move is ever played."""
    moves: int
    """How many whole moves came before it."""
    events: int = 0
    """How many of the next move's events did."""

    @classmethod
    def after(cls, history: History, moves: int | None = None) -> "Moment":
        """After this many moves, or all of them."""
        if moves is None or moves == len(history.steps):
            return cls(history.game.copy(), len(history.steps))
        return cls(history.game_at(moves), moves)


class Narrator(ABC):
    """For one game. It reads the history, and changes nothing."""

    tagline: ClassVar[str]
    emblem: ClassVar[Line]
    score_title: str
    chapter_title: ClassVar[str]
    has_statements: ClassVar[bool]
    """Whether each seat has panels of its own, and monthly statements."""
    statement_legend = ""
    """What the headings of a statement leave unsaid."""
    season_length = 0
    """In chapters, in a game that has seasons."""

    def __init__(self, history: History, *, ascii_only: bool = False) -> None:
        self.history = history
        self.ascii_only = ascii_only
        self.name = Names(history, ascii_only=ascii_only)
        self.money = Money(history.game.copy().money)
        self._told: dict[int, tuple[Step, Sequence[Beat | None]]] = {}
        self._told_seats = history.setup.seats
        self._title: tuple[Setup, Line] | None = None
        self._leads = Leads(history, lambda game: game.scores(), held_for=2, margin=1)

    @staticmethod
    @abstractmethod
    def rules(edition: Any, options: Mapping[str, Any]) -> list[Section]:
        """The rules, with this edition's figures."""

    @staticmethod
    def suggestion(options: Mapping[str, Any], edition: str) -> str:
        """A word of advice for someone setting up a game like this."""
        return ""

    @abstractmethod
    def board(self, game: Game) -> Hashable:
        """The board without its pawns, for this game's widget to draw."""

    @abstractmethod
    def grid(self) -> Mapping[int, tuple[int, int]]:
        """Each space's column and row."""

    @abstractmethod
    def space_of(self, game: Game, seat: int) -> int | None:
        """Where a seat's pawn stands; None once it has left the board."""

    @abstractmethod
    def panels(self, moment: Moment, seat: int) -> Hashable:
        """What stands under the standings while this seat is being looked at."""

    @abstractmethod
    def narrate(self, move: int) -> Sequence[Beat | None]:
        """A beat for each event of a move, or None for one that needs no telling. Callers use `beats`."""

    @abstractmethod
    def question(self, moment: Moment, seat: int) -> Question: ...

    @abstractmethod
    def explain(self, game: Game, space: int) -> Line: ...

    @abstractmethod
    def describe(self, move: str) -> str:
        """A move in the prompts' words, to follow "chose to"."""

    @abstractmethod
    def reckoning(self) -> Sheet:
        """How each final score came about."""

    @abstractmethod
    def highlights(self, moves: int) -> list[tuple[Line, Line, Line]]:
        """The bests of the first `moves`: for each, its title, amount and story."""

    @abstractmethod
    def news(self, since: int) -> Iterable[News]:
        """What a player would want to hear of, from this move on."""

    def occasion(self, game: Game) -> str:
        """What the decision in this position is about, where its moves do not say."""
        return ""

    def progress(self, game: Game) -> str:
        return "Game over" if game.over else game.progress()

    def holdings(self, game: Game) -> Sequence[int]:
        """What each seat's unsold deals would fetch, in a game that has them."""
        return ()

    def statements(self, moves: int) -> list[Callable[[], Sheet]]:
        """Each makes one statement as it stood after `moves`, oldest first, in a game that has them."""
        return []

    def seasons(self, moves: int) -> Listing | None:
        """Every season that had ended after `moves`, if any had."""
        return None

    def details(self, moment: Moment, seat: int) -> list[Listing]:
        """All that a seat holds and owes, in a game that has statements. Every seat has as many."""
        return []

    def beats(self, move: int) -> Sequence[Beat | None]:
        """As `narrate`, but remembered: the log asks for the latest moves again and again."""
        step, seats = self.history.steps[move], self.history.setup.seats
        if seats is not self._told_seats or len(self._told) > _REMEMBERED_MOVES:
            self._told, self._told_seats = {}, seats
        if move not in self._told or self._told[move][0] is not step:
            self._told[move] = step, self._with_new_leader(move, self.narrate(move))
        return self._told[move][1]

    def _with_new_leader(self, move: int, beats: Sequence[Beat | None]) -> Sequence[Beat | None]:
        """The move's last sentence says so."""
        told = [(index, beat) for index, beat in enumerate(beats) if beat and beat.logged and not beat.sheet]
        if not (told and (taken := self._leads.taken_at(move))):
            return beats
        (index, beat), (seat, score) = told[-1], taken
        text = beat.text + say(" {} takes the lead, with {}.", self.name.at(move)(seat), self.money.total(score))
        beat = replace(beat, text=text, big=beat.big or BigMoment("lead", seat, "New leader", score))
        return [*beats[:index], beat, *beats[index + 1 :]]

    def title(self) -> Line:
        """The game, the players' own title for it, and whatever sets it apart from the standard one."""
        if self._title is None or self._title[0] is not self.history.setup:
            self._title = self.history.setup, self._title_of(self.history.setup)
        return self._title[1]

    @staticmethod
    def _title_of(setup: Setup) -> Line:
        edition = [] if setup.edition["name"] == STANDARD else [setup.edition["name"]]
        variants = option_words({name: value for name, value in setup.options.items() if value is True})
        if len(variants) > _NAMED_VARIANTS:
            variants = [f"{len(variants)} house rules"]
        names = filter(None, (setup.title, ", ".join(edition + variants)))
        return joined([heading(setup.kind.title), *names], " · ")

    def scoreline(self, game: Game, name: Names) -> Line:
        """Every seat with its score, in a row that wraps only between seats."""
        scores = enumerate(game.scores())
        return joined((unbroken(line(name.with_pawn(n), " ", self.money.total(sum_, 11))) for n, sum_ in scores), "   ")

    def verdict(self) -> Line:
        """Who has won the finished game."""
        game = self.history.game
        winners = game.winners()
        template = "{} wins with {}!" if len(winners) == 1 else "{} share the win, with {} each!"
        return say(template, self.name.several(winners), self.money.total(game.scores()[winners[0]]))

    def sheet(
        self, title: str, headings: Sequence[str], figures: Sequence[Sequence[Line]], name: Names | None = None
    ) -> Sheet:
        """From each seat's figures, in seat order. A sheet about the past is given the names of its time."""
        rows = tuple(((name or self.name).with_pawn(seat), *row) for seat, row in enumerate(figures))
        return Sheet(title, tuple(headings), rows)
