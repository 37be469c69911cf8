"""Payout! bots that look no further than the turn in hand."""

from random import Random

from paytable.core.game import ROLL
from paytable.core.payout.game import Payout
from paytable.core.payout.state import IN_VAULT
from paytable.core.payout.turn import ROB

_RENT_A_SPACE = 0.12  # about what a vault's owner collects for each space that a rival has still to travel


def greedy(game: Payout, rng: Random) -> str:
    """Never takes a shortcut, always robs, picks the fullest vault, and uses the die that gains most this turn."""
    if game.stage == "roll":
        return ROLL
    if game.stage == "meet":
        return ROB
    if game.stage == "use":
        return max(reversed(game.choices), key=lambda move: _after(game, move, rng).cents[game.turn])
    return max(game.choices, key=lambda move: game.vaults[game.shape_in(move)])


def _after(game: Payout, move: str, rng: Random) -> Payout:
    """The position once the turn that `move` starts has been played out greedily."""
    game = game.copy()
    game.play(move)
    if game.stage in ("meet", "vault"):
        game.play(greedy(game, rng))
    return game


def normal(game: Payout, rng: Random) -> str:
    """Weighs this turn's cents against its rivals', and the rent that comes from reaching a vault first."""
    if game.stage == "knockout":
        return greedy(game, rng)
    seat = game.turn
    return max(game.choices, key=lambda move: _best_lead(game, move, seat))


def _best_lead(game: Payout, move: str, seat: int) -> float:
    game = game.copy()
    game.play(move)
    if not game.over and game.stage in ("meet", "vault"):
        return max(_best_lead(game, follow_up, seat) for follow_up in game.choices)
    left = [0 if space == IN_VAULT else game.board.last - space for space in game.spaces]
    # Whoever is ahead collects rent over the stretch by which the other trails.
    leads = [
        game.cents[seat] - game.cents[rival] + 2 * _RENT_A_SPACE * (left[rival] - left[seat])
        for rival in range(len(left))
        if rival != seat
    ]
    return sum(leads) / len(leads)
