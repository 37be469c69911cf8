"""The picture on the home screen. It imports nothing of the games, so that the first frame comes quickly."""

from collections.abc import Iterator

from textual.app import RenderResult

from paytable.session.words.art import Dice
from paytable.session.words.text import Line, heading, line, marked, notice, quiet, strong
from paytable.tui.drawing.art import draw
from paytable.tui.drawing.big_letters import big_text
from paytable.tui.drawing.layout import beside, centered, to_height
from paytable.tui.drawing.rows import fit, width_of
from paytable.tui.widgets.drawn_option import DrawnOption
from paytable.tui.widgets.text import Words

_DOUBLE_SIZE = (116, 15)
_ONE_WORD = 55  # cells
_TILE = 8
_TILES = (
    ("tile-mail", "✉", "Mail", ""),
    ("tile-deal", "◆", "Deal", marked("pawn-0", " F ")),
    ("tile-prize", "★", "Lotto", ""),
    ("tile-buyer", "»", "Buyer", marked("pawn-1", " O ")),
    ("tile-gold", "★", "PAYDAY", ""),
)


class Logo(Words):
    def render(self) -> RenderResult:
        width, height = self.size
        rows = next((rows for rows in self._arrangements(width, height) if len(rows) <= height), [])
        return DrawnOption(self, lambda _width: to_height(rows, height, middle=True))  # Textual would rewrap plain text

    def _arrangements(self, width: int, height: int) -> Iterator[list[Line]]:
        """From the grandest to the plainest."""
        double = width >= _DOUBLE_SIZE[0] and height >= _DOUBLE_SIZE[1]
        games = line(strong("Pay Day"), quiet(" and "), strong("Payout!"))
        tagline = line(games, quiet(": two money games, one table"))
        under = [*[()] * double, fit(tagline if width_of(tagline) <= width else games, width, "center")]
        words = ["PAYTABLE"] if width >= _ONE_WORD else ["PAY", "TABLE"]
        letters = (big_text(word, ascii_only=self.app.ascii_only, double=double) for word in words)
        name = [row for word in letters for row in centered([notice(row) for row in word], width)]
        for top in (name, [fit(heading("P A Y T A B L E"), width, "center")]):
            road = [*top, *under, (), *centered(_road(width), width)]
            yield from ([*road, ()], road, [*top, *under])


def _road(width: int) -> list[Line]:
    tiles = [
        [marked(role, fit(row, _TILE, "center")) for row in (icon, strong(day), pawn)]
        for role, icon, day, pawn in _TILES
    ]
    whole = beside(draw(Dice((5,)), 3), *tiles, draw(Dice((3,)), 3))
    return whole if width_of(whole[0]) <= width else beside(*tiles[-((width - 1) // (_TILE + 1)) :])
