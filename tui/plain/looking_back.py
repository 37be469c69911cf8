"""A game that has been played: its results, its review, and all of its moves."""

from paytable.session.awards.giving import awards
from paytable.session.frontend import Frontend
from paytable.session.narrator import Narrator
from paytable.session.reports.results import tally
from paytable.session.reports.review import LEGEND, NO_MISTAKES, review
from paytable.session.words.text import Part, line, say
from paytable.tui.plain.figures import ranking, sheet_lines
from paytable.tui.plain.menus import Option, choose
from paytable.tui.plain.practice import run_practice
from paytable.tui.plain.speech import stopped
from paytable.tui.plain.talk import Talk
from paytable.tui.plain.telling import in_full


def results(narrator: Narrator) -> list[Part]:
    """The verdict stands for the winners' rows, unless one of them has a level to tell."""
    game = narrator.history.game
    ai_won = any(narrator.history.setup.seats[seat].level for seat in game.winners())
    others = ranking(narrator, game.scores())[0 if ai_won else len(game.winners()) :]
    given = (say("{} award: {} {}.", each.title, narrator.name(each.seat), each.deed) for each in awards(narrator))
    return [line("Game over. ", narrator.verdict()), *others, *given, stopped(tally(narrator))]


def reckoning(narrator: Narrator) -> list[Part]:
    bests = narrator.highlights(len(narrator.history.steps))
    return [*sheet_lines(narrator.reckoning()), *(say("{}: {}, {}.", *best) for best in bests)]


async def read_review(talk: Talk, narrator: Narrator, frontend: Frontend) -> None:
    talk.say("Weighing every roll and choice.")
    talk.flush()
    (whole, *seasons), decisions = await review(narrator, frontend.compute, lambda _share: None)
    talk.say(*sheet_lines(whole)[1:])
    costly = [say("{}: {}, {} on average. {}", each.when, each.what, each.cost, each.why) for each in decisions]
    parts: list[Option[list[Part] | None]] = [
        Option("Done", []),
        Option("The costliest decisions", [*costly] or [NO_MISTAKES]),
        Option("What the figures mean", [LEGEND]),
    ]
    if seasons:
        parts.append(Option("Season by season", [text for sheet in seasons for text in sheet_lines(sheet)]))
    if narrator.history.game.over:
        parts.append(Option("Practice", None, "your costliest decisions, as puzzles"))
    heard: set[str] = set()
    while (lines := await choose(talk, "Review", parts, heard=heard)) != []:
        if lines:
            talk.say(*lines)
        else:
            await run_practice(talk, frontend, narrator.history)
            heard.clear()


async def read_replay(talk: Talk, narrator: Narrator) -> None:
    """A month or round at a time, from any of them."""
    history, unit = narrator.history, narrator.chapter_title.lower()
    starts, chapter = [*history.chapters, len(history.steps)], 1
    last = len(history.chapters)
    while chapter <= last:
        answer = await talk.ask(f"Enter to hear {unit} {chapter} of {last}, or type another's number, or stop")
        if answer.casefold() in ("stop", "s", "quit", "q"):
            return
        if answer and not (answer.isdecimal() and 1 <= int(answer) <= last):
            talk.refuse(f"Type a number from 1 to {last}, or stop.")
            continue
        chapter = int(answer or chapter)
        talk.say(*in_full(narrator, starts[chapter - 1], starts[chapter]))
        chapter += 1
    if history.game.over:
        talk.say(narrator.verdict())
