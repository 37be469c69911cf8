"""The host's notice on a player's screen."""

from time import monotonic
from typing import Any

from textual.app import App
from textual.screen import Screen

from paytable.server.screens.lobby import LobbyPage
from paytable.session.words.text import line, strong
from paytable.tui.screens.page import Page
from paytable.tui.widgets.text import Words

READING_SECONDS = 3


class HostBanner:
    """It stays in the lobby. Other pages have no row to spare, so there it lies over the top until it has been read."""

    def __init__(self, app: App[Any]) -> None:
        self._app = app
        self._text = ""
        self._shown_at: float | None = None
        self._read = False
        self._banner: Words | None = None

    @property
    def covers_page(self) -> bool:
        return self._banner is not None and self._banner.has_class("-over")

    def show(self, text: str) -> None:
        """Call it whenever the notice or the page changes."""
        if text != self._text:
            self._text, self._shown_at, self._read = text, None, False
            self._take_down()
        page: Screen[Any] = self._app.screen
        if not isinstance(page, Page) or (self._banner and self._banner.parent is page):
            return
        self._take_down()
        in_lobby = isinstance(page, LobbyPage)
        if text and (in_lobby or not self._read) and page.title_bar.is_attached:
            words = line(strong("From the host: "), text)
            self._banner = Words(words, classes="host-notice" if in_lobby else "host-notice -over")
            page.mount(self._banner, after=page.title_bar)
            self._shown_at = self._shown_at or monotonic()

    def key_pressed(self) -> None:
        """Someone who was in the middle of typing has not read it."""
        if self._shown_at and monotonic() - self._shown_at >= READING_SECONDS:
            self._read = True
            if self.covers_page:
                self._take_down()

    def _take_down(self) -> None:
        if self._banner and self._banner.is_attached:
            self._banner.remove()
        self._banner = None
