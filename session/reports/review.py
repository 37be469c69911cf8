"""A game's review in words: luck against choices for each seat, and the costliest decisions."""

from collections.abc import Awaitable, Callable, Sequence
from typing import Any

from msgspec import Struct

from paytable.core.ai.review import Breakdown, Mistake, Review, examine, outlooks
from paytable.session.narrator import Narrator
from paytable.session.words.pages import Sheet
from paytable.session.words.text import Line, gain, line, say, strong

LEGEND = (
    "Par: what the seat could expect at the start. Luck: each roll and draw against the average one. "
    "Choices: its own, against the coach's. Others: everyone else's play, and what the estimates miss."
)
NO_MISTAKES = "None: every choice was as good as the coach's, or very nearly."

_FIGURE = 11  # cells, which hold seven figures and a sign


class Decision(Struct, frozen=True):
    """A costly one."""

    at: int
    """How many moves had been made before it."""
    when: str
    what: Line
    why: str
    cost: Line

    @property
    def note(self) -> Line:
        """For under the log, in the replay."""
        return line(self.what, ". ", self.why)


async def review(
    narrator: Narrator, compute: Callable[..., Awaitable[Any]], progress: Callable[[float], object]
) -> tuple[list[Sheet], list[Decision]]:
    """The figures are for the whole game, and then for each season if it has had several.

    `compute` calls a function where it holds nobody up. `progress` hears what share is done.
    """
    work = Review(narrator.history)
    for done, piece in enumerate(work.pieces(), 1):
        work.add(await compute(examine, piece))
        progress(done / work.total)
    expected = await compute(outlooks, *work.ends())
    seasons, over = work.seasons(*expected), narrator.history.game.over
    spans = work.season_spans
    sheets = [_figures(narrator, "The whole game", work.breakdowns(*expected), (0, spans[-1][1]), over)]
    for number, parts in enumerate(seasons if len(seasons) > 1 else (), 1):
        ended = over or number < len(seasons)
        title = f"Season {number}{'' if ended else ' and after'}"
        sheets.append(_figures(narrator, title, parts, spans[number - 1], ended))
    return sheets, [_decision(narrator, mistake) for mistake in work.costliest()]


def _figures(
    narrator: Narrator, title: str, breakdowns: Sequence[Breakdown], span: tuple[int, int], ended: bool
) -> Sheet:
    money = narrator.money
    rows = tuple(
        (
            _played_by(narrator, seat, *span),
            line(money(each.par, _FIGURE)),
            *(money.change(part, _FIGURE) for part in (each.luck, each.choices, each.others)),
            money.total(each.result, _FIGURE),
        )
        for seat, each in enumerate(breakdowns)
    )
    return Sheet(title, ("Par", "Luck", "Choices", "Others", "Result" if ended else "Heading for"), rows)


def _played_by(narrator: Narrator, seat: int, start: int, end: int) -> Line:
    """Who made the seat's moves in this span: the first and the last of them, if it changed hands."""
    steps = narrator.history.steps
    first = narrator.name.at(next((move for move in range(start, end) if steps[move].seat == seat), end))
    last = narrator.name.during(start, end)
    return line(first.with_pawn(seat), () if first(seat) == last(seat) else line(", then ", last(seat)))


def _decision(narrator: Narrator, mistake: Mistake) -> Decision:
    history, verdict, describe = narrator.history, mistake.verdict, narrator.describe
    chapter = f"{narrator.chapter_title} {history.chapter_at(mistake.at)}"
    played, better = strong(describe(verdict.played.move)), strong(gain(describe(verdict.better.move)))
    return Decision(
        mistake.at,
        ", ".join(filter(None, (chapter, narrator.occasion(history.game_at(mistake.at))))),
        say("{} chose to {}; better: {}", narrator.name.at(mistake.at)(mistake.seat), played, better),
        f"To {describe(verdict.telling.move)}: {verdict.telling.reason}.",
        narrator.money.estimate(-verdict.cost),
    )
