"""Saved games as a list."""

from collections.abc import Mapping, Sequence

from paytable.saves.library import Listing
from paytable.session.words.levels import FORMS
from paytable.session.words.listings import ago, leader_of, name_of, seats_of, state_of
from paytable.session.words.text import Line, line, loss, quiet
from paytable.tui.drawing.rows import at_most, fit, spread, width_of
from paytable.tui.drawing.wrapping import paragraph
from paytable.tui.widgets.card_list import CardList

_ROOM_FOR_COLUMNS = 70
_WHEN_CELLS = 24


class GameList(CardList[Listing]):
    empty = "No saved games yet. Every game that you start is saved here by itself."
    players: Mapping[int, Sequence[str]] = {}
    """By the game's ID."""

    def height_of_cards(self) -> int:
        return 4 if self.app.is_narrow else 2

    def card(self, game: Listing, width: int) -> Sequence[Line]:
        when = quiet(f"  #{game.id} · {ago(game.played_at)}")
        if self.app.is_narrow:
            about = paragraph(loss(game.fault), width, 2) if game.fault else [leader_of(game), self._seats(game, width)]
            return [name_of(game), spread(state_of(game), when, width), *about]
        if width >= _ROOM_FOR_COLUMNS:
            when = fit(when, _WHEN_CELLS, "right")
        leader = at_most(leader_of(game), width // 2)
        seats = spread(self._seats(game, width - width_of(leader) - 2), leader, width)
        return spread(name_of(game), line(state_of(game), when), width), loss(game.fault) if game.fault else seats

    def _seats(self, game: Listing, room: int) -> Line:
        """The levels are shortened, and at last give way to the names."""
        ways = (quiet(", ".join(seats_of(game, self.players.get(game.id, ()), form))) for form in FORMS)
        return next((seats for seats in ways if width_of(seats) <= room), quiet(", ".join(game.seats)))
