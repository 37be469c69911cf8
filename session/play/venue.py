"""Where a game is played. Play at this keyboard and play on a server differ only in what they put here."""

from collections.abc import Awaitable, Callable, Sequence

from msgspec import Struct

from paytable.core.records.setup import Setup
from paytable.core.table.table import Table
from paytable.core.table.viewer import Viewer
from paytable.core.text.words import sentence
from paytable.session.narrator import Narrator
from paytable.session.play.catching_up import Away
from paytable.session.play.length import agreement
from paytable.session.scene import Choice, Question, Scene
from paytable.session.story import Remark
from paytable.session.words.text import Line, Part, gain, line, warning

RETRY = Choice("r", "Try again", "retry")
REMATCH = Choice("r", "Rematch", "rematch")


def offer(title: Line, text: Part, choices: Sequence[Choice], *, start: int | None = 0) -> Question:
    """A prompt whose choices are not moves. The session passes the one taken to its `on_request`."""
    return Question(Scene(title, line(text), tone="notice", choices=tuple(choices)), start=start)


class OpenProposal(Struct, frozen=True):
    """A new length for the game that someone has yet to accept."""

    text: Line
    accepted: bool
    """By the player here."""
    answer: Callable[[bool], Awaitable[None]]
    """Accepts or declines it. Raises PaytableError."""


class Venue:
    """As it is, a table with nothing around it."""

    exit_label = "Leave"
    hints = True
    can_be_away = False
    """Whether standing orders may depend on being at the table."""

    def __init__(self, table: Table, seats: frozenset[int]) -> None:
        self.table = table
        self.viewer = Viewer(seats, lambda: None)

    @property
    def may_pause(self) -> bool:
        return bool(self.viewer.seats)

    @property
    def timing(self) -> bool:
        """Whether a turn timer is running."""
        return False

    @property
    def way_out(self) -> Choice:
        return Choice("q", self.exit_label, "leave")

    async def run(self) -> None:
        """Whatever must go on for as long as the session does."""

    def status(self) -> Line:
        return warning("NOT SAVED") if self.table.trouble else gain("✓ Saved")

    def seat_note(self, seat: int) -> Line | None:
        """Who is playing a seat, where the game's set-up does not say it all."""
        return None

    def remarks(self) -> Sequence[Remark]:
        """Lines for the log, oldest first. It must be the same object for as long as they are the same."""
        return ()

    def reminder(self, moves: int) -> Line:
        """Something to keep under the log, with this many moves shown."""
        return ()

    async def finished_before(self) -> list[Setup]:
        """Of games that the player here has played to the end. Raises StoreError."""
        return []

    def away(self) -> Away:
        """Asked once, when the player comes to the table."""
        return Away()

    def afterwards(self) -> Line:
        """What has happened since the game ended, to be said under the results."""
        return ()

    async def personal_bests(self) -> list[Line]:
        """Once the game is over, a line for each best that it holds. This may have to wait for the hall of fame."""
        return []

    def waiting(self, narrator: Narrator, seat: int, usual: Scene) -> Question:
        """The prompt while the table asks a seat that is not held here."""
        return Question(usual)

    def trouble(self) -> Question:
        """The prompt while the game cannot be saved."""
        title = warning("Play is paused: the game cannot be saved")
        return offer(title, sentence(self.table.trouble), self.remedies())

    def remedies(self) -> list[Choice]:
        return [RETRY]

    def endgame_choices(self) -> list[Choice]:
        """Besides looking back, and leaving."""
        return []

    def length_question(self, change: str) -> tuple[str, str]:
        """What to ask before `propose_length`, and the words for yes."""
        return f"Does everyone agree to {change}?", "Yes, we agree"

    async def propose_length(self, months: int) -> None:
        """Raises PaytableError."""
        self.table.agree(agreement(self.table.history.game, months))

    def proposal(self) -> OpenProposal | None:
        return None

    def rings_for_turn(self) -> bool:
        """Whether a prompt that has just come here is news."""
        return True

    def answered(self) -> None:
        """The player here has made a move."""
