"""A session on screen: board, sidebar, log and prompt, with the keys for looking around."""

from collections.abc import Callable
from typing import TYPE_CHECKING, ClassVar

from msgspec.structs import replace
from textual import events, getters
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.screen import Screen
from textual.widget import Widget

from paytable.session.picture import Picture
from paytable.session.play.session import Session
from paytable.session.words.text import strong
from paytable.tui.app import PaytableApp
from paytable.tui.game.board import BoardView
from paytable.tui.game.coins import fly
from paytable.tui.game.log import Log
from paytable.tui.game.prompt import PromptBox
from paytable.tui.game.sheet import SheetBox
from paytable.tui.game.sidebar import SidebarView
from paytable.tui.games import BOARDS, PANELS
from paytable.tui.play.extras import Extras
from paytable.tui.widgets.title_bar import TitleBar

if TYPE_CHECKING:
    from paytable.tui.game.stage import StageBox
    from paytable.tui.phone.view import PhoneView

# A binding with a tooltip is in the game's menu too.
LOOKING_AROUND = [
    Binding("tab", "next_seat(1)", "Seats"),
    Binding("shift+tab", "next_seat(-1)", show=False),
    Binding("l", "whole_log", "Log", tooltip="all that has happened"),
    Binding("c", "chart", "Chart", tooltip="the scores over time"),
    Binding("x", "explore", "Explore", tooltip="what each space does"),
    Binding("d", "details", "Details", tooltip="a seat's bills, deals and loans"),
    Binding("m", "statements", "Months", tooltip="every month's statement"),
    Binding("pageup", "scroll_log(-1)", show=False),
    Binding("pagedown", "scroll_log(1)", show=False),
    Binding("question_mark", "help", "Help"),
    Binding("right", "over_board(1, 0)", "Move over the board with the arrows"),
    Binding("left", "over_board(-1, 0)", show=False),
    Binding("up", "over_board(0, -1)", show=False),
    Binding("down", "over_board(0, 1)", show=False),
    Binding("escape", "stop_exploring", "Back to the game"),
]
_ON_PHONE = "-game-on-phone"
_WHILE_EXPLORING = ("over_board", "stop_exploring")
_ABOUT_FINANCES = ("next_seat", "details", "statements")


class GameArea(Widget, can_focus=True):
    """It draws the session's pictures, and turns keys and clicks into its commands.

    The pages that it opens are imported when they are wanted, so that a game comes up quickly.
    """

    app = getters.app(PaytableApp)
    BINDINGS: ClassVar[list[BindingType]] = [*LOOKING_AROUND]

    def __init__(self, session: Session, title_bar: TitleBar, extras: Callable[[], Extras] = Extras) -> None:
        game = session.history.setup.game
        super().__init__(classes=game)
        self.session = session
        self.picture = picture = session.picture
        self.overlaid = False
        """Whether something stands over a part of it, which a frame written at once would spoil."""
        self._title_bar = title_bar
        self._board = BOARDS[game](picture.board)
        self._sidebar = SidebarView(picture.sidebar, PANELS[game])
        self._story = Log(picture.story, picture.aside)
        self._prompt = PromptBox(picture.scene)
        self._sheet = SheetBox(None)
        self._extras = extras
        self._phone: PhoneView | None = None
        self._stage: StageBox | None = None
        self._was_covered = False  # when the page was last laid out
        self._keys_depend_on: object = None

    def compose(self) -> ComposeResult:
        yield from (self._board, self._sidebar, self._story, self._prompt, self._sheet)
        if self.app.is_phone:
            self.screen.add_class(_ON_PHONE)
            yield self._new_phone()

    def on_mount(self) -> None:
        self._page = self.screen  # which is slow to look up for every frame
        self.session.on_picture = self._draw
        self.app.screen_change_signal.subscribe(self, self._screen_changed, immediate=True)
        self._page.screen_layout_refresh_signal.subscribe(self, self._laid_out, immediate=True)
        self._draw(self.session.picture)

    def on_resize(self) -> None:
        if self.app.is_phone == bool(self._phone):
            return
        self.screen.set_class(self.app.is_phone, _ON_PHONE)
        if self._phone:
            self._phone.display = False
            self._phone.remove()
            self._phone = None
        else:
            self.mount(self._new_phone(), after=self._sheet)
        self._draw(self.picture)

    def on_unmount(self) -> None:
        self.session.on_picture = lambda _picture: None

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if self.picture.exploring != (action in _WHILE_EXPLORING) or (action == "explore" and self.picture.sheet):
            return False
        return self.session.narrator.has_statements or action not in _ABOUT_FINANCES

    def open(self, screen: Screen[None]) -> None:
        if self.screen is self.app.screen:
            self.app.push_screen(screen)

    @property
    def hides_prompt(self) -> bool:
        return bool(self._stage or (self._phone and self._phone.hides_prompt))

    def on_key(self, event: events.Key) -> None:
        if self._stage:
            event.stop()
            self.session.dismiss()
        elif self._phone and self._phone.hides_prompt and event.key not in ("tab", "shift+tab"):
            event.stop()  # nobody should spend money on a prompt that they cannot see
            self._phone.show_play()
        if self.picture.exploring and event.key not in ("left", "right", "up", "down"):
            event.stop()
            self.session.stop_exploring()

    def on_click(self) -> None:
        if self._stage:
            self.session.dismiss()

    def on_board_view_pointed(self, event: BoardView.Pointed) -> None:
        self.session.point_at(event.space)

    def on_sidebar_view_seat_picked(self, event: SidebarView.SeatPicked) -> None:
        self.session.look_at(event.seat)

    def action_next_seat(self, further: int) -> None:
        if self._phone and not self._phone.shows_money:
            self._phone.show_money()
        else:
            self.session.look_at(self.session.viewed + further)

    def action_explore(self) -> None:
        self.session.explore()

    def action_over_board(self, across: int, down: int) -> None:
        self.session.move_over_board(across, down)

    def action_scroll_log(self, pages: int) -> None:
        self._story.scroll_by_pages(pages)

    def action_whole_log(self) -> None:
        from paytable.tui.reports.whole_log import WholeLog

        self.open(WholeLog(self.session.whole_story))

    def action_chart(self) -> None:
        from paytable.tui.reports.chart import Chart

        self.open(Chart(self.session.narrator, self.session.moment))

    def action_details(self) -> None:
        from paytable.tui.reports.details import Details

        self.open(Details(self.session.narrator, self.session.moment, self.session.viewed))

    def action_statements(self) -> None:
        from paytable.tui.reports.statements import Statements

        self.open(Statements(self.session.narrator, self.session.moment))

    def action_help(self) -> None:
        from paytable.tui.screens.help import Help

        setup = self.session.history.setup
        self.open(Help(setup.game, setup.edition, setup.options))

    def _carry_out(self, action: str) -> None:
        node = self if hasattr(self, f"action_{action}") else self.screen
        node.call_next(node.run_action, action)

    def _new_phone(self) -> "PhoneView":
        from paytable.tui.phone.view import PhoneView

        self._phone = PhoneView(self.session, (self.picture, self._all_extras()), self._carry_out)
        return self._phone

    def _all_extras(self) -> Extras:
        return self._extras()

    def _screen_changed(self, screen: Screen[None]) -> None:
        if screen is self.screen:
            self.session.publish()  # the settings may have changed meanwhile

    def _laid_out(self, _screen: Screen[object]) -> None:
        """What has closed stays on the terminal until the next layout, and a frame written at once would land on it."""
        over_board = not self._phone and (self._sheet.part or self._prompt.part.whole)
        self._was_covered = self.overlaid or bool(self._stage or over_board)

    def _key_conditions(self) -> object:
        """Whatever decides which keys work. The key bar is slow to rebuild, so it is told only when this changes."""
        return self.picture.exploring

    def _draw(self, picture: Picture) -> None:
        last, self.picture = self.picture, picture
        staged = bool(self._stage)
        covered = self.overlaid or self._was_covered or bool(picture.stage or self._stage)
        if covered:
            self._draw_stage(picture)
        flying = bool(picture.flight or last.flight or staged)
        if self._stage and staged:
            pass  # what is behind it can wait: to draw that would have the stage sent again
        elif self._phone:
            with self.app.frame(self._page, at_once=not covered) as frame:
                self._phone.show((replace(picture, stage=None, flight=None), self._all_extras()), frame)
                if flying:
                    fly(picture.flight, [self._phone], frame)
        else:
            self._draw_parts(picture, covered=covered, flying=flying)
        if picture.heading is last.heading and self._keys_depend_on is not None:
            return  # a frame of some motion
        self._title_bar.show(picture.heading.title, strong(picture.heading.progress), picture.heading.status)
        if (conditions := self._key_conditions()) != self._keys_depend_on:
            self._keys_depend_on = conditions
            self.refresh_bindings()

    def _draw_stage(self, picture: Picture) -> None:
        """Someone who is looking at something else is left in peace."""
        if picture.stage is None or picture.exploring or (self._phone and self._phone.hides_prompt):
            if self._stage:
                self._stage.display = False
                self._stage.remove()
                self._stage = None
            return
        if self._stage:
            with self.app.frame(self._page, at_once=not self.overlaid) as frame:
                self._stage.show(picture.stage, frame)
        else:
            from paytable.tui.game.stage import StageBox

            self._stage = StageBox(picture.stage)
            self.mount(self._stage)

    def _draw_parts(self, picture: Picture, *, covered: bool, flying: bool) -> None:
        grown = picture.scene.whole or self._prompt.part.whole
        under_sheet = grown or picture.sheet or self._sheet.part
        with self.app.frame(self._page, at_once=not (under_sheet or covered)) as frame:
            self._board.show(picture.board, frame)
            self._sidebar.show(picture.sidebar, frame)
            self._story.show((picture.story, picture.aside), frame)
            self._prompt.show(picture.scene, frame)
            if flying:
                fly(picture.flight, [self._board, self._sidebar], frame)
        if grown:
            self._prompt.set_class(picture.scene.whole, "-whole").refresh(layout=True)
        if under_sheet:
            self._sheet.show(picture.sheet)
            self._sheet.display = picture.sheet is not None
