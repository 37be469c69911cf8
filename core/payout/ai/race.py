"""What the pawns' places alone are worth between two seats: chances to rob, rent, and the first pick of a vault.

A search sees a few turns. This table stands in for all the turns after them. It comes from solving a simpler game,
in which each vault is full or empty at random, and is worked out for each board when it is first needed.
"""

from functools import lru_cache

Table = list[list[float]]

# Fitted: rough figures for a vault in mid-game, not worked out from the rules.
_HAS_COINS = 0.55  # the chance that a vault holds coins
_TAKINGS = (0, 1.0, 1.9, 2.6, 3.1, 3.4, 3.6)  # the cents then taken, by the pips on the die
_CLAIM = 2.8  # the cents in the vault that a pawn claims at the center
_ALONE = 0.5  # the last pawn on the track mostly wins back its own coins, so its gains and losses count this much

# Derived.
_OWNED = 1 / 6  # the chance that a space belongs to the rival's vault, which is one of six
_LEAD_A_CENT = 2  # a cent that passes between two seats changes the lead by two


@lru_cache(maxsize=16)
def race_tables(track_end: int) -> tuple[Table, Table]:
    """A seat's expected gain in lead, by [its space][its rival's], if it moves first and if its rival does.

    The last index, -1, stands for a pawn in a vault.
    """
    home = track_end + 1
    first = [[0.0] * (home + 1) for _ in range(home + 1)]
    for total in reversed(range(2 * home)):
        for mine in range(max(0, total - home), min(track_end, total) + 1):
            theirs = total - mine
            outcomes = [each for pips in range(1, 7) for each in _landing(first, mine + pips, theirs, pips, home)]
            first[mine][theirs] = _best_of_two(outcomes)
            if theirs == home:
                first[home][mine] = -first[mine][home]
    return first, [[-first[theirs][mine] for theirs in range(home + 1)] for mine in range(home + 1)]


def _landing(first: Table, space: int, theirs: int, pips: int, home: int) -> list[tuple[float, float]]:
    """The values that one die may have, each with its probability."""
    if space >= home:
        return [(_CLAIM - first[theirs][home], 1)]
    after = -first[theirs][space]
    if space == theirs:
        stepping = _landing(first, space + 1, theirs, pips, home)
        return [(max(value, after + _LEAD_A_CENT * pips), chance) for value, chance in stepping]
    if theirs == home:
        free = 1 - _OWNED
        tosses = [(_ALONE * _TAKINGS[pips], free * _HAS_COINS), (-_ALONE * pips, free * (1 - _HAS_COINS))]
        return [(after + gain, chance) for gain, chance in (*tosses, (-_LEAD_A_CENT * pips, _OWNED))]
    return [(after + _TAKINGS[pips], _HAS_COINS), (after - pips, 1 - _HAS_COINS)]


def _best_of_two(outcomes: list[tuple[float, float]]) -> float:
    """The mean of the better of two dice. Each die's probabilities add up to 1."""
    mean = below = 0.0
    for value, chance in sorted(outcomes):
        mean += value * ((below + chance / 6) ** 2 - below**2)
        below += chance / 6
    return mean
