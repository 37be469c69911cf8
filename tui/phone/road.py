"""The road ahead: the spaces that the acting pawn can reach, as a strip of tiles."""

from functools import lru_cache

from msgspec import Struct

from paytable.session.picture import Board
from paytable.session.words.text import Line, heading, joined, marked, quiet
from paytable.tui.drawing.layout import centered
from paytable.tui.drawing.rows import clickable, first_fitting, fit
from paytable.tui.game.board import pawns_by_space
from paytable.tui.phone.games import PhoneGame
from paytable.tui.phone.tile import in_a_row, tile_widths

TILE_ROWS = 3
_PIPS = 6
_WIDEST_TILE = 8


class Road(Struct, frozen=True):
    start: int
    """The space that it is drawn from. It stays put while a pawn walks."""
    here: int | None
    """Where the pawn stands that is about to move, if one is."""


def road_start(game: PhoneGame, board: Board, was: int, space: int | None, width: int, *, afresh: bool) -> int:
    last = game.last_space(board)
    space = last if space is None else space
    return was if not afresh and was <= space < was + _count(width) else space


@lru_cache(maxsize=32)
def road(game: PhoneGame, board: Board, panels: object, where: Road, width: int) -> list[Line]:
    """The tiles, and under them a ruler: the die that reaches each, or the key of the choice that does."""
    count, pawns = _count(width), pawns_by_space(board)
    widths, last = tile_widths(count, width, _WIDEST_TILE), game.last_space(board)
    keys: dict[int, str] = {}
    for space, key in board.targets:
        keys[space] = keys.get(space, "") + key
    wanted = [where.start, *keys, *range(where.start, last + 1), *range(where.start, -1, -1)]
    spaces = sorted(list(dict.fromkeys(wanted))[:count])
    gaps = {space: quiet("…" * (space > spaces[0] and space - 1 not in spaces)) for space in spaces}
    shown = list(zip(spaces, widths, strict=False))
    tiles = in_a_row([game.tile(board, panels, space, pawns.get(space, ()), across) for space, across in shown])
    marks = (
        clickable(str(space), fit(gaps[space] + _mark(board, where, space, keys, across - 1), across, "center"))
        for space, across in shown
    )
    return centered([*tiles, joined(marks, " ")], width)


def _count(width: int) -> int:
    return max(_PIPS + 1, (width + 1) // (_WIDEST_TILE + 1))


def _mark(board: Board, where: Road, space: int, keys: dict[int, str], width: int) -> Line:
    if space in keys:
        return marked(
            "highlight" if space == board.aimed else "heading",
            first_fitting((f"[{keys[space]}]", keys[space], "★"), width),
        )
    if where.here is None or not 0 <= space - where.here <= _PIPS:
        return ()
    return quiet(str(space - where.here)) if space != where.here else heading("▴")
