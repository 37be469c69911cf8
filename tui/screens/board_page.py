"""A game on screen: board, panels, log and prompt. Live play and the replay viewer are both built on it."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial

from textual.containers import Container
from textual.widget import Widget

from paytable.core.records.history import History
from paytable.core.records.setup import HUMAN
from paytable.tui.old.cast import Cast
from paytable.tui.old.ink import Line, Part
from paytable.tui.old.scene import Remark, Scene
from paytable.tui.old.screens.page import Command, Page
from paytable.tui.old.view import progress_of
from paytable.tui.old.views import VIEWS
from paytable.tui.old.widgets.board import Board
from paytable.tui.old.widgets.canvas import Canvas
from paytable.tui.old.widgets.log import Log
from paytable.tui.old.widgets.panel import Sidebar
from paytable.tui.old.widgets.prompt import PromptBox
from paytable.tui.old.widgets.standings import Standings
from paytable.tui.playback import Playback
from paytable.tui.screens.details import Details
from paytable.tui.screens.help import Help
from paytable.tui.screens.statements import Statements
from paytable.tui.screens.whole_log import WholeLog

_ARROWS = ("left", "right", "up", "down")


class BoardPage(Page):
    AUTO_FOCUS = ""

    def __init__(self, history: History) -> None:
        super().__init__()
        self.add_class(history.setup.game)
        self.history = history
        self.cast = Cast(history, ascii_only=self.app.ascii_only)
        self.view = VIEWS[history.setup.game](history, self.cast)
        self.frame = self.view.frame
        self.playback = Playback(self.view, lambda: self.app.settings, self.draw_beat)
        self.board = self.view.board()
        self.sidebar = Sidebar([Standings(self.view, self.seat_mark), *self.view.panels()])
        self.story = Log(self.view, self.remarks)
        self.prompt = PromptBox()
        self.exploring = False
        self._drawn_at = -1

    def status(self) -> Part:
        """For the top right corner."""
        return ""

    def remarks(self) -> Sequence[Remark]:
        return ()

    def aside(self) -> Line:
        """Something to say under the log, when no space is being explained."""
        return self.prompt.highlighted.note if self.prompt.highlighted else []

    def seat_mark(self, seat: int) -> Part:
        player = self.history.setup.seats[seat]
        return ("AI" if player.player != HUMAN else "(AI)" if player.stand_in else ""), "muted"

    def content(self) -> Iterable[Widget]:
        yield Container(self.board, self.sidebar, self.story, id="table")
        yield self.prompt

    def looking_commands(self) -> list[Command]:
        """What anyone can do with a game on screen."""
        seats, accounts = [], []
        if self.view.keeps_accounts:
            seats = [Command("tab", "Seats", partial(self.view_seat, 1))]
            accounts = [
                Command("shift+tab", "", partial(self.view_seat, -1)),
                Command("d", "Details", lambda: self.open(Details(self.view)), "a seat's bills, deals and loans"),
                Command("m", "Months", lambda: self.open(Statements(self.view)), "every month's statement"),
            ]
        return [
            *seats,
            Command("l", "Log", lambda: self.open(WholeLog(self.view, self.remarks)), "all that has happened"),
            Command("c", "Chart", self._open_chart, "the scores over time"),
            Command("x", "Explore", self._explore, "what each space does"),
            *accounts,
            Command("pageup", "", partial(self.story.scroll_for, "pageup")),
            Command("pagedown", "", partial(self.story.scroll_for, "pagedown")),
        ]

    def open_help(self) -> None:
        self.open(Help(self.history.setup.game, self.history.setup.edition))

    def beat_foot(self) -> Part:
        """For the prompt's bottom edge while a turn plays out."""
        return ""

    async def draw_beat(self, scene: Scene) -> None:
        """Until the next move changes the position, only the prompt, the log and a walking pawn need drawing."""
        await self.app.turn_to_draw()
        scene = replace(scene, foot=self.beat_foot())
        if self.prompt.scene.choices or self._drawn_at != self.frame.at:
            self.draw(scene)
            return
        self.prompt.show(scene)
        self.story.repaint()
        self.show_keys()
        if self.frame.walking:
            self.board.repaint()

    def draw(self, scene: Scene | None = None, *, guard: bool = False) -> None:
        """Bring every widget up to date with the frame."""
        frame = self.frame
        self._drawn_at = frame.at
        if scene:
            self.prompt.show(scene, guard=guard)
        choice = self.prompt.highlighted
        frame.targets = {each.space: each.key for each in self.prompt.scene.choices[::-1] if each.space is not None}
        frame.aimed = choice.space if choice else None
        self.draw_title()
        self.story.show_aside(self.aside() if frame.selected is None else self.view.explain(frame.selected))
        for widget in (self.board, self.sidebar, self.story):
            widget.repaint()
        self.show_keys()

    def draw_title(self) -> None:
        self.title_bar.show(self.view.title(), (progress_of(self.frame.game), "bold"), self.status())

    def show_keys(self) -> None:
        if self.exploring:
            self.key_bar.show([("right", "Move over the board with the arrows"), ("escape", "Back to the game")])
        else:
            super().show_keys()

    def view_seat(self, further: int) -> None:
        self.frame.viewed = (self.frame.viewed + further) % len(self.history.setup.seats)
        self.draw()

    def press(self, key: str) -> bool:
        if not self.exploring:
            self.frame.selected = None  # a pointer left lying on the board must not hide what the key brings
            return self.prompt.press(key) or super().press(key)
        if key in _ARROWS and self.frame.selected is not None:
            self.frame.selected = self.board.beside(self.frame.selected, key)
        else:
            self.exploring, self.frame.selected = False, None
        self.draw()
        return True

    def on_board_pointed(self, event: Board.Pointed) -> None:
        if event.space is not None or not self.exploring:
            self.frame.selected = event.space
            self.draw()

    def on_prompt_box_moved(self) -> None:
        self.draw()

    def on_canvas_clicked(self, event: Canvas.Clicked) -> None:
        if event.tag.startswith("seat:"):
            self.view_seat(int(event.tag[5:]) - self.frame.viewed)

    def on_screen_resume(self) -> None:
        if self.cast.ascii_only != self.app.ascii_only:
            self.cast.ascii_only = self.app.ascii_only
            self.story.forget()
        self.draw()

    def _open_chart(self) -> None:
        from paytable.tui.screens.chart import Chart  # plotext is slow to import

        self.open(Chart(self.view))

    def _explore(self) -> None:
        here = self.board.space_of(self.frame.game.turn)
        self.exploring = True
        self.frame.selected = here if here in self.board.cells else min(self.board.cells)
        self.draw()
