"""How to play: each game's rules, and the keys."""

from collections.abc import Iterable, Mapping
from functools import partial
from typing import Any

from textual.widget import Widget

from paytable.core.editions import STANDARD, load_edition
from paytable.core.registry import GAMES
from paytable.tui.old.ink import HIGHLIGHT, joined
from paytable.tui.old.screens.page import Command, Page
from paytable.tui.old.view import Entry, Section
from paytable.tui.old.views import VIEWS
from paytable.tui.old.widgets.reader import Reader

_KEYS = {
    "Playing": {
        "space": "Roll, throw your die, continue, or skip ahead. It never spends money.",
        "enter": "Take the highlighted choice. Enter alone can play a whole game.",
        "arrows": "Move the highlight, or change an amount. Each choice has its own key too.",
        "h": "A hint: the coach ranks your choices, and says why.",
        "mouse": "Click a choice, a seat or a key below. Point at a space to have it explained.",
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
        "+ -": "A faster or slower pace, while a turn plays out.",
        "z": "Pause, while nobody is rolling for themselves.",
        "u": "Undo your last real choice, if the game was set up to allow it.",
    },
    "Over SSH": {
        "t": "Talk to the table.",
        "k": "The table: its code, and who holds which seat.",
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
    def __init__(
        self,
        game: str | None = None,
        edition: str | Mapping[str, Any] = STANDARD,
        *,
        first_tabs: Mapping[str, list[Section]] | None = None,
    ) -> None:
        """Opens on `game`, whose rules are given with the figures of `edition`."""
        super().__init__()
        rules = {
            kind.title: VIEWS[name].rules(load_edition(kind, edition if name == game else STANDARD))
            for name, kind in GAMES.items()
        }
        self._tabs = {**(first_tabs or {}), **rules, "Keys": _key_sections()}
        self._tab = list(self._tabs).index(GAMES[game].title) if game else 0
        self._reader = Reader(classes="body")

    def content(self) -> Iterable[Widget]:
        yield self._reader

    def commands(self) -> list[Command]:
        return [
            Command("down", "Scroll"),
            Command("right", "Next page", partial(self._turn, 1)),
            Command("tab", "", partial(self._turn, 1)),
            Command("left", "", partial(self._turn, -1)),
            Command("question_mark", "", self.close),
            *(Command(str(tab + 1), "", partial(self._turn, tab - self._tab)) for tab in range(len(self._tabs))),
            *super().commands(),
        ]

    def on_mount(self) -> None:
        self._turn(0)

    def _turn(self, pages: int) -> None:
        self._tab = (self._tab + pages) % len(self._tabs)
        tabs = [
            (f" ▸ {title} ", HIGHLIGHT) if tab == self._tab else (f"   {title} ", f"muted @key:{tab + 1}")
            for tab, title in enumerate(self._tabs)
        ]
        self.title_bar.show(("How to play", "bold accent"), joined(tabs, " "))
        self._reader.show(list(self._tabs.values())[self._tab])


def _key_sections() -> list[Section]:
    keys: list[Section] = [
        (heading, [Entry((f"{key:6}", "bold accent"), meaning) for key, meaning in group.items()])
        for heading, group in _KEYS.items()
    ]
    return [*keys, ("Credit", [_CREDIT])]
