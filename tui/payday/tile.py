"""One day of the calendar: its number, a picture where there is room, its name, and a floor.

Pawns stand in place of the picture, or on the floor where there is none.
"""

from collections.abc import Sequence
from functools import lru_cache

from paytable.session.payday.tiles import WEEK, Tile
from paytable.session.words.text import Line, line, marked, strong
from paytable.tui.drawing import pictures
from paytable.tui.drawing.layout import beside, to_height
from paytable.tui.drawing.rows import clickable, first_fitting, fit, width_of
from paytable.tui.drawing.wrapping import wrap
from paytable.tui.game.board import crowd, gathered

_ROOM_FOR_SMALL = (12, 5)
_ROOM_FOR_LARGE = (14, 8)
_NUMBER = 4  # cells


def label(tile: Tile, width: int, rows: int = 1) -> tuple[Sequence[Line], str]:
    """The fullest name, in up to so many rows, and words for under it. No word is cut or broken."""
    for name, under in tile.labels:
        if max(map(width_of, (under, *name.split()))) <= width and len(wrapped := wrap(line(name), width)) <= rows:
            return wrapped, under
    return (), ""


@lru_cache(maxsize=512)
def day_tile(
    number: int,
    tile: Tile,
    pawns: tuple[Line, ...],
    picked: bool,
    keys: str,
    width: int,
    height: int,
    pictured: bool,
    passing: Line = (),
) -> list[Line]:
    """Its last column is a margin, with a line that parts it from the next.

    A pawn that is `passing` keeps to the floor, so that a walk does not send every picture on its way again.
    """
    inner, ground = width - 1, f"tile-{tile.tone}"
    picture = _picture(tile, width, height) if pictured else ()
    corner = strong(f"{'▸' if picked else ' '}{number or ''}")
    staying = tuple(pawn for pawn in pawns if pawn != passing) if picture else ()
    head = _head(corner, keys, tile.icon, picture, inner, height, pictured)
    if staying:
        pawns = (passing,) if passing else ()
        if keys or _is_below_number(picture, height):
            head[1:] = gathered(staying, inner, len(head) - 1)
        else:
            indent = _NUMBER if number else 0
            head = beside([fit(corner, indent)] * bool(indent), gathered(staying, inner - indent, len(head)), gap=0)
    room = height - 1 - len(head)
    name, under = label(tile, inner - 1, room)
    words = [*to_height([strong(row) for row in name], room, middle=True), line(under)]
    standing = crowd(pawns, inner - 1, 2)
    words[len(words) - len(standing) :] = standing
    floor = "page" if pawns and not pictured else f"{ground} floor-{tile.tone}"  # 16 colors would hide some pawns
    backdrop = "page panel" if staying else "paper" if picked and not picture else ground
    rows = [
        *((backdrop, row) for row in head),
        *(("paper" if picked else ground, _centered(row, inner)) for row in words[:-1]),
        ("paper" if picked else floor, _centered(words[-1], inner)),
    ]
    seams = "▕" * height if pictured else ("┤" if number % WEEK == WEEK - 1 else "┼") + "│" * (height - 1)
    return [
        clickable(str(number), marked(roles, fit(row, inner) + marked("seam", seam)))
        for (roles, row), seam in zip(rows, seams, strict=True)
    ]


def _head(
    number: Line, keys: str, icon: str, picture: Sequence[Line], width: int, height: int, pictured: bool
) -> list[Line]:
    """The day's number, and its picture or icon. Where color cannot part the days, the number is set in a line."""
    fill = " " if pictured else "─"
    badge = first_fitting((f"[{' '.join(keys)}]", f"[{keys}]", keys), width)
    end = marked("highlight", badge) if keys else line("" if picture else icon)
    start = number if width_of(number + end) <= width else ()
    top = start + marked("seam", fill * (width - width_of(start + end))) + end
    if not picture or _is_below_number(picture, height):
        return [top, *(_centered(row, width) for row in picture)]
    first, *rest = picture  # it stands beside the number, unless keys need that row
    return [top if keys else fit(number, _NUMBER) + first, *(line(" " * _NUMBER, row) for row in rest)]


def _is_below_number(picture: Sequence[Line], height: int) -> bool:
    return len(picture) + 3 <= height


def _picture(tile: Tile, width: int, height: int) -> Sequence[Line]:
    for (across, down), drawn in ((_ROOM_FOR_LARGE, pictures.large), (_ROOM_FOR_SMALL, pictures.small)):
        if width >= across and height >= down and (name := pictures.picture_of(tile.kind, tile.subject, own=True)):
            return drawn(name)
    return ()


def _centered(row: Line, inner: int) -> Line:
    """In the whole tile, whose last column is not among these cells."""
    return line(" " * ((inner - width_of(row) + 1) // 2), row)
