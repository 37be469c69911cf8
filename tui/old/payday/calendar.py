"""The Pay Day board: a month of tinted tiles, with the jackpot in the corner."""

from functools import lru_cache
from typing import TYPE_CHECKING

from paytable.core.payday.rules.edition import Edition
from paytable.tui.old.art import text_on
from paytable.tui.old.ink import Line, Span, first_fitting, fit, line, spread, under, width_of
from paytable.tui.old.layout import to_height
from paytable.tui.old.payday.days import LOOKS, figure_of
from paytable.tui.old.widgets.board import Board

if TYPE_CHECKING:
    from paytable.tui.old.payday.view import PayDayView

Face = tuple[str, str, str, str]
"""A tile's tone, icon, name and figure."""

WEEK = 7
_WEEKDAYS = ("Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday")
_JACKPOT_TILES = 3
_LARGEST_TILE = (20, 7)


class Calendar(Board):
    view: "PayDayView"

    def __init__(self, view: "PayDayView") -> None:
        self._days = len(view.edition.days) + 1  # with Start
        self._faces: tuple[object, list[Face]] = (None, [])
        super().__init__(view, {day: (day % WEEK, day // WEEK) for day in range(self._days)})

    def space_of(self, seat: int) -> int:
        return self.view.game.households[seat].day

    def paint(self, width: int, height: int) -> list[Line]:
        weeks = -(-(self._days + _JACKPOT_TILES) // WEEK)
        tile_width = min(width // WEEK, _LARGEST_TILE[0])
        tile_height = max(3, min(height // weeks, tile_width // 2 + 1, _LARGEST_TILE[1]))
        pawns, cast, selected = self.pawns(), self.view.cast, (self.view.frame.selected, self.view.frame.aimed)
        rows: list[Line] = [[] for _ in range(weeks * tile_height)]
        for day, face in enumerate(self._faces_for(tile_width - 1, roomy=tile_height > 3)):
            chips = tuple(cast.pawns(pawns[day], tile_width - 1)) if day in pawns else ()
            tile = _tile(day, face, chips, day in selected, tile_width, tile_height)
            for y, row in enumerate(tile, day // WEEK * tile_height):
                rows[y] += row
        spare = min(WEEK, weeks * WEEK - self._days) * tile_width
        for y, row in enumerate(self._jackpot(spare - 1, tile_height), (weeks - 1) * tile_height):
            rows[y] += row
        if height > len(rows):
            rows.insert(0, _weekdays(tile_width))
        margin = " " * ((width - WEEK * tile_width) // 2)
        return to_height([line(margin, row) for row in rows], height, middle=True)

    def _faces_for(self, width: int, *, roomy: bool) -> list[Face]:
        if self._faces[0] != (width, roomy):
            self._faces = (
                (width, roomy),
                [_face(self.view.edition, day, width, roomy=roomy) for day in range(self._days)],
            )
        return self._faces[1]

    def _jackpot(self, width: int, height: int) -> list[Line]:
        amount = (self.view.cast.money(self.view.game.jackpot, width - 4), "bold text")
        words = [line(("★ JACKPOT ★", "bold accent")), line(amount), line(("roll a 6 to win it", "muted"))]
        rows = to_height(words, height, middle=True)
        return [under(f"on:panel @space:{self._days}", fit(row, width, "center")) for row in rows]


@lru_cache(maxsize=64)
def _weekdays(tile_width: int) -> Line:
    names = [name if tile_width > len("Wednesday") else name[:3] for name in _WEEKDAYS]
    return under("muted", line(*(fit(name, tile_width, "center") for name in names)))


@lru_cache(maxsize=2048)
def _tile(number: int, face: Face, pawns: tuple[Span, ...], selected: bool, width: int, height: int) -> list[Line]:
    inner = width - 1
    pad = " " if inner > 12 else ""
    tone, icon, name, figure = face
    style = f"{text_on('paper' if selected else tone)} @space:{number}"
    top = spread((f"{pad}{'▸' if selected else ''}{number or ''}", "bold"), f"{icon}{pad}", inner)
    words = [line((name, "bold")), line(figure)] if height > 3 else [line(name)]
    body = to_height([fit(row, inner, "center") for row in words], height - 2, middle=True)
    # Lines in the page's color part the tiles, and turn into a grid where there is no color.
    gap = max(0, inner - width_of(list(pawns)))
    floor = line(("▁" * (gap // 2), "ground"), *pawns, ("▁" * (gap - gap // 2), "ground"))
    return [under(style, line(fit(row, inner), ("│", "ground on:ground"))) for row in (top, *body, floor)]


def _face(edition: Edition, number: int, width: int, *, roomy: bool) -> Face:
    if not number:
        return "raised", "▸", "Start", ""
    day = edition.days[number - 1]
    look = LOOKS[day.kind]
    name = first_fitting((day.title, *look.names) if day.title else look.names, width)
    figure = first_fitting((figure_of(day, edition), ""), width) if roomy else ""
    if not figure and day.kind == "mail":
        name = f"Mail {day.letters}"
    elif not figure and day.kind == "expense":
        name = first_fitting((edition.money(-day.amount), f"-{day.amount}", "Pay"), width)
    return look.tone, look.icon, name, figure
