"""How to play: each game's rules, and the keys."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, ClassVar

from rich.text import Text
from textual.binding import Binding, BindingType
from textual.widget import Widget
from textual.widgets import Tab, Tabs

from paytable.core.editions import STANDARD, load_edition
from paytable.core.registry import GAMES
from paytable.session.games import NARRATORS
from paytable.session.words.pages import Entry, Section
from paytable.session.words.text import heading
from paytable.tui.screens.page import Page
from paytable.tui.widgets.reader import Reader

_KEYS = {
    "Playing": {
        "space": "Roll, throw your die, continue, or skip ahead. It never spends money.",
        "enter": "Take the highlighted choice. Enter alone can play a whole game.",
        "arrows": "Move the highlight, or change an amount. Each choice has its own key too.",
        "h": "A hint: the coach ranks your choices, and says why.",
        "mouse": "Click a choice, a seat or a key below. Point at a space to have it explained.",
        ".": "More: all of a page's keys as a menu, for when they do not fit below.",
    },
    "Looking around": {
        "x": "Explore the board with the arrow keys.",
        "tab": "Show the next seat's panels.",
        "d": "Details: a seat's panels at full height.",
        "l": "The whole log. Page Up and Page Down scroll it in place.",
        "c": "A chart of the scores, and the game's highlights.",
        "m": "Every month's statement.",
    },
    "Taking it easy": {
        "o": "Standing orders; hand a seat to an AI, or take it back.",
        "e": "Pay Day: finish after this month, or add months.",
        "+ -": "A faster or slower pace, while a turn plays out.",
        "z": "Pause, while nobody is rolling for themselves.",
        "u": "Undo your last real choice, if the game was set up to allow it.",
    },
    "Over SSH": {
        "t": "Talk to the table.",
        "k": "The table: its code, and who holds which seat.",
        "n": "Nudge the player whom the table waits for.",
        "f": "Go to the next table that waits for you.",
    },
    "Leaving": {
        "esc": "The menu.",
        "ctrl+q": "Leave at once; Ctrl+C too. Every move is saved before you see it.",
    },
}
_CREDIT = (
    "Pay Day is by Paul J. Gruen (1974) and Payout! is by Jonathan Leistiko (2003). Paytable is unofficial, and has "
    "no tie to either designer or to any publisher."
)


class Help(Page):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("right,tab", "turn(1)", "Next page", priority=True),
        Binding("left,shift+tab", "turn(-1)", show=False, priority=True),
        Binding("question_mark", "close", show=False),
        *(Binding(str(page + 1), f"go_to({page})", show=False) for page in range(9)),
    ]

    def __init__(
        self,
        game: str | None = None,
        edition: str | Mapping[str, Any] = STANDARD,
        options: Mapping[str, Any] | None = None,
        *,
        first_tabs: Mapping[str, Sequence[Section]] | None = None,
    ) -> None:
        """Opens on `game`, whose rules are given with the figures of `edition` and the variants in `options`."""
        super().__init__("How to play")
        rules = {
            kind.title: NARRATORS[name].rules(load_edition(kind, edition), options or {})
            if name == game
            else NARRATORS[name].rules(load_edition(kind, STANDARD), {})
            for name, kind in GAMES.items()
        }
        pages = {**(first_tabs or {}), **rules, "Keys": _key_sections()}
        self._titles, self._pages = list(pages), list(pages.values())
        self._page = self._titles.index(GAMES[game].title) if game else 0
        self._tabs = [Tab(self._label(page), id=f"page-{page}") for page in range(len(pages))]
        self._tab_bar = Tabs(*self._tabs, active=f"page-{self._page}")
        self._tab_bar.can_focus = False  # the keys that scroll must always reach the text
        self._reader = Reader(self._pages[self._page])

    def content(self) -> Iterable[Widget]:
        yield from (self._tab_bar, self._reader)

    async def on_tabs_tab_activated(self) -> None:
        await self.action_go_to(self._tabs.index(self._tab_bar.active_tab or self._tabs[self._page]))

    async def action_turn(self, pages: int) -> None:
        await self.action_go_to((self._page + pages) % len(self._pages))

    async def action_go_to(self, page: int) -> None:
        if page == self._page or page >= len(self._pages):
            return
        self._page, self._tab_bar.active = page, f"page-{page}"
        for number, tab in enumerate(self._tabs):
            tab.label = self._label(number)
        await self._reader.show(self._pages[page])

    def _label(self, page: int) -> Text:
        return self.app.styled(f"{'▸' if page == self._page else ' '} {self._titles[page]}")


def _key_sections() -> list[Section]:
    keys: list[Section] = [
        (title, [Entry(heading(f"{key:6}"), meaning) for key, meaning in group.items()])
        for title, group in _KEYS.items()
    ]
    return [*keys, ("Credit", [_CREDIT])]
