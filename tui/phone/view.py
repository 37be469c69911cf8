"""The one widget that stands for the board, sidebar, log and prompt on a phone."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace
from textual import events

from paytable.session.picture import Picture
from paytable.session.play.session import Session
from paytable.session.words.text import Line, line
from paytable.tui.app import MIN_HEIGHT, MIN_WIDTH
from paytable.tui.drawing.canvas import Canvas
from paytable.tui.game.prompt import PromptBox
from paytable.tui.phone.bars import Tab
from paytable.tui.phone.buttons import Button
from paytable.tui.phone.games import PHONE_GAMES
from paytable.tui.phone.layout import BOARD, MONEY, PLAY, Layout, View, is_sideways, pane_width
from paytable.tui.phone.road import Road, road_start
from paytable.tui.phone.scrolling import WHEEL_ROWS
from paytable.tui.play.extras import Extras
from paytable.tui.screens.dialog import notice


class PhoneView(Canvas[tuple[Picture, Extras]]):
    """It is one widget, because the prompt changes height often and a new layout costs Textual several frames."""

    def __init__(self, session: Session, part: tuple[Picture, Extras], carry_out: Callable[[str], None]) -> None:
        super().__init__(part)
        self._session = session
        self._carry_out = carry_out
        self._game = PHONE_GAMES[session.history.setup.game]
        self._painted = part[0].scene  # a tap is for what was on show, which may be a frame behind
        self._tab = PLAY
        self._scrolled = 0
        self._road: tuple[int | None, int] = (None, 0)  # whose it is, and where it starts
        self._read: Line = ()
        self._aside_is_whole = True

    @property
    def hides_prompt(self) -> bool:
        picture = self.part[0]
        return self._tab != PLAY and not (is_sideways(self.size.width) or picture.sheet or picture.exploring)

    @property
    def shows_money(self) -> bool:
        return self._tab == MONEY

    def show_play(self) -> None:
        self._turn_to(PLAY)

    def show_money(self) -> None:
        self._turn_to(MONEY)

    def paint(self, width: int, height: int) -> Sequence[Line]:
        if width < MIN_WIDTH or height < MIN_HEIGHT:
            return ()  # a notice covers it, or the chat does
        picture, extras = self.part
        self._painted = picture.scene
        if extras.legend:
            picture = replace(picture, scene=replace(picture.scene, text=line(extras.legend)))
        tab = BOARD if picture.exploring else self._tab
        is_waiting = tab != PLAY and bool(picture.scene.choices) and not is_sideways(width)
        tabs = (
            Tab("Play", PLAY, calling=is_waiting),
            Tab("Board", BOARD),
            Tab("Money", MONEY),
            *(
                Tab(f"{t.label} {t.waiting}" if t.waiting else t.label, f"do:{t.action}", bool(t.waiting))
                for t in extras.tabs
            ),
        )
        controls = tuple(Button(f"key:{key}", label) for label, key in extras.controls)
        self._read = self._read if self._read == picture.aside.text else ()
        by_seat = self._session.narrator.has_statements
        road = self._road_for(picture, width)
        view = View(tab, tabs, controls, road, self._scrolled, self._read, by_seat, self.pictured)
        layout = Layout(self._game, picture, view, width, height)
        self._scrolled, self._aside_is_whole = layout.scrolled, layout.aside_is_whole
        return layout.rows

    def clicked(self, tag: str) -> None:
        picture, session = self.part[0], self._session
        what, _, which = tag.partition(":")
        match what:
            case "choose":
                self.post_message(PromptBox.Chosen(self._painted, self._painted.choices[int(which)].move))
            case "step":
                self.post_message(PromptBox.Stepped(int(which)))
            case "key":
                self.app.simulate_key(which)
            case "do":
                self._carry_out(which)
            case "tab":
                self._turn_to(PLAY if tag == self._tab else tag)
            case "seat":
                self._turn_to(MONEY)
                session.look_at(int(which) if which else session.viewed + 1)
            case "scroll":
                self._show_from(int(which))
            case "aside":
                self._put_aside_away()
            case _:
                session.point_at(None if int(tag) == picture.board.selected else int(tag))

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        if self.tag_at(event.x, event.y) == "do:whole_log":
            self._carry_out("whole_log")
        else:
            self._show_from(self._scrolled - WHEEL_ROWS)

    def on_mouse_scroll_down(self) -> None:
        self._show_from(self._scrolled + WHEEL_ROWS)

    def _road_for(self, picture: Picture, width: int) -> Road:
        seats = enumerate(picture.sidebar.standings)
        seat = next((seat for seat, each in seats if each.acting), picture.sidebar.viewed)
        space, asking = picture.board.pawns[seat][0], bool(picture.scene.choices)
        afresh = asking or seat != self._road[0]
        start = road_start(self._game, picture.board, self._road[1], space, pane_width(width), afresh=afresh)
        self._road = seat, start
        return Road(start, space if asking and picture.sidebar.standings[seat].acting else None)

    def _turn_to(self, tab: str) -> None:
        self._tab, self._scrolled = tab, 0
        self._session.stop_exploring()
        self.repaint()

    def _show_from(self, row: int) -> None:
        self._scrolled = max(0, row)
        self.repaint()

    def _put_aside_away(self) -> None:
        """One that was cut short is first shown whole."""
        picture = self.part[0]
        if not self._aside_is_whole:
            self.app.push_screen(notice("", picture.aside.text))
        if picture.board.selected is None:
            self._read = picture.aside.text
            self.repaint()
        else:
            self._session.stop_exploring()
