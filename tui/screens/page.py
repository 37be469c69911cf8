"""The base of every full screen: a title, some content, and a row of keys."""

from collections.abc import Callable, Coroutine, Iterable
from pathlib import PurePath
from typing import Any, ClassVar

from textual import events, getters, on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.reactive import Reactive
from textual.screen import Screen
from textual.widget import Widget

from paytable.session.words.text import Part
from paytable.styles import STYLESHEETS
from paytable.tui.app import PaytableApp
from paytable.tui.widgets.key_bar import KeyBar
from paytable.tui.widgets.title_bar import TitleBar
from paytable.tui.widgets.too_small import cover_if_too_small


class Page(Screen[None]):
    app = getters.app(PaytableApp)
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "close", "Back")]
    # Textual would draw and send the whole page whenever the focus moves. The two widgets repaint themselves.
    focused: Reactive[Widget | None] = Reactive(None, repaint=False)
    SHEETS: ClassVar[list[str | PurePath]] = STYLESHEETS
    """Read when the page is made. Textual's own CSS_PATH for screens would parse every other sheet again."""

    def __init__(self, title: Part = "") -> None:
        # Textual would add these classes after a first layout, and then style and draw the whole page again.
        super().__init__(classes=" ".join(self.app.size_classes))
        stylesheet = self.app.stylesheet
        stylesheet.read_all([PurePath(path) for path in self.SHEETS if not stylesheet.has_source(str(path))])
        self.title_bar = TitleBar(title)

    def content(self) -> Iterable[Widget]:
        raise NotImplementedError

    def compose(self) -> ComposeResult:
        yield self.title_bar
        yield from self.content()
        yield KeyBar()

    def on_resize(self) -> None:
        self.app.restyle_for_size(self)
        cover_if_too_small(self.app, self)

    @on(events.ScreenResume)
    @on(events.DescendantFocus)
    @on(events.DescendantBlur)
    def _cover_unless_typing(self) -> None:
        if self.is_active:
            cover_if_too_small(self.app, self)

    @on(events.ScreenResume)
    def _keep_styles(self, event: events.ScreenResume) -> None:
        event.refresh_styles = False  # mounting has just applied them

    def give_up_memory(self) -> None:
        """For a page that may lie under another for hours. It is drawn afresh when it comes back into view."""
        self.query_one(KeyBar).empty()
        for widget in self.walk_children(Widget, with_self=True):
            widget.refresh()  # which drops the rows that it has kept

    def open(self, screen: Screen[None]) -> None:
        """Show another screen over this one. Work that ends after this page was covered or closed opens nothing."""
        if self.app.screen is self:
            self.app.push_screen(screen)

    def replace_with(self, screen: Screen[None]) -> None:
        if self.app.screen is self:
            self.app.switch_screen(screen)

    def close(self) -> None:
        if self.app.screen is self:
            self.app.pop_screen()

    def action_close(self) -> None:
        self.close()

    def start(self, work: Callable[[], Coroutine[Any, Any, object]], *, group: str = "") -> None:
        """Run something until it ends or the page closes. It replaces any other work of the same `group`."""
        self.run_worker(work, group=group, exclusive=bool(group))  # type: ignore[arg-type]
