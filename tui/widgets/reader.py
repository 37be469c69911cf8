"""Pages of text to read."""

from collections.abc import Sequence
from itertools import accumulate
from typing import ClassVar

from textual.app import ComposeResult, RenderResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalGroup, VerticalScroll
from textual.geometry import Size

from paytable.session.words.pages import Entry, Section
from paytable.session.words.text import Line, joined, line
from paytable.tui.drawing.layout import beside
from paytable.tui.drawing.rows import fit, width_of
from paytable.tui.drawing.wrapping import wrap
from paytable.tui.widgets.text import Words

_TYPICAL_COLUMN = 90  # cells, for judging where the text is half done
_HEADING_ROWS = 2
_NARROWEST_TEXT = 28  # cells beside a label. With fewer, the text goes under it.


class Reader(VerticalScroll):
    """Sections of text, in two halves that the stylesheet puts side by side where there is room."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("down", "scroll_down", "Scroll")]

    def __init__(self, sections: Sequence[Section]) -> None:
        super().__init__()
        self._sections = sections

    def compose(self) -> ComposeResult:
        heights = (_HEADING_ROWS + len(_rows(section, _TYPICAL_COLUMN)) for section in self._sections)
        ends = list(accumulate(heights, initial=0))
        fold = ends.index(min(ends, key=lambda end: abs(2 * end - ends[-1])))
        halves = (self._sections[:fold], self._sections[fold:])
        yield VerticalGroup(*(VerticalGroup(*map(Passage, half), classes="half") for half in halves), classes="halves")

    async def show(self, sections: Sequence[Section]) -> None:
        if sections is not self._sections:
            self._sections = sections
            await self.recompose()
            self.scroll_home(animate=False, immediate=True)


class Passage(Words):
    """One section. It wraps its own text, to keep entries clear of their labels and amounts beside their names."""

    def __init__(self, section: Section) -> None:
        super().__init__()
        self._section = section
        self.border_title = self.app.styled(f" {section[0]} ")

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(_rows(self._section, width))

    def render(self) -> RenderResult:
        return self.app.styled(joined([row or " " for row in _rows(self._section, self.size.width)], "\n"))


def _rows(section: Section, width: int) -> list[Line]:
    _, paragraphs = section
    indent = max((width_of(each.label) + 2 for each in paragraphs if isinstance(each, Entry)), default=0)
    rows: list[Line] = []
    for paragraph in paragraphs:
        if isinstance(paragraph, Entry) and width - indent < _NARROWEST_TEXT:
            rows += [*wrap(line(paragraph.label), width), *beside([()], wrap(line(paragraph.text), width - 2), gap=2)]
        elif isinstance(paragraph, Entry):
            rows += beside([fit(paragraph.label, indent)], wrap(line(paragraph.text), width - indent), gap=0)
        else:
            rows += [*([()] if rows else []), *wrap(line(paragraph), width)]
    return rows
