"""Dice, cards, slips and coins."""

from functools import lru_cache

from paytable.session.words.art import Art, Card, Coins, Dice, Slip
from paytable.session.words.text import Line, line, marked, strong
from paytable.tui.drawing.layout import beside, to_height
from paytable.tui.drawing.rows import fit, spread

_SLIP_WIDTH = 23
_COINS_WIDTH = 16
_FULL_HEIGHT = 5

_FACES = {
    0: ("     ", "  ?  ", "     "),
    1: ("     ", "  ●  ", "     "),
    2: ("●    ", "     ", "    ●"),
    3: ("●    ", "  ●  ", "    ●"),
    4: ("●   ●", "     ", "●   ●"),
    5: ("●   ●", "  ●  ", "●   ●"),
    6: ("●   ●", "●   ●", "●   ●"),
}


@lru_cache(maxsize=128)
def draw(art: Art, height: int) -> list[Line]:
    """For so many rows, which are three or more."""
    match art:
        case Dice(faces):
            rows = beside(*(_die(face, height) for face in faces), gap=2)
        case Card():
            from paytable.tui.drawing.card import card_rows  # the home screen draws only dice

            rows = card_rows(art, height)
        case Slip():
            rows = _slip(art, height)
        case Coins(source, count, change):
            pile = marked("coin", "◉" * min(count, _COINS_WIDTH - 2))
            rows = to_height([source, pile, strong(change)], height, middle=True)
            rows = [marked("raised", fit(row, _COINS_WIDTH, "center")) for row in rows]
    return to_height(rows, height, middle=True)


def progress_bar(share: float, width: int) -> Line:
    done = int(width * share)
    return marked("notice", "━" * done) + marked("edge", "·" * (width - done))


def _die(face: int, height: int) -> list[Line]:
    if height < _FULL_HEIGHT:
        return [marked("strong paper", f" {row} ") for row in _FACES[face]]
    body = [marked("strong paper", f"  {row}  ") for row in _FACES[face]]
    return [marked("paper-edge", "▄" * 9), *body, marked("paper-edge", "▀" * 9)]


def _slip(slip: Slip, height: int) -> list[Line]:
    rows = [line(" ", spread(label, figure, _SLIP_WIDTH - 2), " ") for label, figure in slip.steps]
    if len(rows) > height:
        rows.insert(0, marked("highlight", line(" ", spread("PAY SLIP", "★", _SLIP_WIDTH - 2), " ")))
        rows = rows[-2 * height :]
        rows = beside(rows[:height], rows[height:], gap=0)
    return [marked("raised", row) for row in rows]
