"""A round of practice, a puzzle at a time."""

from collections.abc import Callable
from functools import partial

from paytable.core.records.history import History
from paytable.session.frontend import Frontend
from paytable.session.games import narrator_for
from paytable.session.narrator import Moment, Narrator
from paytable.session.practice import wording
from paytable.session.practice.puzzle import ROUND, Puzzle
from paytable.session.practice.round import Round
from paytable.session.words.text import Part, joined, line
from paytable.tui.plain.asking import Asking
from paytable.tui.plain.looking import Looking
from paytable.tui.plain.menus import Option, Word, choose
from paytable.tui.plain.speech import stopped
from paytable.tui.plain.talk import Talk
from paytable.tui.plain.telling import in_full

_MOVES_TOLD = 12


async def run_practice(talk: Talk, frontend: Frontend, reviewed: History | None = None) -> None:
    round_ = Round(frontend, reviewed)
    while puzzle := await round_.next_puzzle():
        narrator = narrator_for(puzzle.history)
        if (move := await _ask(talk, puzzle, narrator)) is None:
            return
        answer = round_.answer(puzzle, move)
        await round_.save()
        talk.say(stopped(wording.outcome(answer)), *wording.explanation(answer, narrator))
        if puzzle.number < ROUND and not await choose(talk, "", [Option("Next puzzle", True), Option("Stop", False)]):
            return
    talk.say(stopped(line("The round is over: ", wording.score(round_))), *wording.standing(round_))


async def _ask(talk: Talk, puzzle: Puzzle, narrator: Narrator) -> str | None:
    """None if the player stops."""
    history, looking = puzzle.history, Looking(narrator, Moment.after(puzzle.history), puzzle.seat)
    asking, moves = Asking(narrator, wording.question(puzzle, narrator), own=True), len(history.steps)
    where = line(f"{wording.place(puzzle)}. {history.setup.kind.title}, {narrator.progress(history.game).lower()}. ")
    talk.say(line(where, wording.introduction(puzzle, narrator)), *looking.board("")[:2])
    talk.say(*looking.money("")[: None if narrator.has_statements else 1])  # the board has given the vaults

    async def tell(what: Callable[[str], list[Part]], rest: str) -> None:
        talk.say(*what(rest))

    latest = partial(in_full, narrator, max(0, moves - _MOVES_TOLD), moves)
    words = [
        Word(("money", "m"), "what you have; add a name for someone else", partial(tell, looking.money)),
        Word(("board", "b"), "where everyone is", partial(tell, looking.board)),
        Word(("ahead", "d", "days"), "what each roll would land on", partial(tell, looking.ahead)),
        Word(("standings", "s", "score"), "who is winning", partial(tell, looking.standings)),
        Word(("last", "l"), "the latest turns", partial(tell, lambda _: [*latest()])),
    ]
    options: list[Option[str | None]] = [Option(each.label, each.value, each.detail) for each in asking.options]
    title = joined([asking.title, *asking.text], " ")
    return await choose(talk, title, [*options, Option("Stop practicing", None)], default=None, words=words)
