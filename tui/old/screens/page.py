"""The base of every screen: a title, a row of keys, and commands that keys and clicks share."""

from collections.abc import Callable, Coroutine, Iterable
from dataclasses import dataclass
from typing import Any

from textual import events, getters, on
from textual.app import ComposeResult
from textual.screen import Screen
from textual.widget import Widget

from paytable.tui.app import PaytableApp
from paytable.tui.old.ink import Part
from paytable.tui.old.widgets.bars import KeyBar, TitleBar
from paytable.tui.old.widgets.canvas import Canvas
from paytable.tui.old.widgets.too_small import TooSmall


@dataclass(frozen=True)
class Command:
    key: str
    label: str
    """Empty keeps it off the key bar."""
    action: Callable[[], object] | None = None
    """May be a coroutine function. None only lists a key that a widget handles."""
    about: str = ""
    """A few more words, for a menu."""


class Page(Screen[None]):
    app = getters.app(PaytableApp)

    def __init__(self, title: Part = "") -> None:
        # Textual would add these classes after a first layout, and then style and draw the whole page again.
        super().__init__(classes=" ".join(self.app.size_classes))
        self.title_bar = TitleBar(title)
        self.key_bar = KeyBar()

    def content(self) -> Iterable[Widget]:
        raise NotImplementedError

    def commands(self) -> list[Command]:
        return [Command("escape", "Back", self.close)]

    def compose(self) -> ComposeResult:
        yield self.title_bar
        yield from self.content()
        yield self.key_bar
        yield TooSmall()

    def on_mount(self) -> None:
        self.show_keys()

    @on(events.ScreenResume)
    def _keep_styles(self, event: events.ScreenResume) -> None:
        event.refresh_styles = False  # mounting has just applied them

    def show_keys(self) -> None:
        self.key_bar.show([(command.key, command.label) for command in self.commands() if command.label])

    def open(self, page: Screen[None]) -> None:
        """Show another page over this one. Work that ends after this page was covered or closed opens nothing."""
        if self.app.screen is self:
            self.app.push_screen(page)

    def replace_with(self, page: Screen[None]) -> None:
        if self.app.screen is self:
            self.app.switch_screen(page)

    def close(self) -> None:
        if self.app.screen is self:
            self.app.pop_screen()

    def close_then(self, action: Callable[[], object] | None) -> None:
        """Close, and act on the page underneath."""
        if action and self.app.screen is self:
            self.close()
            self.app.screen.call_next(action)

    def start(self, work: Callable[[], Coroutine[Any, Any, object]], *, group: str = "") -> None:
        """Run something until it ends or the page closes. It replaces any other work of the same `group`."""
        self.run_worker(work, group=group, exclusive=bool(group))  # type: ignore[arg-type]

    def press(self, key: str) -> bool:
        """Act on a key, and say whether it meant anything here."""
        for command in self.commands():
            if command.key == key and command.action:
                self.call_next(command.action)
                return True
        return False

    def on_key(self, event: events.Key) -> None:
        if self.press(event.key):
            event.stop()

    def on_canvas_clicked(self, event: Canvas.Clicked) -> None:
        if event.tag.startswith("key:"):
            self.app.simulate_key(event.tag[4:])
