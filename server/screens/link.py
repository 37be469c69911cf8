"""A web address to pass on, as text and as a QR code."""

from collections.abc import Iterable
from typing import ClassVar
from urllib.parse import urlsplit

from textual.binding import Binding, BindingType
from textual.containers import Container, VerticalScroll
from textual.widget import Widget

from paytable.server.notices.addresses import is_loopback
from paytable.session.words.text import gain, joined, marked, notice, strong
from paytable.tui.screens.page import Page
from paytable.tui.widgets.text import Words

_WORDS_BESIDE = 30  # columns
_WORDS_BELOW = 5  # rows
_NO_ROOM = "No room for its QR code: try a smaller font, or a taller window."
_NO_BLOCKS = "Its QR code cannot be drawn in ASCII."
_LOCAL = "It opens only on the server's own machine, until the host gives it a public address."
_COPIED = "Copied, if your terminal allows that."


class LinkPage(Page):
    AUTO_FOCUS = "VerticalScroll"
    BINDINGS: ClassVar[list[BindingType]] = [Binding("c", "copy", "Copy the link")]

    def __init__(self, title: str, link: str, advice: str) -> None:
        super().__init__(title)
        self._link = link
        self._advice = advice
        self._copied = False
        self._code = Words(id="link-code")
        self._words = Words()
        self._body = Container(self._code, VerticalScroll(self._words, id="link-words"), id="link-body")

    def content(self) -> Iterable[Widget]:
        # The link has whole rows to itself, so that selecting it takes in nothing else.
        yield from (Words(strong(self._link), id="link"), self._body)

    def on_resize(self) -> None:
        self.call_after_refresh(self._show)

    def action_copy(self) -> None:
        self.app.copy_to_clipboard(self._link)
        self._copied = True
        self._show()

    def _show(self) -> None:
        from paytable.server.notices.qr import qr_code_within  # segno is loaded only when someone wants a code

        columns, rows = self._body.size
        beside = qr_code_within(self._link, columns - _WORDS_BESIDE, rows)
        code = "" if self.app.ascii_only else beside or qr_code_within(self._link, columns, rows - _WORDS_BELOW)
        self._body.set_class(bool(code and beside), "-beside")
        self._code.display = bool(code)
        self._code.show(marked("paper", code))
        why_not = "" if code else notice(_NO_BLOCKS if self.app.ascii_only else _NO_ROOM)
        local = notice(_LOCAL) if is_loopback(urlsplit(self._link).hostname or "") else ""
        parts = (gain(_COPIED) if self._copied else "", self._advice, local, why_not)
        self._words.show(joined(filter(None, parts), "\n\n"))
