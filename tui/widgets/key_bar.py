"""The row of keys at the bottom of every page."""

from typing import Any

from rich.cells import cell_len
from textual.app import ComposeResult
from textual.binding import ActiveBinding
from textual.screen import Screen
from textual.widgets import Footer

from paytable.tui.terminal.internals import FooterKey

_ALWAYS_LAST = ("question_mark", "escape", "q")
_GAP = 2
_FIRST_KEYS = 2  # of the focused widget's, which show before any of the page's give way


class KeyBar(Footer):
    """Textual's footer, with as many whole keys as fit. It is built again only when they change."""

    def __init__(self) -> None:
        super().__init__(compact=True, show_command_palette=False)
        self._shown: list[tuple[str, str, str, bool]] = []
        self._built = self._shown

    def compose(self) -> ComposeResult:
        self._built = self._shown
        for key, display, label, enabled in self._shown:
            yield FooterKey(key, display, label, "", disabled=not enabled, classes="-compact")

    def bindings_changed(self, screen: Screen[Any]) -> None:
        if self.is_attached and screen is self.app.screen and (keys := self._fitting()) != self._shown:
            self._shown = keys
            self.call_after_refresh(self._rebuild)

    def empty(self) -> None:
        """Until its page is next in view."""
        self._shown = self._built = []
        self.remove_children()

    async def _rebuild(self) -> None:
        if self._built != self._shown:  # the keys may change several times before one refresh
            await self.recompose()

    def on_resize(self) -> None:
        self.bindings_changed(self.screen)

    def _fitting(self) -> list[tuple[str, str, str, bool]]:
        screen, display = self.screen, self.app.get_key_display
        firsts: dict[tuple[object, str], ActiveBinding] = {}
        for each in screen.active_bindings.values():
            if each.binding.show and each.binding.description:
                firsts.setdefault((each.node, each.binding.action), each)
        last = [each for key in _ALWAYS_LAST for each in firsts.values() if each.binding.key == key]
        inner = [each for each in firsts.values() if each not in last and each.node is not screen]
        outer = [each for each in firsts.values() if each not in last and each.node is screen]

        def width() -> int:
            bindings = (each.binding for each in (*inner, *outer, *last))
            return sum(cell_len(f"{display(binding)} {binding.description}") + _GAP for binding in bindings)

        while width() > self.app.size.width and (inner or outer):
            (inner if len(inner) > _FIRST_KEYS or not outer else outer).pop()
        return [(b.key, display(b), b.description, enabled) for _, b, enabled, _ in (*inner, *outer, *last)]
