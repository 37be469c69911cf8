"""A part of a page that scrolls when the screen is too small for it."""

from itertools import takewhile

from textual.containers import VerticalGroup
from textual.widget import Widget


class Scroller(VerticalGroup):
    """It keeps the focused widget in view, even as a phone is turned or its keyboard comes up."""

    def on_resize(self) -> None:
        if self.screen.has_class("-phone"):
            self.call_after_refresh(self._reveal_focus)

    def on_descendant_focus(self) -> None:
        self._reveal_focus()

    def _reveal_focus(self) -> None:
        if self.max_scroll_y and (focused := self.screen.focused) and self in focused.ancestors:
            parent = focused.parent
            row = parent if isinstance(parent, Widget) and parent.has_class("field-row") else focused  # with its label
            # Not `scroll_to_widget`, which falls short by the padding of the groups between.
            place = row.virtual_region
            for group in takewhile(lambda node: node is not self, row.ancestors):
                assert isinstance(group, Widget)
                place = place.translate(group.virtual_region.offset + group.gutter.top_left - group.scroll_offset)
            self.scroll_to_region(place, animate=False, immediate=True, x_axis=False)
