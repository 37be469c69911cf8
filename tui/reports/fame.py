"""The hall of fame: who has won most, and beside that the record of whoever is picked."""

from collections.abc import Iterable, Sequence
from typing import ClassVar

from textual import getters
from textual.app import RenderResult
from textual.binding import Binding, BindingType
from textual.containers import Container, Vertical, VerticalScroll
from textual.geometry import Size
from textual.widget import Widget

from paytable.core.registry import GAMES
from paytable.core.table.store import StoreError
from paytable.core.text.words import sentence
from paytable.saves.fame import Fame
from paytable.saves.hall import Hall
from paytable.saves.standings import Standing, Standings
from paytable.session.reports import fame as words
from paytable.session.words.text import Line, Part, heading, joined, line, loss, quiet
from paytable.styles import STYLESHEETS, sheets
from paytable.tui.app import PaytableApp
from paytable.tui.drawing import fame as drawing
from paytable.tui.drawing.canvas import Canvas
from paytable.tui.screens.page import Page
from paytable.tui.widgets.card_list import CardList
from paytable.tui.widgets.text import Words

_MARKER, _EDGE = 3, 2  # cells that the list keeps at each side of a row


class Podium(Canvas[Sequence[Standing]]):
    app = getters.app(PaytableApp)

    def paint(self, width: int, height: int) -> Sequence[Line]:
        return drawing.podium(self.part, width, height, ascii_only=self.app.ascii_only)


class RankingHeading(Canvas[None]):
    def paint(self, width: int, height: int) -> Sequence[Line]:
        return [line(" " * _MARKER, drawing.table_heading(width - _MARKER - _EDGE))]


class Ranking(CardList[Standing]):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("down", "cursor_down", "Choose")]
    card_height = 1

    def card(self, entry: Standing, width: int) -> Sequence[Part]:
        return [drawing.table_row(entry, width)]

    def height_of_cards(self) -> int:
        return self.card_height


class CareerSheet(Words):
    _shown: tuple[Standings, Standing] | None = None

    def show_career(self, standings: Standings, standing: Standing) -> None:
        self._shown = standings, standing
        self.refresh(layout=True)

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(self._rows(width))

    def render(self) -> RenderResult:
        return self.app.styled(joined([row or " " for row in self._rows(self.size.width)], "\n"))

    def _rows(self, width: int) -> list[Line]:
        return drawing.career(*self._shown, width) if self._shown and width else []


class HallOfFame(Page):
    AUTO_FOCUS = ""
    SHEETS = STYLESHEETS + sheets("fame")
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("g", "next_game(1)", "Which game"),
        Binding("right", "next_game(1)", show=False, priority=True),
        Binding("left", "next_game(-1)", show=False, priority=True),
        Binding("space", "read_on", "Read on"),
    ]

    def __init__(self, fame: Fame, you: str | None = None) -> None:
        """It opens on `you`, or else on whoever did best in the latest game."""
        super().__init__(words.TITLE)
        self._fame = fame
        self._you = you
        self._standings = Standings(Hall())
        self._game: str | None = None
        self._podium = Podium(())
        self._ranking = Ranking(lambda _: self.action_read_on())
        self._career = CareerSheet()
        self._scroller = VerticalScroll(self._career, id="career", can_focus=False)
        self._note = Words(id="fame-note")

    def content(self) -> Iterable[Widget]:
        table = Vertical(self._podium, RankingHeading(None), self._ranking, id="ranking")
        yield from (Container(table, self._scroller, id="hall"), self._note)

    def on_mount(self) -> None:
        self.watch(self._scroller, "show_vertical_scrollbar", self.refresh_bindings, init=False)
        self.start(self._load)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "next_game":
            return len(self._standings.games) > 1
        return action != "read_on" or self._scroller.show_vertical_scrollbar

    def on_card_list_moved(self) -> None:
        if standing := self._ranking.selected:
            self._career.show_career(self._standings, standing)
            self._scroller.scroll_home(animate=False)

    def action_next_game(self, step: int) -> None:
        games = [None, *(game for game in GAMES if game in self._standings.games)]
        self._game = games[(games.index(self._game) + step) % len(games)]
        self._show(self._ranking.selected)

    def action_read_on(self) -> None:
        """A page at a time, and from the end back to the top."""
        scroller = self._scroller
        at_end = scroller.scroll_y >= scroller.max_scroll_y
        scroller.scroll_to(y=0 if at_end else scroller.scroll_y + scroller.size.height - 1, animate=False)

    async def _load(self) -> None:
        try:
            self._standings = await self._fame.ask(lambda left: self._note.show(quiet(words.counting(left))))
        except StoreError as error:
            self._note.show(loss(sentence(error)))
            return
        everyone = self._standings.ranked()
        note = joined(filter(None, ("" if everyone else words.EMPTY, words.left_out(self._standings))), " ")
        self._note.show(quiet(note))
        self._note.display = bool(note)
        self.add_class("-ranked" if everyone else "-empty")
        if everyone:
            self._show(words.you_among(everyone, self._you))
            self._ranking.focus()
            self.refresh_bindings()

    def _show(self, picked: Standing | None) -> None:
        ranked, games = self._standings.ranked(self._game), self._standings.games
        game = self._game if len(games) > 1 else min(games)
        self.title_bar.show(heading(words.TITLE), "", GAMES[game].title if game else "All games")
        self._podium.show(ranked)
        index = next((index for index, each in enumerate(ranked) if picked and each.person == picked.person), 0)
        self._ranking.show(ranked, index)
        self.on_card_list_moved()
