"""Shares a phone's rows among the parts of a picture. The prompt comes first, and the log takes what is left.

Upright, the prompt is at the bottom, under the thumb. Sideways it has the right half to itself.
"""

from collections.abc import Sequence

from msgspec import Struct

from paytable.session.picture import Picture
from paytable.session.scene import SPACE
from paytable.session.story import OPENING, Story
from paytable.session.words.text import Line, line, marked
from paytable.tui.drawing.layout import to_height
from paytable.tui.drawing.rows import clickable, fit, packed, rule
from paytable.tui.drawing.wrapping import whole_words, wrap
from paytable.tui.phone.bars import Tab, heading_row, seat_rows, tab_rows
from paytable.tui.phone.buttons import Button
from paytable.tui.phone.games import PhoneGame
from paytable.tui.phone.money import money_rows
from paytable.tui.phone.prompt import prompt
from paytable.tui.phone.road import TILE_ROWS, Road, road
from paytable.tui.phone.scrolling import scrolling
from paytable.tui.phone.sheet import sheet_rows
from paytable.tui.phone.tapping import tapped

PLAY, BOARD, MONEY = "tab:play", "tab:board", "tab:money"

_SIDEWAYS = 80  # columns
_TALL = 26  # rows
_WIDEST_PROMPT = 60
_AROUND_PROMPT = 6  # rows that it leaves, if it can, for the seats, the road and a line of the log
_PROMPT_AT_EASE = (5, 8)  # rows, short and tall, so that the beats of a turn seldom move anything


class View(Struct, frozen=True):
    """What a phone shows that the session knows nothing of."""

    tab: str
    tabs: tuple[Tab, ...]
    controls: tuple[Button, ...]
    road: Road
    scrolled: int
    read: Line
    """An aside that has been tapped away."""
    by_seat: bool
    """Whether each seat has panels of its own."""
    pictured: bool = False


def is_sideways(width: int) -> bool:
    return width >= _SIDEWAYS


def pane_width(width: int) -> int:
    """For the road and the tabs' contents."""
    return max(width * 8 // 15, width - _WIDEST_PROMPT) if is_sideways(width) else width


class Layout:
    def __init__(self, game: PhoneGame, picture: Picture, view: View, width: int, height: int) -> None:
        self._game, self._picture, self._view = game, picture, view
        self._tall = height >= _TALL
        self.scrolled = 0
        """How far the list on show really goes."""
        self.aside_is_whole = True
        tabs = [] if picture.sheet else tab_rows(view.tabs, view.tab, width, tall=self._tall)
        room = height - 1 - len(tabs)
        self.rows = [heading_row(picture.heading, width), *to_height(self._body(width, room), room), *tabs]

    def _body(self, width: int, height: int) -> list[Line]:
        scene, view = self._picture.scene, self._view
        if sheet := self._picture.sheet:
            onward = Button(f"key:{SPACE}", "Continue", on=True)
            return self._scrolling(sheet_rows(sheet, width), [onward], width, height, middle=True)
        if is_sideways(width):
            left = pane_width(width)
            box = prompt(scene, view.controls, width - left, height, height, height, view.pictured)
            pane = to_height(self._pane(left, height), height)
            return [fit(row, left) + beside for row, beside in zip(pane, box, strict=True)]
        if view.tab != PLAY:
            return self._pane(width, height)
        easy = height - _AROUND_PROMPT - 2 * self._tall
        kept = len(self._aside(width, height)) if self._picture.aside.whole else 0
        easy -= max(0, kept - 2)
        box = prompt(scene, view.controls, width, _PROMPT_AT_EASE[self._tall], easy, height - kept, view.pictured)
        return self._pane(width, height - len(box)) + box

    def _pane(self, width: int, height: int) -> list[Line]:
        return {PLAY: self._play, BOARD: self._board, MONEY: self._money}[self._view.tab](width, height)

    def _play(self, width: int, height: int) -> list[Line]:
        picture, game, left = self._picture, self._game, height
        board, sidebar, roomy = picture.board, picture.sidebar, height >= 12

        def take(rows: Sequence[Line], *, leaving: int = 0) -> list[Line]:
            """All of them, or none."""
            nonlocal left
            if len(rows) + leaving > left:
                return []
            left -= len(rows)
            return list(rows)

        *tiles, ruler = road(game, board, sidebar.panels, self._view.road, width)
        aside = take(self._aside(width, left)) if picture.aside.whole else []
        shown = take([*tiles, ruler] if board.targets else tiles)
        aside = aside or (take(self._aside(width, left)) if picture.aside.fresh else [])
        rows = 3 if roomy else 1 + (len(sidebar.standings) > 3)
        seats = take(seat_rows(sidebar.standings, width, rows, tall=self._tall))
        first, *rest = game.figures(board, sidebar.panels)
        whose = line(sidebar.standings[sidebar.viewed].seat[:1], " ") if self._view.by_seat else ()
        figures = [clickable(MONEY, line(" ", row)) for row in packed([whose + first, *rest], width - 1)]
        money = take(figures[: 1 + roomy], leaving=not (aside or picture.scene.choices))
        if len(shown) == TILE_ROWS:
            shown += take([ruler], leaving=0 if picture.scene.choices else 2)
        aside = aside or take(self._aside(width, left - 1))
        head = take([line(" ", rule("Log", width - 2))], leaving=3)
        seats += take([()], leaving=5)
        log = [clickable("do:whole_log", fit(row, width)) for row in head + _log(picture.story, width, left)]
        return seats + shown + money + log + aside

    def _aside(self, width: int, room: int) -> list[Line]:
        picture, text = self._picture, self._picture.aside.text
        if text == self._view.read or any(text == choice.note for choice in picture.scene.choices):
            return []  # a choice's button has said it
        text = tapped(text, "notice")
        rows = whole_words(text, width - 2, room)
        self.aside_is_whole = len(rows) >= len(wrap(text, width - 2))
        return [clickable("aside", marked("raised", fit(line(" ", row), width))) for row in rows]

    def _board(self, width: int, height: int) -> list[Line]:
        """What a space does is told under the board; or, with no room there, over the end that is further from it."""
        board = self._picture.board
        told = self._aside(width, height // 2) if board.selected is not None else []
        under = 4 if height >= 20 else 0
        drawn = self._game.board(board, width, height - under, self._view.pictured)
        rows = to_height(drawn, height - under, middle=True) + [()] * under
        tag = f"@{board.selected}"
        is_low = any(tag in roles.split() for row in rows[height - len(told) :] for _, roles in row)
        return told + rows[len(told) :] if is_low else rows[: height - len(told)] + told

    def _money(self, width: int, height: int) -> list[Line]:
        view = self._view
        more = [("Details", "details"), ("Months", "statements")] * view.by_seat + [("Chart", "chart")]
        rows = money_rows(self._picture.sidebar, self._game.panels, width, height - 2, by_seat=view.by_seat)
        return self._scrolling(rows, [Button(f"do:{action}", label) for label, action in more], width, height)

    def _scrolling(
        self, rows: Sequence[Line], buttons: list[Button], width: int, height: int, *, middle: bool = False
    ) -> list[Line]:
        shown, self.scrolled = scrolling(rows, buttons, self._view.scrolled, width, height, middle=middle)
        return shown


def _log(story: Story, width: int, height: int) -> list[Line]:
    """The latest sentences that fit whole; or the start of the last, if it is too long."""
    rows: list[Line] = []
    for sentence in (each for move in range(story.moves, OPENING - 1, -1) for each in reversed(story.sentences(move))):
        more = wrap(sentence, width - 2, 2)
        if len(rows) + len(more) > height:
            rows = rows or whole_words(sentence, width - 2, height)
            break
        rows[:0] = more
    return to_height([line(" ", row) for row in rows], height)
