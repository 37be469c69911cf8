"""The moves that need no person: chance, forced moves, standing orders and AI seats."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping, Set

from paytable.core.ai.bot import make_bot
from paytable.core.engine import chance
from paytable.core.engine.game import ONLY_ROLL, ROLL, Game
from paytable.core.engine.orders import ASK, ROLL_FOR_ME, StandingOrder, in_force
from paytable.core.records.history import CHANCE, FORCED, ORDER, History, MadeMove
from paytable.core.table.payday import looks_on, onlookers_answer, picks_a_number, plays_whole_months

Think = Callable[[str, int, Game], Awaitable[str]]
"""Has a bot of this level, with this seed, choose a move."""


def bot_move(level: str, seed: int, game: Game) -> str:
    return make_bot(level, seed).choose(game)


async def think_in_thread(level: str, seed: int, game: Game) -> str:
    return await asyncio.to_thread(bot_move, level, seed, game)


class Autoplay:
    """Plays ahead on a copy of a game, gathering the moves for the table to store."""

    def __init__(
        self, history: History, present: Set[int], covered: Mapping[int, str], think: Think, *, by_post: bool = False
    ) -> None:
        self.game = history.game.copy()
        self.moves: list[MadeMove] = []
        self._setup = history.setup
        self._made = len(history.steps)
        self._chance_moves = history.chance_moves
        self._present = present
        self._covered = covered
        self._think = think
        self._by_post = by_post

    def person_to_ask(self) -> int | None:
        """The seat whose person must decide or throw now, if any."""
        game = self.game
        seat = game.awaited
        if seat is None or self._level(seat) or self._is_forced() or self._table_answers(seat):
            return None
        if game.to_move is None:
            return seat if self._setting(seat, ROLL_FOR_ME) == ASK else None
        return None if self._ordered(seat) else seat

    def play(self, move: str, made_by: str) -> None:
        self._chance_moves += self.game.to_move is None
        self.game.play(move)
        self._made += 1
        self.moves.append((move, made_by))

    def throw(self) -> None:
        self.play(chance.outcome(self._setup.seed, self._chance_moves, self.game.chance_outcomes()), CHANCE)

    def follow_through(self) -> None:
        """Play what follows from a decision, up to the next one."""
        while not self.game.over and self.person_to_ask() is None:
            if self.game.to_move is None:
                self.throw()
            elif self._is_forced():
                self.play(self.game.choices[0], FORCED)
            else:
                return

    async def decide(self) -> None:
        """Make one decision that needs no person, and follow it through."""
        seat = self.game.to_move
        if seat is not None and not self._is_forced():
            if level := self._level(seat):
                self.play(await self._bot_move(level), level)
            elif move := self._ordered(seat):
                self.play(move, ORDER)
            elif self._table_answers(seat):
                self.play(ROLL if self.game.choices == ONLY_ROLL else onlookers_answer(self.game), ORDER)
        self.follow_through()

    async def _bot_move(self, level: str) -> str:
        if len(self.game.choices) == 1:
            return self.game.choices[0]
        return await self._think(level, chance.derive("bot", self._setup.seed, self._made), self.game.copy())

    def _table_answers(self, seat: int) -> bool:
        """By post, nobody is called for a die or a lottery number. A whole month is worth calling them for."""
        game = self.game
        if not self._by_post:
            return looks_on(game, seat)
        if seat != game.turn:
            return True
        only_a_roll = game.choices == ONLY_ROLL and not plays_whole_months(game)
        return seat not in self._present and (only_a_roll or game.to_move is None or picks_a_number(game))

    def _level(self, seat: int) -> str | None:
        return self._setup.seats[seat].level or self._covered.get(seat)

    def _is_forced(self) -> bool:
        choices = self.game.choices
        return self.game.to_move is not None and len(choices) == 1 and choices[0] != ROLL

    def _setting(self, seat: int, order: StandingOrder) -> str:
        return in_force(self._setup.seats[seat].orders, order, present=seat in self._present)

    def _ordered(self, seat: int) -> str | None:
        if self._made in self._setup.undos[-1:]:
            return None  # undo came back to this choice so that the person could make it again
        for order in self._setup.standing_orders:
            setting = self._setting(seat, order)
            if setting != ASK and (move := order.answer(self.game, setting)):
                return move
        return None
