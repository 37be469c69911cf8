"""How a player gets a game's statements as CSV. Nothing is ever written on the host."""

from textual.screen import Screen

from paytable.saves.web_address import records_address
from paytable.server.screens.link import LinkPage
from paytable.tui.screens.dialog import notice

_TITLE = "For a spreadsheet"
_DOWNLOAD = (
    "This page lists the games that you have played in. CSV, beside a game, downloads its statements. "
    "Open it in a browser that is signed in as you: Account, in the lobby, has a link that signs one in."
)
_FROM_HOST = (
    "This server has no web page to download from. Ask the host for the game's record, "
    "and run: paytable statements FILE --csv"
)


def spreadsheet_screen(web_address: str) -> Screen[None]:
    return LinkPage(_TITLE, records_address(web_address), _DOWNLOAD) if web_address else notice(_TITLE, _FROM_HOST)
