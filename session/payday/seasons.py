"""The seasons so far: their twists, perks and results, kept up from events, and the tables made from them."""

from bisect import bisect_left
from collections.abc import Sequence

from msgspec import Struct
from rich.cells import cell_len, set_cell_size

from paytable.core.engine.game import Event
from paytable.core.payday.rules.events import PerkTaken, SeasonEnded, TwistDrawn
from paytable.core.payday.rules.specials import Special
from paytable.session.narrator import Narrator
from paytable.session.words.pages import Listing, Sheet
from paytable.session.words.text import Line, heading, line, plain, quiet, strong

_COLUMNS = 5  # for seasons, which with a name and the totals fill a row of 80
_FIGURE = 8
_NAMES = 48  # cells, for all the names side by side


class Season(Struct, frozen=True):
    """One that is over."""

    move: int
    """The one that ended it."""
    number: int
    twist: Special | None
    worths: tuple[int, ...]


class SeasonBook:
    """Nothing in it is ever changed, only added to."""

    def __init__(self, seats: int) -> None:
        self._ended: list[Season] = []
        self._twists: list[tuple[int, Special]] = []
        self._specials: list[list[tuple[int, tuple[Special, ...]]]] = [[(-1, ())] for _ in range(seats)]

    def enter(self, move: int, events: tuple[Event, ...]) -> None:
        for event in events:
            if type(event) is TwistDrawn:
                self._twists.append((move, event.twist))
                for held in self._specials:
                    held.append((move, (event.twist,)))
            elif type(event) is PerkTaken:
                held = self._specials[event.seat]
                held.append((move, (*held[-1][1], event.perk)))
            elif type(event) is SeasonEnded:
                self._ended.append(Season(move, event.season, self.twist(move), event.worths))
                for held in self._specials:
                    held.append((move, ()))

    def specials(self, seat: int, move: int) -> tuple[Special, ...]:
        """The twist and the perk that a seat had when a move began."""
        held = self._specials[seat]
        return held[bisect_left(held, move, key=lambda each: each[0]) - 1][1]

    def twist(self, move: int) -> Special | None:
        """The latest that was drawn before a move."""
        drawn = bisect_left(self._twists, move, key=lambda each: each[0])
        return self._twists[drawn - 1][1] if drawn else None

    def ended(self, moves: int) -> list[Season]:
        return self._ended[: bisect_left(self._ended, moves, key=lambda season: season.move)]


def winners_of(worths: Sequence[int]) -> list[int]:
    return [seat for seat, worth in enumerate(worths) if worth == max(worths)]


def latest_seasons(narrator: Narrator, seasons: Sequence[Season]) -> Sheet:
    """A row for each seat. Where the seasons are too many, the earlier ones share a column."""
    shown = seasons if len(seasons) <= _COLUMNS else seasons[1 - _COLUMNS :]
    earlier, last, money = seasons[: -len(shown)], seasons[-1], narrator.money
    figures = [
        [
            *([line(money(_banked(earlier, seat), _FIGURE))] if earlier else []),
            *(_result(narrator, season, seat) for season in shown),
            line(str(_won(seasons, seat))),
            money.total(_banked(seasons, seat), _FIGURE + 1),
        ]
        for seat in range(len(last.worths))
    ]
    headings = [*([f"1 to {len(earlier)}"] if earlier else []), *(f"Season {season.number}" for season in shown)]
    winners, name = winners_of(last.worths), narrator.name.at(last.move)
    who = plain(name.several(winners)) if len(winners) < 3 else f"{len(winners)} players"
    return narrator.sheet(f"★ Season {last.number} goes to {who}", (*headings, "Won", "Nest egg"), figures, name)


def every_season(narrator: Narrator, seasons: Sequence[Season]) -> Listing:
    """A column for each seat: the totals, and then a row for each season, latest first."""
    players = narrator.history.setup.seats
    seats, room = range(len(players)), _NAMES // len(players)
    rows = (
        (strong("Nest egg"), *(narrator.money.total(_banked(seasons, seat), _FIGURE) for seat in seats)),
        (strong("Won"), *(strong(str(_won(seasons, seat))) for seat in seats)),
        *((_name(season), *(_result(narrator, season, seat) for seat in seats)) for season in reversed(seasons)),
    )
    names = tuple(_cut(player.name, room) for player in players)
    return Listing("Net worth at each season's end", quiet("★ won it"), rows, headings=names)


def _cut(name: str, cells: int) -> str:
    return name if cell_len(name) <= cells else f"{set_cell_size(name, cells - 1).rstrip()}…"


def _name(season: Season) -> Line:
    return line(f"{season.number} ", quiet(season.twist.title)) if season.twist else line(f"Season {season.number}")


def _result(narrator: Narrator, season: Season, seat: int) -> Line:
    worth = narrator.money(season.worths[seat], _FIGURE)
    return heading(f"★{worth}") if season.worths[seat] == max(season.worths) else line(worth)


def _banked(seasons: Sequence[Season], seat: int) -> int:
    return sum(season.worths[seat] for season in seasons)


def _won(seasons: Sequence[Season], seat: int) -> int:
    return sum(season.worths[seat] == max(season.worths) for season in seasons)
