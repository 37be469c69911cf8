"""What every Paytable app has, at a keyboard or over SSH: settings, theme, and a terminal of its own."""

import asyncio
import io
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, ClassVar, TypeVar

from msgspec.structs import replace
from rich.console import Console
from rich.text import Text
from textual import events
from textual.binding import Binding, BindingType
from textual.dom import DOMNode
from textual.filter import LineFilter
from textual.screen import Screen
from textual.theme import Theme
from textual.widget import Widget

from paytable.core.records.history import History
from paytable.saves.settings import Settings
from paytable.session.frontend import Clock
from paytable.session.words.text import Part
from paytable.styles import STYLESHEETS
from paytable.styles.palettes import PALETTES, Palette
from paytable.tui.drawing.cells import Frame
from paytable.tui.drawing.roles import styled
from paytable.tui.terminal.internals import QuietApp, quicken_styling
from paytable.tui.terminal.letters import latin_key
from paytable.tui.terminal.output import Terminal
from paytable.tui.type_ahead import TypeAhead

if TYPE_CHECKING:
    from paytable.session.practice.store import PracticeStore

T = TypeVar("T")

MIN_WIDTH = 40
MIN_HEIGHT = 18
_TYPING_HEIGHT = 7  # what a phone's keyboard may leave, which is enough for a form
_FULL_WIDTH = 80
_FULL_HEIGHT = 24
MORE_KEY = "full_stop"
_QUIT_KEYS = ("ctrl+q", "ctrl+c")
ARROW_KEYS = ("up", "down", "left", "right")
# The classes that the stylesheet lays pages out by. A page that is -narrow or -short is also -phone.
_WIDTHS = [(0, "-narrow"), (_FULL_WIDTH, "-slim"), (104, "-wide"), (164, "-huge")]
_HEIGHTS = [(0, "-short"), (_FULL_HEIGHT, "-low"), (30, "-roomy"), (38, "-tall")]
_SIZE_CLASSES = [*(name for _, name in _WIDTHS + _HEIGHTS), "-phone"]


class PaytableApp(QuietApp):
    TITLE = "Paytable"
    CSS_PATH = STYLESHEETS
    ENABLE_COMMAND_PALETTE = False  # its Screenshot command writes a file on the host
    ALLOW_SELECT = False
    BINDINGS: ClassVar[list[BindingType]] = [
        *(Binding(key, "quit", priority=True) for key in _QUIT_KEYS),
        Binding(MORE_KEY, "more_keys", show=False),
    ]
    HORIZONTAL_BREAKPOINTS = _WIDTHS
    VERTICAL_BREAKPOINTS = _HEIGHTS

    def __init__(self, settings: Settings, terminal: Terminal) -> None:
        quicken_styling()
        super().__init__()
        self.settings = settings
        self.terminal = terminal
        self.clock = Clock()
        self.in_front = True
        """False while the terminal says that the player is in another window."""
        self.type_ahead = TypeAhead(self, self._deliver_input)
        self.console = Console(color_system="truecolor", file=io.StringIO(), force_terminal=True, no_color=False)
        self.animation_level = "none"
        for name, palette in PALETTES.items():
            self.register_theme(_theme(name, palette))
        # Not by assignment, which would have the stylesheet parsed a second time before the first frame.
        self.set_reactive(PaytableApp.theme, self.validate_theme(settings.theme))
        self.stylesheet.set_variables(self.get_css_variables())

    @property
    def palette(self) -> Palette:
        return PALETTES[self.theme]

    @property
    def ascii_only(self) -> bool:
        return self.settings.ascii or not (self.settings.unicode or self.terminal.unicode)

    @property
    def shows_pictures(self) -> bool:
        """Pixel art needs half blocks, and more than 16 colors."""
        return self.terminal.depth in ("true", "256") and not self.ascii_only

    @property
    def too_small(self) -> bool:
        width, height = self.size
        if width >= MIN_WIDTH and _TYPING_HEIGHT <= height < MIN_HEIGHT:
            return not any(getattr(node, "fits_over_keyboard", False) for node in self._focus_and_above)
        return width < MIN_WIDTH or height < MIN_HEIGHT

    @property
    def _focus_and_above(self) -> list[DOMNode]:
        return (self.screen.focused or self.screen).ancestors_with_self

    @property
    def is_narrow(self) -> bool:
        return self.size.width < _FULL_WIDTH

    @property
    def is_phone(self) -> bool:
        """Upright or sideways."""
        return self.is_narrow or self.size.height < _FULL_HEIGHT

    @property
    def size_classes(self) -> list[str]:
        scales = ((_WIDTHS, self.size.width), (_HEIGHTS, self.size.height))
        classes = [max(step for step in steps if step[0] <= cells)[1] for steps, cells in scales]
        return [*classes, "-phone"] if self.is_phone else classes

    def restyle_for_size(self, screen: Screen[None]) -> None:
        """Textual would first lay out and draw the screen at its new size in its old styles."""
        wanted = self.size_classes
        screen.update_classes({name: name in wanted for name in _SIZE_CLASSES}, animate=False)

    def validate_theme(self, theme: str) -> str:
        """Without color, bright surfaces are shown in reverse, which picks out the right ones only on a dark page."""
        return "dark" if self.terminal.depth == "none" else theme

    def on_load(self) -> None:
        # On Python 3.12 and later, Textual has just made every task on the loop eager, which hangs asyncssh.
        asyncio.get_running_loop().set_task_factory(None)

    def on_mount(self) -> None:
        self.run_worker(self.type_ahead.run)

    async def action_more_keys(self) -> None:
        for bar in self.screen.query("KeyBar"):
            await bar.run_action("list_all")

    def adapt(self, output: str) -> str:
        return self.terminal.adapt(output, dark=self.palette.dark, ascii_only=self.ascii_only)

    async def change_settings(self, **changes: Any) -> None:
        """Apply changes now, and remember them. Raises PaytableError if they could not be stored."""
        was_ascii = self.ascii_only
        self.settings = replace(self.settings, **changes)
        self.theme = self.settings.theme
        if self.ascii_only != was_ascii:
            for widget in self.screen.walk_children(Widget, with_self=True):
                widget.refresh()
            self.screen.refresh_bindings()
        await self.store_settings(changes)

    async def store_settings(self, changes: dict[str, Any]) -> None:
        """Remember these settings for next time."""

    async def compute(self, work: Callable[..., T], *args: Any) -> T:
        """Do heavy work without holding up the screen. On a server, `work` and its arguments cross to a process."""
        return await asyncio.to_thread(work, *args)

    def practice_store(self) -> "PracticeStore":
        raise NotImplementedError

    def spreadsheet_screen(self, history: History) -> Screen[None]:
        """How the player gets a game's statements as CSV."""
        raise NotImplementedError

    def for_device(self, text: Part) -> Part:
        """One of our own sentences. On a phone it names what to tap, in place of a key."""
        if not self.is_phone:
            return text
        from paytable.tui.phone.tapping import tapped

        return tapped(text)

    def styled(self, text: Part) -> Text:
        """For a stock widget. They parse a plain string as markup, so people's text must always come this way."""
        return styled(self.theme, text)

    @contextmanager
    def frame(self, screen: Screen[Any], *, at_once: bool) -> Iterator[Frame | None]:
        """For a screen's canvases to put their changes in. None if they must leave the drawing to Textual."""
        if not (at_once and self.can_write and screen is self.screen and not self.too_small):
            yield None
            return
        frame = Frame(self.theme, whole_pens=self.terminal.depth in ("16", "none"))
        yield frame
        if frame.output:
            self.write_now("".join(frame.output))

    def get_key_display(self, binding: Binding) -> str:
        # Many fonts lack the symbol for Enter, and in ASCII a down arrow would read as the V key.
        spelled_out = binding.key == "enter" or (self.ascii_only and binding.key in ARROW_KEYS)
        return binding.key if spelled_out else super().get_key_display(binding)

    def get_line_filters(self) -> Sequence[LineFilter]:
        return ()  # the stock ones follow the host's environment; `adapt` does their work for each terminal

    def open_url(self, url: str, *, new_tab: bool = True) -> None:
        """Never start a browser on the host."""

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, (events.AppFocus, events.AppBlur)):
            self.in_front = isinstance(event, events.AppFocus)
            return  # Textual would take the focus away, and a page opened meanwhile would never get it
        if isinstance(event, events.Key):
            event.key = latin_key(event.key)  # a text field reads `character`, which stays as it was typed
        quits = isinstance(event, events.Key) and event.key in _QUIT_KEYS
        if isinstance(event, (events.InputEvent, events.Paste)) and not (event.is_forwarded or quits):
            self.type_ahead.add(event)
        else:
            await super().on_event(event)

    async def _deliver_input(self, event: events.Event) -> None:
        # Nobody should spend money on a prompt that they cannot see.
        if not (isinstance(event, events.Key) and self.too_small):
            await super().on_event(event)


def _theme(name: str, palette: Palette) -> Theme:
    color = palette.colors
    return Theme(
        name,
        primary=color["accent"],
        secondary=color["muted"],
        foreground=color["text"],
        background=color["ground"],
        surface=color["ground"],
        panel=color["panel"],
        dark=palette.dark,
        variables=color,
    )
