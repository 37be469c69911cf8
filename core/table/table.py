"""The table that runs one game."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable, Mapping, Set
from contextlib import suppress
from functools import partial
from itertools import count
from typing import Any

from paytable.core.engine.orders import ALWAYS, ROLL_FOR_ME
from paytable.core.errors import BadSetup, IllegalMove
from paytable.core.records.history import AGREED, History
from paytable.core.records.setup import HUMAN, Setup
from paytable.core.table.autoplay import Autoplay, Think, think_in_thread
from paytable.core.table.store import StoreError, TableStore, summarize
from paytable.core.table.viewer import Prompt, Viewer

THROW = "throw"
"""The answer to a prompt for a die in a contest. The number is chance's."""

_LOOKAHEAD = 2_000  # moves that it plays unwatched, at most, to reach a person's next decision


class Table:
    """Requests are queued and carried out one at a time by `run`, which the owner keeps running as a task."""

    def __init__(self, history: History, store: TableStore, *, think: Think = think_in_thread, rest: float = 0) -> None:
        """`rest` is the least time between decisions while no person has any left, in seconds."""
        self.history = history
        self.viewers: list[Viewer] = []
        self.prompt: Prompt | None = None
        self.trouble: StoreError | None = None
        """Why play has stopped, until `retry`."""
        self.paused = False
        self.by_post = False
        """Whether it spares people the calls that hold no real choice, and plays on with nobody watching."""
        self.rewinds = 0
        self.agreement: str | None = None
        """A move that the players have agreed on, until it has been played."""
        self._covered: dict[int, str] = {}
        self._counted_present: Set[int] = frozenset()
        self._store = store
        self._think = think
        self._rest = rest
        self._numbers = count(1)
        self._requests: deque[Callable[[], Awaitable[None]]] = deque()
        self._wake = asyncio.Event()
        self._idle = asyncio.Event()
        self._wake_up()

    @property
    def setup(self) -> Setup:
        return self.history.setup

    @property
    def present(self) -> set[int]:
        return {seat for viewer in self.viewers for seat in viewer.seats}

    @property
    def not_away(self) -> set[int]:
        """The seats that are present, or are counted so for now."""
        return self.present | set(self._counted_present)

    @property
    def covered(self) -> Mapping[int, str]:
        """The seats that an AI decides for until their person is back, each with its level."""
        return self._covered

    @property
    def seats_with_a_person(self) -> list[int]:
        """The seats still in play whose person has not handed them over."""
        seats, game = self.setup.seats, self.history.game
        return [n for n, seat in enumerate(seats) if not (seat.level or n in self.covered or game.is_out(n))]

    @property
    def rolling(self) -> set[int]:
        """The seats whose people roll for themselves."""
        return set(filter(self.rolls_by_hand, self.seats_with_a_person))

    def rolls_by_hand(self, seat: int) -> bool:
        """Whether a person throws this seat's dice, for as long as it has any to throw."""
        player = self.setup.seats[seat]
        return not (player.level or seat in self.covered or player.orders.get(ROLL_FOR_ME.key) == ALWAYS)

    @property
    def attended(self) -> bool:
        """Whether some person sets the pace, by rolling."""
        return bool(self.rolling)

    @property
    def busy(self) -> bool:
        return not self._idle.is_set()

    async def settled(self) -> None:
        """Wait until the table has nothing to do but wait for someone."""
        while self.busy:
            await self._idle.wait()

    def sit(self, viewer: Viewer) -> None:
        self.viewers.append(viewer)
        self.refresh()

    def leave(self, viewer: Viewer) -> None:
        self.viewers.remove(viewer)
        self.refresh()

    def refresh(self) -> None:
        """Tell the table and its viewers that who holds a seat has changed."""
        self._wake_up()
        self._publish()

    def cover(self, seat: int, level: str) -> None:
        """Have an AI decide for a seat until `uncover`. Unlike a stand-in, this is not saved."""
        self._covered[seat] = level
        self.refresh()

    def uncover(self, seats: Set[int]) -> None:
        if covered := self._covered.keys() & seats:
            for seat in covered:
                del self._covered[seat]
            self.refresh()

    def count_as_present(self, seats: Set[int]) -> None:
        """Until the next call, these seats' orders for when they are away do not apply, even with no viewer."""
        self._counted_present = seats
        self.refresh()

    def report(self, viewer: Viewer, seen: int, *, watching: bool) -> None:
        if (viewer.seen, viewer.watching) != (seen, watching):
            viewer.seen, viewer.watching = seen, watching
            if self.prompt is None:
                self._wake_up()

    def answer(self, viewer: Viewer, number: int, move: str) -> bool:
        """Answer a prompt. Returns False, changing nothing, if it is stale, illegal or not this viewer's."""
        prompt, game = self.prompt, self.history.game
        if prompt is None or prompt.number != number or self.trouble:
            return False
        if viewer not in self.viewers or prompt.seat not in viewer.seats:
            return False
        if move not in (game.choices if game.to_move is not None else (THROW,)):
            return False
        self.prompt = None
        self._request(partial(self._play_answer, move))
        return True

    def agree(self, move: str) -> None:
        """Play a move that the players make together, as soon as a seat is to decide. Dropped if it is illegal then."""
        self.agreement = move
        self._wake_up()

    def amend_seat(self, seat: int, **changes: Any) -> None:
        """Change a seat's name, orders, stand-in or player, and save that. Raises BadSetup."""
        self.setup.with_seat(seat, **changes)
        self._request(partial(self._amend, seat, changes))

    def hand_over(self, seat: int, **changes: Any) -> None:
        """As `amend_seat`, for a new player. The moves made so far keep the seat's old name."""
        self.setup.with_seat(seat, **changes)
        self._request(partial(self._hand_over, seat, changes))

    def play_sitting(self, level: str) -> None:
        """Have an AI answer the open prompt, and the rest of that seat's turn. It is all saved at once."""
        if prompt := self.prompt:
            self.prompt = None
            self._request(partial(self._play_sitting, prompt.seat, level))

    async def prepare_seat(self, seat: int, **changes: Any) -> None:
        """As `amend_seat`, for a table that is not running yet. Raises BadSetup or StoreError."""
        await self._save_setup(self.setup.with_seat(seat, **changes), len(self.history.steps))

    def instruct(self, viewer: Viewer, seat: int, **changes: Any) -> bool:
        """As `amend_seat`, for a viewer. Returns False, changing nothing, unless it holds that seat."""
        if viewer not in self.viewers or seat not in viewer.seats:
            return False
        self.amend_seat(seat, **changes)
        return True

    async def flushed(self) -> None:
        """Wait until every request made so far has been saved."""
        done = asyncio.Event()

        async def mark() -> None:
            done.set()

        self._request(mark)
        await done.wait()

    def undo_point(self) -> int | None:
        """How many moves undo would keep. One person cannot take back what all have agreed."""
        keep = self.history.last_real_choice() if self.setup.allow_undo else None
        return None if keep is None or any(step.made_by == AGREED for step in self.history.steps[keep:]) else keep

    def undo(self) -> None:
        self.prompt = None
        self._request(self._undo)

    def pause(self, paused: bool) -> None:
        self.paused = paused and not self.attended
        self.refresh()

    def halt(self, trouble: StoreError) -> None:
        self.trouble = trouble
        self._publish()

    def retry(self) -> None:
        """Try again what could not be saved. `trouble` is cleared, but the table is `busy` until it knows."""
        self.trouble = None
        self._wake_up()

    async def run(self) -> None:
        while True:
            await self._wake.wait()
            self._wake.clear()
            try:
                while self.trouble is None and await self._work():
                    pass
            except StoreError as trouble:
                self.trouble = trouble
            if not self._wake.is_set():
                self._idle.set()
                self._publish()

    async def _work(self) -> bool:
        """Do the next thing there is to do, and say whether there was one."""
        if self._requests:
            await self._requests[0]()
            self._requests.popleft()  # only now, so that a request which could not be saved is retried
            return True
        if self.agreement and self.history.game.to_move is not None:
            await self._play_agreement(self.agreement)
            return True
        self.paused = self.paused and not self.attended
        ahead = self._autoplay()
        seat = ahead.person_to_ask()
        if seat is not None:
            self.prompt = self.prompt or Prompt(next(self._numbers), seat)
            return False
        self.prompt = None
        if ahead.game.over or self.paused or not await self._play_on(ahead):
            return False
        await self._commit(ahead)
        if not self.seats_with_a_person:
            await asyncio.sleep(self._rest)
        return True

    async def _play_on(self, ahead: Autoplay) -> bool:
        """Keep to the pace of the fastest viewer.

        With none, go only as far as a decision that a person must make; or, by post, to the end if none is left.
        """
        # A game whose people have all handed it over is not for a passer-by to play out.
        handed_over = not self.seats_with_a_person and not all(map(self.history.game.is_out, self.setup.people))
        watchers = [viewer for viewer in self.viewers if viewer.watching and (viewer.seats or not handed_over)]
        if watchers:
            if all(viewer.seen < len(self.history.steps) for viewer in watchers):
                return False
            await ahead.decide()
            return True
        to_the_end = self.by_post and bool(self.setup.people) and not handed_over
        while (self.seats_with_a_person or to_the_end) and not ahead.game.over and len(ahead.moves) < _LOOKAHEAD:
            await ahead.decide()
            if ahead.person_to_ask() is not None:
                return True
        return to_the_end

    async def _play_sitting(self, seat: int, level: str) -> None:
        ahead = self._autoplay({seat: level})
        game = ahead.game
        turn = (game.turn, game.chapter)
        while not game.over and (game.turn, game.chapter) == turn and ahead.person_to_ask() is None:
            await ahead.decide()
        await self._commit(ahead)

    async def _play_answer(self, move: str) -> None:
        ahead = self._autoplay()
        if move == THROW:
            ahead.throw()
        else:
            ahead.play(move, HUMAN)
        ahead.follow_through()
        await self._commit(ahead)

    async def _play_agreement(self, move: str) -> None:
        ahead = self._autoplay()
        with suppress(IllegalMove):
            if ahead.game.is_agreement(move):
                ahead.play(move, AGREED)
                await self._commit(ahead)
        if self.agreement == move:  # or another was made while this one was being saved
            self.agreement = None

    async def _commit(self, ahead: Autoplay) -> None:
        await self._store.save(len(self.history.steps), ahead.moves, summarize(self.setup, ahead.game), None)
        for move, made_by in ahead.moves:
            self.history.play(move, made_by)
        self._publish()

    async def _amend(self, seat: int, changes: dict[str, Any]) -> None:
        with suppress(BadSetup):  # a request ahead of this one has made it impossible, say by taking the name
            await self._save_setup(self.setup.with_seat(seat, **changes), len(self.history.steps))

    async def _hand_over(self, seat: int, changes: dict[str, Any]) -> None:
        moves = len(self.history.steps)
        with suppress(BadSetup):
            await self._save_setup(self.setup.handed_over(seat, moves, **changes), moves)

    async def _undo(self) -> None:
        keep = self.undo_point()
        if keep is None:
            return
        seat = self.history.steps[keep].seat
        assert seat is not None
        setup = self.setup.with_seat(seat, stand_in=None)  # or the AI would make the choice again at once
        await self._save_setup(setup.rewound(keep), keep)

    async def _save_setup(self, setup: Setup, keep: int) -> None:
        await self._store.save(keep, (), summarize(setup, self.history.game_at(keep)), setup)
        self.history.setup = setup
        if keep < len(self.history.steps):
            self.history.rewind(keep)
            self.rewinds += 1
        self._publish()

    def _autoplay(self, also_covered: Mapping[int, str] | None = None) -> Autoplay:
        covered = {**self._covered, **also_covered} if also_covered else self._covered
        return Autoplay(self.history, self.not_away, covered, self._think, by_post=self.by_post)

    def _request(self, request: Callable[[], Awaitable[None]]) -> None:
        self._requests.append(request)
        self._wake_up()

    def _wake_up(self) -> None:
        self._idle.clear()
        self._wake.set()

    def _publish(self) -> None:
        for viewer in self.viewers:
            viewer.notify()
