"""Changes of leader that are worth telling. Most are not: the lead can go back and forth at every turn."""

from collections.abc import Callable, Sequence

from paytable.core.engine.game import ROLL, Game
from paytable.core.records.history import History, Step

Prospects = Callable[[Game], Sequence[int]]


def _leader(scores: Sequence[int]) -> int | None:
    return scores.index(best) if scores.count(best := max(scores)) == 1 else None


class _Chase:
    """One month or round, followed as far as it has been asked about."""

    def __init__(self, history: History, chapter: int, held_for: int) -> None:
        self.moves = history.chapters[chapter - 1]
        self.last: Step | None = history.steps[self.moves - 1] if self.moves else None
        self.game = history.game_at(self.moves)
        self.scores = self.game.scores()
        starts = history.chapters[chapter - held_for : chapter] if chapter > held_for else ()
        leaders = {_leader(history.game_at(start).scores()) for start in starts}
        self.holder = leaders.pop() if len(leaders) == 1 else None
        self.change: tuple[int, int, int] | None = None


class Leads:
    """A seat takes the lead when it ends a turn on top, by its own gain, and clear of a seat that had long been there.

    That happens once at most in a month or a round.
    """

    def __init__(self, history: History, prospects: Prospects, *, held_for: int, margin: int) -> None:
        """The old leader was ahead when each of the last `held_for` chapters began. `margin` is in `prospects`."""
        self._history, self._prospects, self._held_for, self._margin = history, prospects, held_for, margin
        self._chases: dict[int, _Chase] = {}

    def taken_at(self, move: int) -> tuple[int, int] | None:
        """The new leader and its score, if this is such a move."""
        steps, chapter = self._history.steps, self._history.chapter_at(move)
        chase = self._chases.get(chapter)
        if chase is None or chase.moves > len(steps) or (chase.moves and steps[chase.moves - 1] is not chase.last):
            chase = self._chases[chapter] = _Chase(self._history, chapter, self._held_for)  # new, or partly undone
        while chase.holder is not None and chase.change is None and chase.moves <= move:
            chase.last = steps[chase.moves]
            chase.game.play(chase.last.move)
            if ROLL in chase.game.choices:
                self._end_turn(chase, chase.holder)
            chase.moves += 1
        return chase.change[1:] if chase.change and chase.change[0] == move else None

    def _end_turn(self, chase: _Chase, holder: int) -> None:
        before, chase.scores = chase.scores, chase.game.scores()
        seat = _leader(chase.scores)
        if seat is None or seat in (holder, _leader(before)) or chase.scores[seat] <= before[seat]:
            return
        prospects = self._prospects(chase.game)
        if prospects[seat] - prospects[holder] >= self._margin:
            chase.change = chase.moves, seat, chase.scores[seat]
