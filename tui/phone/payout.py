"""Payout! on a phone."""

from collections.abc import Sequence

from paytable.session.payout.board import Spiral, Vault, vault_spot
from paytable.session.picture import Board
from paytable.session.words.text import Line, joined, line, notice, quiet
from paytable.tui.drawing.rows import first_fitting
from paytable.tui.drawing.spots import spot
from paytable.tui.payout.board import spiral_rows as spiral
from paytable.tui.payout.space import prospect, stake_words
from paytable.tui.phone.tile import small_tile

__all__ = ["figures", "last_space", "space", "spiral"]


def last_space(board: Board) -> int:
    return len(_spiral(board).track.spaces)


def space(board: Board, _vaults: Sequence[Vault], number: int, pawns: Sequence[Line], width: int) -> list[Line]:
    ground = "raised" if number in (board.selected, board.aimed) else "panel"
    if number == 0:
        return small_tile(number, ground, quiet("▸"), quiet(first_fitting(("Start", "Go"), width)), pawns, width)
    here = _spiral(board).track.spaces[number - 1]
    words = notice("home")
    if here.vault is not None:
        ground = ground.replace("panel", f"space-{here.vault}")
        words = () if pawns else stake_words(_spiral(board).stakes[here.vault], width)  # a pawn there is met instead
    words = prospect(dict(board.prospects).get(number), width, boxed=False) or words
    return small_tile(number, ground, joined(here.glyphs, " " * (width > 5)), words, pawns, width)


def figures(_board: Board, vaults: Sequence[Vault]) -> list[Line]:
    return [line(vault.name[:1], " ", spot(vault_spot(vault.shape), _holds(vault))) for vault in vaults]


def _holds(vault: Vault) -> Line:
    return vault.owner[:1] or (vault.total if vault.cents else quiet("–"))


def _spiral(board: Board) -> Spiral:
    assert isinstance(board.spaces, Spiral)
    return board.spaces
