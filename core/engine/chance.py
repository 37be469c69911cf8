"""Where dice, draws and the bots' whims come from: the game's seed, and nothing else.

Saved games depend on these functions. Changing one would change the next roll of every game in progress.
"""

import hashlib
import secrets
from collections.abc import Sequence

_BITS = 53  # all that a float, or a JSON reader in any language, holds exactly
_LEAST_DRAWN = 10**11


def new_seed() -> int:
    return _LEAST_DRAWN + secrets.randbelow(2**_BITS - _LEAST_DRAWN)


def looks_drawn(seed: int) -> bool:
    """Whether `new_seed` could have given it. The first release's gave a smaller one about once in 90,000 games."""
    return _LEAST_DRAWN <= seed < 2**_BITS


def derive(purpose: str, seed: int, number: int) -> int:
    """A number that is fixed by its inputs, and from which the seed cannot be worked out."""
    digest = hashlib.sha256(f"{purpose}:{seed}:{number}".encode()).digest()
    return int.from_bytes(digest[:8], "big") >> (64 - _BITS)


def outcome(seed: int, number: int, outcomes: Sequence[tuple[str, float]]) -> str:
    """Chance's move after it has made `number` moves in the game with this seed."""
    left = derive("chance", seed, number) / 2**_BITS
    ordered = sorted(outcomes)
    for move, probability in ordered:
        left -= probability
        if left < 0:
            return move
    return ordered[-1][0]  # the probabilities fell short of 1 by a rounding error
