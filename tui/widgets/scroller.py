"""A part of a page that scrolls when the screen is too small for it."""

from textual.containers import VerticalGroup


class Scroller(VerticalGroup):
    """It keeps the focused widget in view, even as a phone is turned or its keyboard comes up."""

    def on_resize(self) -> None:
        self._reveal_focus()

    def on_descendant_focus(self) -> None:
        self._reveal_focus()

    def _reveal_focus(self) -> None:
        if self.max_scroll_y and (focused := self.screen.focused) and self in focused.ancestors:
            parent = focused.parent
            row = parent if parent is not None and parent.has_class("field-row") else focused  # with its label
            self.scroll_to_widget(row, animate=False, immediate=True)  # type: ignore[arg-type]
