"""Saved games as a list."""

from collections.abc import Sequence

from paytable.saves.library import Listing
from paytable.session.words.listings import ago, leader_of, name_of, state_of
from paytable.session.words.text import Line, line, loss, quiet
from paytable.tui.drawing.rows import at_most, fit, spread
from paytable.tui.drawing.wrapping import paragraph
from paytable.tui.widgets.card_list import CardList

_ROOM_FOR_COLUMNS = 70
_WHEN_CELLS = 24


class GameList(CardList[Listing]):
    empty = "No saved games yet. Every game that you start is saved here by itself."

    def height_of_cards(self) -> int:
        return 4 if self.app.is_narrow else 2

    def card(self, game: Listing, width: int) -> Sequence[Line]:
        when = quiet(f"  #{game.id} · {ago(game.played_at)}")
        if self.app.is_narrow:
            about = (
                paragraph(loss(game.fault), width, 2) if game.fault else [leader_of(game), quiet(", ".join(game.seats))]
            )
            return [name_of(game), spread(state_of(game), when, width), *about]
        if width >= _ROOM_FOR_COLUMNS:
            when = fit(when, _WHEN_CELLS, "right")
        seats = spread(quiet(", ".join(game.seats)), at_most(leader_of(game), width // 2), width)
        return spread(name_of(game), line(state_of(game), when), width), loss(game.fault) if game.fault else seats
