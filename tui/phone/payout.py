"""Payout! on a phone."""

from collections.abc import Sequence

from paytable.session.payout.board import Spiral, Track, Vault
from paytable.session.picture import Board
from paytable.session.words.text import Line, gain, joined, line, loss, notice, plain, quiet
from paytable.tui.drawing.rows import first_fitting
from paytable.tui.payout.board import spiral_rows as spiral
from paytable.tui.phone.tile import small_tile

__all__ = ["figures", "last_space", "space", "spiral"]


def last_space(board: Board) -> int:
    return len(_track(board).spaces)


def space(board: Board, vaults: Sequence[Vault], number: int, pawns: Sequence[Line], width: int) -> list[Line]:
    ground = "raised" if number in (board.selected, board.aimed) else "felt"
    if number == 0:
        return small_tile(number, ground, quiet("▸"), quiet(first_fitting(("Start", "Go"), width)), pawns, width)
    here = _track(board).spaces[number - 1]
    stakes = notice("home") if here.vault is None else _stakes(vaults[here.vault], width)
    stakes = () if pawns else stakes  # landing on a pawn is a meeting, whatever its vault holds
    return small_tile(number, ground, joined(here.glyphs, " " * (width > 5)), stakes, pawns, width)


def figures(_board: Board, vaults: Sequence[Vault]) -> list[Line]:
    return [
        line(vault.name[:1], " ", vault.owner[:1] or (vault.total if vault.cents else quiet("–"))) for vault in vaults
    ]


def _stakes(vault: Vault, width: int) -> Line:
    """The pawn that is paid for landing there, or what there is to take."""
    if vault.owner:
        return loss("pay "[: width - 1]) + vault.owner[:1]
    return gain(first_fitting((plain(vault.total), "take"), width)) if vault.cents else quiet("pay")


def _track(board: Board) -> Track:
    assert isinstance(board.spaces, Spiral)
    return board.spaces.track
