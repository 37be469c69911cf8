"""Payout! bots that look no further than the current turn."""

from random import Random

from paytable.core.payout.rules.game import Payout
from paytable.core.payout.rules.prospects import plain_choice
from paytable.core.payout.rules.state import IN_VAULT

# Fitted: set by trial, to give each level its strength.
_HASTE = 0.6  # how often `easy` chooses without looking
_ROBBED_CHANCE = 0.25  # that a pawn up to six spaces behind throws the distance (11 times in 36) and uses that die

# Derived: a cent paid to a rival changes the lead over that rival by two.
_LEAD_A_CENT = 2


def greedy(game: Payout, rng: Random) -> str:
    """Never takes a shortcut, always robs, picks the fullest vault, and uses the die that gains most this turn."""
    return plain_choice(game)


def easy(game: Payout, rng: Random) -> str:
    """A beginner: often just takes the bigger number, or the first vault, without looking where that leads."""
    if game.stage in ("use", "vault") and rng.random() < _HASTE:
        return game.choices[-1 if game.stage == "use" else 0]
    return greedy(game, rng)


def normal(game: Payout, rng: Random) -> str:
    """Weighs this turn's cents against its rivals', and keeps out of reach of the pawns behind it."""
    if game.stage == "knockout":
        return greedy(game, rng)
    seat = game.turn
    return max(game.choices, key=lambda move: _best_lead(game, move, seat))


def _best_lead(game: Payout, move: str, seat: int) -> float:
    game = game.after(move)
    if not game.over and game.stage in ("meet", "vault"):
        return max(_best_lead(game, follow_up, seat) for follow_up in game.choices)
    rivals = [rival for rival in range(len(game.spaces)) if rival != seat]
    gaps = [game.spaces[seat] - game.spaces[rival] for rival in rivals if game.spaces[rival] != IN_VAULT]
    mine = game.cents[seat] - _LEAD_A_CENT * _ROBBED_CHANCE * sum(gap for gap in gaps if 0 < gap <= 6)
    return mine - sum(game.cents[rival] for rival in rivals) / len(rivals)
