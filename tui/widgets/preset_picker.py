"""A game's presets in a row, or down a narrow screen, with a line about the one that the form matches."""

from collections.abc import Sequence
from typing import ClassVar

from textual import events
from textual.app import RenderResult
from textual.binding import BindingType
from textual.geometry import Size
from textual.message import Message

from paytable.session.presets import OWN_RULES, Preset
from paytable.session.words.text import Line, heading, joined, line, marked, quiet
from paytable.tui.drawing.rows import fit
from paytable.tui.drawing.wrapping import wrap
from paytable.tui.widgets.choice import FOCUS_LEFT, FOCUS_RIGHT, STEP_KEYS
from paytable.tui.widgets.text import Words


class PresetPicker(Words, can_focus=True):
    """Unlike a RadioSet, it can have none chosen, and shows which one is without color."""

    BINDINGS: ClassVar[list[BindingType]] = STEP_KEYS
    advice = "← and → pick a way to play. You can then change any rule below."

    class Picked(Message):
        def __init__(self, preset: Preset) -> None:
            super().__init__()
            self.preset = preset

    def __init__(self) -> None:
        super().__init__()
        self._presets: Sequence[Preset] = ()
        self._chosen: Preset | None = None

    def offer(self, presets: Sequence[Preset], chosen: Preset | None) -> None:
        self.can_focus = bool(presets)
        if (presets, chosen) != (self._presets, self._chosen):
            self._presets, self._chosen = presets, chosen
            self.refresh(layout=self.app.is_narrow)

    def action_step(self, step: int) -> None:
        index = self._presets.index(self._chosen) + step if self._chosen else min(step, 0)
        self.post_message(self.Picked(self._presets[index % len(self._presets)]))

    def on_click(self, event: events.Click) -> None:
        if self.app.is_narrow:
            if event.y < len(self._presets):
                self.post_message(self.Picked(self._presets[event.y]))
        elif self._presets and event.y == 0:
            self.post_message(self.Picked(self._presets[event.x * len(self._presets) // self.size.width]))

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        """Enough for any of them, so that the fields below stay where they are."""
        abouts = (OWN_RULES, *(each.about for each in self._presets))
        return len(self._presets) + max(len(wrap(line(each), width)) for each in abouts) if self._presets else 0

    def render(self) -> RenderResult:
        if not self._presets:
            return ""
        width, about = self.size.width, self._chosen.about if self._chosen else OWN_RULES
        if self.app.is_narrow:
            buttons = [fit(self._button(each), width, "center") for each in self._presets]
            return self.app.styled(
                joined([*buttons, *(fit(row, width, "center") for row in wrap(line(about), width))], "\n")
            )
        row = line(*(fit(self._button(each), width // len(self._presets), "center") for each in self._presets))
        return self.app.styled(line(row, "\n", fit(about, width, "center")))

    def _button(self, preset: Preset) -> Line:
        words = f"({'●' if preset is self._chosen else ' '}) {preset.title}"
        if self.app.is_narrow:
            words = words.ljust(max(len(each.title) for each in self._presets) + len("( ) "))
        if self.has_focus and preset is (self._chosen or self._presets[0]):
            return marked("highlight", f"{FOCUS_LEFT} {words} {FOCUS_RIGHT}")
        return heading(words) if preset is self._chosen else quiet(words)
