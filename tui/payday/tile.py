"""One day of the calendar: its number, a picture where there is room, its name, and a floor that pawns stand on."""

from collections.abc import Sequence
from functools import lru_cache

from paytable.session.payday.tiles import WEEK, Tile
from paytable.session.words.text import Line, line, marked, strong
from paytable.tui.drawing import pictures
from paytable.tui.drawing.layout import to_height
from paytable.tui.drawing.rows import clickable, first_fitting, fit, spread, width_of
from paytable.tui.drawing.wrapping import wrap
from paytable.tui.game.board import crowd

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
    number: int, tile: Tile, pawns: tuple[Line, ...], picked: bool, keys: str, width: int, height: int, pictured: bool
) -> list[Line]:
    """Its last column is a margin, with a hairline that parts it from the next, or more at the end of a week."""
    inner, ground = width - 1, f"tile-{tile.tone}"
    picture = _picture(tile, width, height) if pictured else ()
    corner = f"{'▸' if picked else ' '}{number or ''}"
    icon = "" if picture else tile.icon
    head = [_with_keys(corner, keys, inner) if keys else spread(strong(corner), icon, inner)]
    if picture and len(picture) + 3 > height:  # it stands beside the number, unless keys need that row
        beside = [fit(head[0][:1] if y == 0 else "", _NUMBER) + row for y, row in enumerate(picture)]
        head = [*head, *beside[1:]] if keys else beside
    else:
        head += [_centered(row, inner) for row in picture]
    room = height - 1 - len(head)
    name, under = label(tile, inner - 1, room)
    words = [*to_height([strong(row) for row in name], room, middle=True), line(under)]
    standing = crowd(pawns, inner - 1, 2)
    words[len(words) - len(standing) :] = standing
    rows = [
        *(("paper" if picked and not picture else ground, row) for row in head),
        *(("paper" if picked else ground, _centered(row, inner)) for row in words[:-1]),
        ("paper" if picked else _floor(tile, occupied=bool(pawns), pictured=pictured), _centered(words[-1], inner)),
    ]
    seam = marked("seam", "▐" if pictured and number % WEEK == WEEK - 1 else "▕")
    return [clickable(str(number), marked(roles, fit(row, inner) + seam)) for roles, row in rows]


def _picture(tile: Tile, width: int, height: int) -> Sequence[Line]:
    for (across, down), drawn in ((_ROOM_FOR_LARGE, pictures.large), (_ROOM_FOR_SMALL, pictures.small)):
        if width >= across and height >= down and (name := pictures.picture_of(tile.kind, tile.subject, own=True)):
            return drawn(name)
    return ()


def _floor(tile: Tile, *, occupied: bool, pictured: bool) -> str:
    """With few colors or none, a line must part it from the day below, and a pawn could be lost on its own color."""
    roles = f"tile-{tile.tone} floor-{tile.tone}"
    return roles if pictured else f"{'page' if occupied else roles} ruled"


def _centered(row: Line, inner: int) -> Line:
    """In the whole tile, whose last column is not among these cells."""
    return line(" " * ((inner - width_of(row) + 1) // 2), row)


def _with_keys(corner: str, keys: str, width: int) -> Line:
    """The day's number gives way to them."""
    badge = first_fitting((f"[{' '.join(keys)}]", f"[{keys}]", keys), width)
    room = max(0, width - len(badge))
    return line(strong(fit(corner if len(corner) <= room else "", room)), marked("highlight", badge))
