"""A link as a QR code, where the screen can hold one."""

from textual.app import RenderResult
from textual.geometry import Size

from paytable.session.words.text import Line, joined, marked, quiet
from paytable.tui.drawing.rows import width_of
from paytable.tui.drawing.wrapping import wrap
from paytable.tui.widgets.text import Words

_BARS = 2  # rows: the title and the keys
_NO_ROOM = quiet("The QR code needs a larger screen, or smaller type.")
_NOTE_WIDTH = 30


class QrCode(Words):
    """Part of a code is of no use, so one that does not fit gives way to a note."""

    def __init__(self) -> None:
        super().__init__(id="qr-code")
        self._link = ""

    def show_link(self, link: str) -> None:
        self.display = not self.app.ascii_only  # in ASCII a scannable code is twice too tall
        self._link = link
        self.refresh(layout=True)

    def get_content_width(self, container: Size, viewport: Size) -> int:
        return max(map(width_of, self._rows()), default=0)

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(self._rows())

    def render(self) -> RenderResult:
        return self.app.styled(joined(self._rows(), "\n"))

    def _rows(self) -> list[Line]:
        from paytable.server.notices.qr import qr_code_within  # segno is loaded only when someone wants a code

        width, height = self.app.size
        code = qr_code_within(self._link, width - 1, height - _BARS)  # a column is left for a scroll bar
        return [marked("paper", row) for row in code.splitlines()] or list(wrap(_NO_ROOM, _NOTE_WIDTH))
