"""A game's presets in a row, with a line about the one that the form matches."""

from collections.abc import Sequence
from typing import ClassVar

from textual import events
from textual.app import RenderResult
from textual.binding import BindingType
from textual.message import Message

from paytable.session.presets import OWN_RULES, Preset
from paytable.session.words.text import Line, heading, line, marked, quiet
from paytable.tui.drawing.rows import fit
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
            self.refresh()

    def action_step(self, step: int) -> None:
        index = self._presets.index(self._chosen) + step if self._chosen else min(step, 0)
        self.post_message(self.Picked(self._presets[index % len(self._presets)]))

    def on_click(self, event: events.Click) -> None:
        if self._presets and event.y == 0:
            self.post_message(self.Picked(self._presets[event.x * len(self._presets) // self.size.width]))

    def render(self) -> RenderResult:
        if not self._presets:
            return ""
        width = self.size.width
        row = line(*(fit(self._button(each), width // len(self._presets), "center") for each in self._presets))
        return self.app.styled(line(row, "\n", fit(self._chosen.about if self._chosen else OWN_RULES, width, "center")))

    def _button(self, preset: Preset) -> Line:
        words = f"({'●' if preset is self._chosen else ' '}) {preset.title}"
        if self.has_focus and preset is (self._chosen or self._presets[0]):
            return marked("highlight", f"{FOCUS_LEFT} {words} {FOCUS_RIGHT}")
        return heading(words) if preset is self._chosen else quiet(words)
