"""The picture on the home screen. It imports nothing of the games, so that the first frame comes quickly."""

from textual.app import RenderResult

from paytable.session.words.art import Dice
from paytable.session.words.text import joined, line, marked, notice, quiet, strong
from paytable.tui.drawing.art import draw
from paytable.tui.drawing.big_letters import big_text
from paytable.tui.drawing.layout import beside, centered, to_height
from paytable.tui.drawing.rows import fit
from paytable.tui.widgets.text import Words

_DOUBLE_SIZE = (116, 15)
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
        double = width >= _DOUBLE_SIZE[0] and height >= _DOUBLE_SIZE[1]
        name = [notice(row) for row in big_text("PAYTABLE", ascii_only=self.app.ascii_only, double=double)]
        tagline = line(strong("Pay Day"), quiet(" and "), strong("Payout!"), quiet(": two money games, one table"))
        top = [*centered(name, width), *[()] * double, fit(tagline, width, "center")]
        tiles = (
            [marked(role, fit(row, 8, "center")) for row in (icon, strong(day), pawn)]
            for role, icon, day, pawn in _TILES
        )
        rows = [*top, (), *centered(beside(draw(Dice((5,)), 3), *tiles, draw(Dice((3,)), 3)), width), ()]
        shown = to_height(rows if len(rows) <= height else top, height, middle=True)
        return self.app.styled(joined([row or " " for row in shown], "\n"))
