"""Expectimax over Payout! turns.

The current turn is played by the real rules. The turns after it are played by a bare copy of them, on lists that
are changed and put back, which is some ten times faster. tests/core/test_payout_ai.py checks that they agree.
Shortcuts in later turns are not looked at.
"""

from collections.abc import Callable, Sequence
from math import exp, sqrt

from paytable.core.payout.ai.race import race_tables
from paytable.core.payout.rules.game import Payout
from paytable.core.payout.rules.state import IN_VAULT

# Fitted: set by trial, not by the rules.
_CROWDING = 0.6  # the race tables are for two seats; against several rivals, each table counts this much
_SWING_A_TURN = 2.2  # cents: the standard deviation that one turn adds to a lead
_SPACES_A_TURN = 3.7  # how far a pawn moves on average, given its choice of two dice
_WIN = 150.0  # cents: large, so that the margin only decides between equal chances of winning
_LAST_SWING = 0.5  # turns: added to those left, since even the last move is uncertain

# Derived.
_LOGISTIC_SCALE = 1.7  # the logistic curve of 1.7 z is the closest to the normal distribution of z
_LARGEST_EXPONENT = 50  # keeps exp() from overflowing; the chance of winning is nil long before


class Search:
    """Values are `seat`'s cents less its rivals', who count by `weights`; `to_win` adds the chance of winning."""

    def __init__(self, seat: int, weights: Sequence[float], *, to_win: bool = False) -> None:
        self.seat = seat
        self.leaves = 0
        self.cut_short = False
        """Whether any line was judged before the game's end."""
        self._weights = weights
        self._to_win = to_win

    def value(self, game: Payout, turns: int) -> float:
        """Looks `turns` whole turns past the one whose dice have been thrown."""
        if game.over or game.stage in ("roll", "dice"):
            return self._from_turn(game, turns)
        values = [self.value(game.after(move), turns) for move in game.choices]
        return max(values) if game.to_move == self.seat else min(values)

    def _from_turn(self, game: Payout, turns: int) -> float:
        # One closure over bare lists: attribute look-ups would cost a third of the time.
        me, knockout, track_end, last = self.seat, game.knockout, game.board.track_end, game.board.last
        spaces, cents, vaults, owners = game.spaces.copy(), game.cents.copy(), game.vaults.copy(), game.owners.copy()
        shapes, seats = game.board.shapes, range(len(spaces))
        following = [[(seat + ahead) % len(spaces) for ahead in range(1, len(spaces) + 1)] for seat in seats]
        judge = self._judge(game, spaces, cents)
        duel = len(spaces) == 2
        leaves = 0

        def turn(seat: int, depth: int) -> float:
            here = spaces[seat]
            if seat == me or duel:
                a, b, c, d, e, f = sorted(
                    [land(seat, here + pips, pips, depth) for pips in (1, 2, 3, 4, 5, 6)], reverse=seat != me
                )
            else:  # among several rivals, each is taken to want its own cents, not to be out to get this seat
                order = sorted((1, 2, 3, 4, 5, 6), key=lambda pips: takings(seat, here + pips, pips))
                a, b, c, d, e, f = [land(seat, here + pips, pips, depth) for pips in order]
            spaces[seat] = here
            return (a + 3 * b + 5 * c + 7 * d + 9 * e + 11 * f) / 36  # how often each is the better of two dice

        def takings(seat: int, space: int, pips: int) -> int:
            if space > track_end:
                return max(vaults[shape] for shape in shapes[min(space, last)])
            if space in spaces:
                return pips * spaces.count(space)
            shape = shapes[space][0]
            return min(pips, vaults[shape]) if vaults[shape] else -min(pips, cents[seat])

        def land(seat: int, space: int, pips: int, depth: int) -> float:
            if space > track_end:
                free = [shape for shape in shapes[min(space, last)] if owners[shape] is None]
                free = free or [max((s for s, owner in enumerate(owners) if owner is None), key=vaults.__getitem__)]
                values = [enter(seat, shape, vaults[shape], seat, depth) for shape in free]
                return max(values) if seat == me else min(values)
            crowded = space in spaces and spaces.count(space) > (spaces[seat] == space)
            spaces[seat] = space
            if crowded:
                return meet(seat, space, pips, depth)
            shape = shapes[space][0]
            owner, held = owners[shape], vaults[shape]
            gain = (min(held, pips)) if held else -(min(cents[seat], pips))
            purse, index = (vaults, shape) if owner is None else (cents, owner)
            cents[seat] += gain
            purse[index] -= gain
            value = end_turn(seat, depth)
            cents[seat] -= gain
            purse[index] += gain
            return value

        def meet(seat: int, space: int, pips: int, depth: int) -> float:
            before = cents.copy()
            for other in seats:
                if spaces[other] == space and other != seat:
                    loot = min(pips, cents[other])
                    cents[other] -= loot
                    cents[seat] += loot
            robbing = end_turn(seat, depth)
            cents[:] = before
            if seat != me and not duel:
                return robbing
            stepping = land(seat, space + 1, pips, depth)
            return max(robbing, stepping) if seat == me else min(robbing, stepping)

        def enter(seat: int, shape: int, gain: int, mover: int, depth: int) -> float:
            space, held = spaces[seat], vaults[shape]
            spaces[seat], owners[shape], vaults[shape] = IN_VAULT, seat, 0
            cents[seat] += gain
            value = end_turn(mover, depth)
            cents[seat] -= gain
            spaces[seat], owners[shape], vaults[shape] = space, None, held
            return value

        def end_turn(mover: int, depth: int) -> float:
            nonlocal leaves
            if knockout and 0 in cents:
                for seat in seats:
                    if not cents[seat] and spaces[seat] != IN_VAULT:
                        fullest = max((s for s, owner in enumerate(owners) if owner is None), key=vaults.__getitem__)
                        return enter(seat, fullest, 0, mover, depth)
            for seat in following[mover]:
                if spaces[seat] != IN_VAULT:
                    if depth:
                        return turn(seat, depth - 1)
                    self.cut_short = True
                    break
            leaves += 1
            return judge(seat)

        value = end_turn((game.turn - 1) % len(spaces), turns)
        self.leaves += leaves
        return value

    def _judge(self, game: Payout, spaces: list[int], cents: list[int]) -> Callable[[int], float]:
        """The value of the position in these lists, given the seat to move."""
        me, count, home = self.seat, len(spaces), game.board.track_end + 1
        first, second = race_tables(game.board.track_end)
        share = 1 if count == 2 else _CROWDING
        rivals = [
            [
                (
                    rival,
                    weight,
                    share * (1 + weight) / 2,
                    first if (me - mover) % count < (rival - mover) % count else second,
                )
                for rival, weight in enumerate(self._weights)
                if rival != me
            ]
            for mover in range(count)
        ]

        def margin(mover: int) -> float:
            value: float = cents[me]
            mine = spaces[me]
            for rival, weight, scale, race in rivals[mover]:
                value += scale * race[mine][spaces[rival]] - weight * cents[rival]
            return value

        def winning(mover: int) -> float:
            left = sum([home - space for space in spaces if space != IN_VAULT])
            if not left:
                return margin(mover) + _WIN * (cents[me] == max(cents)) / cents.count(cents[me])
            spread = _SWING_A_TURN * sqrt(left / _SPACES_A_TURN + _LAST_SWING) * sqrt(2 / count) / _LOGISTIC_SCALE
            odds = 1.0
            for rival, _, _, race in rivals[mover]:
                lead = cents[me] - cents[rival] + share * race[spaces[me]][spaces[rival]]
                odds += exp(min(_LARGEST_EXPONENT, -lead / spread))
            return margin(mover) + _WIN / odds

        return winning if self._to_win else margin


def turns_left(game: Payout) -> float:
    """Roughly how many turns are left, for all seats together."""
    return sum(game.board.track_end + 1 - space for space in game.spaces if space != IN_VAULT) / _SPACES_A_TURN


def spread_of_lead(game: Payout) -> float:
    """The standard deviation, in cents, of the change in a lead between now and the end."""
    return _SWING_A_TURN * sqrt(max(1, turns_left(game)) * 2 / len(game.spaces))
