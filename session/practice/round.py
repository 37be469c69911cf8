"""A round of practice: it finds each puzzle in turn, and remembers the answers."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from paytable.core.ai.puzzles import costly_decisions, seeded_position, weigh
from paytable.core.errors import PaytableError
from paytable.core.records.history import History
from paytable.core.table.store import summarize
from paytable.saves.practice import Card, Change, Progress, Searched, SetAside
from paytable.session.frontend import Frontend
from paytable.session.practice import schedule
from paytable.session.practice.finding import cut_off, is_decision, mark_of, own_pieces
from paytable.session.practice.puzzle import ROUND, Answer, Puzzle
from paytable.session.practice.store import Finished

# How long games are read for before a puzzle. What is left of them waits for the next.
_READING_SECONDS = 0.4
_UNSEEN_SECONDS = 1.5  # while another puzzle is being solved
_REVIEWED_SECONDS = 3  # for the game that they have asked for
_ALIKE_GAMES = 5  # with the same winner and score


class Round:
    """Nothing here raises: with no games or no disk there are still seeded puzzles, and `trouble` says why."""

    def __init__(
        self, frontend: Frontend, reviewed: History | None = None, now: Callable[[], float] = time.time
    ) -> None:
        """The decisions of a `reviewed` game come first, if it is one of the person's own and is finished."""
        self.answers: list[Answer] = []
        self.progress = Progress()
        self.trouble: PaytableError | None = None
        self.set_aside: SetAside | None = None
        self.now = now
        self._frontend, self._store = frontend, frontend.practice_store()
        self._reviewed = reviewed
        self._first_game: int | None = None
        self._games: dict[int, Finished] = {}
        self._posed: list[Card] = []
        self._unsaved: list[Change] = []
        self._saving = asyncio.Lock()

    async def next_puzzle(self, *, ahead: bool = False) -> Puzzle | None:
        """None when the round has had them all. It may be asked for `ahead`, while the last one is still open."""
        if len(self._posed) == ROUND:
            return None
        if not self._posed:
            await self._begin()
        await self._read_games(_UNSEEN_SECONDS if ahead else _READING_SECONDS)
        puzzle = None
        while puzzle is None:
            puzzle = await self._pose(self._next_card())
        self._posed.append(puzzle.card)
        await self.save()
        return puzzle

    def answer(self, puzzle: Puzzle, move: str) -> Answer:
        """To be followed by `save`."""
        right, now = puzzle.accepts(move), self.now()
        card = schedule.after_answer(puzzle.card, right=right, now=now)
        self._change(partial(schedule.note_answer, card))
        self.answers.append(Answer(puzzle, move, right, None if card.learned else schedule.days_until(card, now)))
        return self.answers[-1]

    async def save(self) -> None:
        async with self._saving:
            changes, self._unsaved = self._unsaved, []
            try:
                if changes:
                    await self._store.change(lambda progress: [change(progress) for change in changes])
            except PaytableError as error:
                self.trouble, self._unsaved = error, changes + self._unsaved

    def _change(self, change: Change) -> None:
        change(self.progress)
        self._unsaved.append(change)

    async def _begin(self) -> None:
        try:
            try:
                self.progress = await self._store.progress()
            except SetAside as error:
                self.set_aside = error
            games = await self._store.finished()
        except PaytableError as error:
            self.trouble = error
            return
        self._games = {game.id: game for game in games}
        self._change(partial(schedule.forget_all_but, games))
        if self._reviewed and self._reviewed.game.over:
            await self._read_reviewed(self._reviewed)

    async def _read_reviewed(self, reviewed: History) -> None:
        leader = summarize(reviewed.setup, reviewed.game).leader
        for game in [game for game in self._games.values() if game.leader == leader][:_ALIKE_GAMES]:
            if (history := await self._load(game.id)) and mark_of(history) == mark_of(reviewed):
                self._first_game = game.id
                await self._read(game, history, self._frontend.clock.now() + _REVIEWED_SECONDS)
                return

    async def _read_games(self, seconds: float) -> None:
        clock, deadline = self._frontend.clock, None
        for game in list(self._games.values())[: schedule.GAMES_READ]:
            if not self._reading_of(game).done and (history := await self._load(game.id)):
                deadline = deadline or clock.now() + seconds  # a long campaign may take all of that to load
                await self._read(game, history, deadline)
                if clock.now() >= deadline:
                    return

    async def _read(self, game: Finished, history: History, deadline: float) -> None:
        reading = Searched(game.version, len(history.steps), done=True)
        costs: dict[int, float] = {}
        for piece, wanted in own_pieces(history, game.names, self._reading_of(game).moves):
            costs |= await self._frontend.compute(costly_decisions, piece, wanted)
            if self._frontend.clock.now() >= deadline:
                reading = Searched(game.version, wanted[-1] + 1)
                break
        self._change(partial(schedule.note_reading, game.id, reading, mark_of(history), costs))

    def _reading_of(self, game: Finished) -> Searched:
        reading = self.progress.readings.get(game.id)
        return reading if reading and reading.version == game.version else Searched(game.version)

    async def _load(self, game_id: int) -> History | None:
        if game_id in self._games:
            with suppress(PaytableError):  # opening the game says why
                if (history := await self._store.load(game_id)).game.over:
                    return history
        self._games.pop(game_id, None)
        return None

    def _next_card(self) -> Card:
        asked_for = [card for card in self.progress.cards if card.game == self._first_game]
        asked_for.sort(key=lambda card: (card.learned, -card.cost))
        posed = {card.key for card in self._posed}
        for card in asked_for + schedule.in_order(self.progress, self.now()):
            if card.key not in posed and (not card.game or card.game in self._games):
                return card
        return Card(0, max([self.progress.next_seeded, *(card.at + 1 for card in self._posed if not card.game)]))

    async def _pose(self, card: Card) -> Puzzle | None:
        """None if its game is gone, or is no longer the same."""
        played = None
        if not card.game:
            setup, moves = await self._frontend.compute(seeded_position, card.at)
            history = History(setup, [(move, "") for move in moves])
        elif not (loaded := await self._load(card.game)):
            return None
        elif mark_of(loaded) != card.mark or not is_decision(loaded, card.at):
            self._change(partial(schedule.forget_game, card.game))
            return None
        else:
            history, played = loaded, loaded.steps[card.at].move
            cut_off(history, card.at)
        advice = await self._frontend.compute(weigh, history.game.copy(), played)
        return Puzzle(len(self._posed) + 1, card, history, advice, played)
