"""What the seat that is deciding stands to gain in this turn, counting what would really change hands."""

from paytable.core.engine.game import ROLL
from paytable.core.payout.rules.game import Payout
from paytable.core.payout.rules.turn import ROB

_EVERY_DIE = tuple(f"use {pips}" for pips in range(1, 7))


def plain_choice(game: Payout) -> str:
    """No shortcut, always a robbery, the fullest vault, and the die that gains most; the higher, if both gain alike."""
    if game.stage == "roll":
        return ROLL
    if game.stage == "meet":
        return ROB
    if game.stage == "use":
        return max(reversed(game.choices), key=lambda move: _landing(game, move)[1])
    return max(game.choices, key=lambda move: game.vaults[game.shape_in(move)])


def prospects(game: Payout) -> dict[int, int]:
    """For each space that the seat could end on, the cents that it would gain there, which may be below zero."""
    if game.stage == "roll":
        game = game.copy()
        game.ask(game.turn, "use", _EVERY_DIE)
    return dict(_landing(game, move) for move in game.choices) if game.stage in ("use", "meet") else {}


def _landing(game: Payout, move: str) -> tuple[int, int]:
    """Where a move leads, and what it has gained once the turn has been played out plainly."""
    seat, after = game.turn, game.after(move)
    space = after.spaces[seat]
    if after.stage in ("meet", "vault"):
        after.play(plain_choice(after))
    return space, after.cents[seat] - game.cents[seat]
