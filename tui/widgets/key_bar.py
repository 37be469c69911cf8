"""The row of keys at the bottom of every page."""

from typing import Any, NamedTuple

from rich.cells import cell_len
from textual import getters
from textual.app import ComposeResult
from textual.binding import ActiveBinding
from textual.screen import Screen
from textual.widgets import Footer

from paytable.tui.app import ARROW_KEYS, MORE_KEY, PaytableApp
from paytable.tui.terminal.internals import FooterKey

_HELP = "question_mark"
_ALWAYS_LAST = (_HELP, "escape", "q")
_GAP = 2
_FIRST_KEYS = 2  # the focused widget keeps this many keys on the bar, at the cost of the page's
_ROOM_FOR_NAMES = 60  # columns


class _Key(NamedTuple):
    key: str
    name: str
    label: str
    enabled: bool = True


class KeyBar(Footer):
    """Textual's footer, with as many whole keys as fit. It is built again only when they change."""

    app = getters.app(PaytableApp)

    def __init__(self) -> None:
        super().__init__(compact=True, show_command_palette=False)
        self._shown: list[_Key] = []
        self._built = self._shown

    def compose(self) -> ComposeResult:
        self._built = self._shown
        for key, name, label, enabled in self._shown:
            words = (name, label) if name else (label, "")
            yield FooterKey(key, *words, "", disabled=not enabled, classes="-compact")

    def bindings_changed(self, screen: Screen[Any]) -> None:
        if self.is_attached and screen is self.app.screen:
            self._fit()

    def _fit(self) -> None:
        if (keys := self._fitting()) != self._shown:
            self._shown = keys
            self.call_after_refresh(self._rebuild)

    def empty(self) -> None:
        """Until its page is next in view."""
        self._shown = self._built = []
        self.remove_children()

    async def _rebuild(self) -> None:
        if not self.app.can_write:  # it is still starting, and its first frame comes before this
            self.app.call_later(self.call_after_refresh, self._rebuild)
        elif self._built != self._shown:  # the keys may change several times before one refresh
            await self.recompose()

    def on_resize(self) -> None:
        if self.screen.is_current:  # as it is under a dialog, too
            self._fit()

    def action_list_all(self) -> None:
        from paytable.tui.screens.all_keys import all_keys

        if keys := [each for group in self._groups() for each in group if each.enabled]:
            self.app.push_screen(all_keys(self.app, keys))

    def _groups(self) -> tuple[list[ActiveBinding], list[ActiveBinding], list[ActiveBinding]]:
        """The focused widget's keys, the page's, and those that end the bar."""
        screen = self.screen
        firsts: dict[tuple[object, str], ActiveBinding] = {}
        for each in screen.active_bindings.values():
            if each.binding.show and each.binding.description:
                firsts.setdefault((each.node, each.binding.action), each)
        last = [each for key in _ALWAYS_LAST for each in firsts.values() if each.binding.key == key]
        inner = [each for each in firsts.values() if each not in last and each.node is not screen]
        outer = [each for each in firsts.values() if each not in last and each.node is screen]
        return inner, outer, last

    def _fitting(self) -> list[_Key]:
        app, room = self.app, self.app.size.width
        inner, outer, last = (
            [_Key(b.key, app.get_key_display(b), b.description, enabled) for _, b, enabled, _ in group]
            for group in self._groups()
        )
        if app.is_phone and _width(*inner, *outer, *last) > room:
            return _for_tapping([*inner, *outer], last, room)
        while _width(*inner, *outer, *last) > room and (inner or outer):
            (inner if len(inner) > _FIRST_KEYS or not outer else outer).pop()
        return [*inner, *outer, *last]


def _for_tapping(keys: list[_Key], last: list[_Key], room: int) -> list[_Key]:
    """Arrows give way first, since a finger does their work. More lists everything, with the keys' names."""
    keys = [*keys, *(each for each in last if each.key == _HELP)]
    last = [_Key(MORE_KEY, ".", "More"), *(each for each in last if each.key != _HELP)]
    if room < _ROOM_FOR_NAMES:
        keys, last = ([each._replace(name="") for each in group] for group in (keys, last))
    while keys and _width(*keys, *last) > room:
        keys.remove(next((each for each in keys if each.key in ARROW_KEYS), keys[-1]))
    return [*keys, *last]


def _width(*keys: _Key) -> int:
    return sum(cell_len(f"{each.name} {each.label}".lstrip()) + _GAP for each in keys)
