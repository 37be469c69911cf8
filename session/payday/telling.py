"""What every beat needs: names, money, and the events around its own."""

from collections.abc import Iterator
from typing import Protocol, TypeVar

from paytable.core.engine.game import Event
from paytable.core.payday.rules.edition import Edition
from paytable.core.payday.rules.specials import Special, terms_of
from paytable.core.payday.rules.terms import PLAIN, Terms
from paytable.core.records.history import History
from paytable.session.words.art import Slip
from paytable.session.words.money import Money
from paytable.session.words.names import Names
from paytable.session.words.pages import Sheet
from paytable.session.words.text import Line, quiet

E = TypeVar("E", bound=Event)


class Teller(Protocol):
    """What beats ask of the narrator."""

    history: History
    name: Names
    money: Money
    edition: Edition

    def slip_after(self, seat: int, move: int, events: int) -> Slip | None: ...
    def specials(self, seat: int, move: int) -> tuple[Special, ...]: ...
    def statement(self, chapter: int, moves: int) -> Sheet: ...
    def season_sheet(self, moves: int) -> Sheet: ...


class Telling:
    """Of one move."""

    def __init__(self, teller: Teller, move: int) -> None:
        self.teller, self.move = teller, move
        self.name, self.money, self.edition = teller.name.at(move), teller.money, teller.edition
        self.step = teller.history.steps[move]
        self.told = 0
        """How many of the move's events have been reached, counting the one in hand."""

    def beside(self, kind: type[E]) -> E | None:
        """The first event of a kind in this move."""
        return next((event for event in self.step.events if isinstance(event, kind)), None)

    def earlier(self) -> Iterator[Event]:
        """Every event before the one in hand, latest first."""
        yield from reversed(self.step.events[: self.told - 1])
        for move in reversed(range(self.move)):
            yield from reversed(self.teller.history.steps[move].events)

    def slip(self, seat: int) -> Slip | None:
        return self.teller.slip_after(seat, self.move, self.told)

    def terms(self, seat: int) -> Terms:
        specials = self.teller.specials(seat, self.move)
        return terms_of(*specials) if specials else PLAIN

    def because(self, seat: int, *terms: str) -> Line:
        """To follow a sentence: the seat's twist and perk, if they set any of these terms."""
        titles = [each.title for each in self.teller.specials(seat, self.move) if each.term in terms] if terms else ()
        return quiet(f" ({', '.join(titles)})") if titles else ()
