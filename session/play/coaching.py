"""The coach's prompts: ranked choices, and the tutor's "are you sure?"."""

from collections.abc import Sequence

from msgspec.structs import replace

from paytable.core.ai.coach import Verdict
from paytable.core.engine.advice import Advice
from paytable.session.scene import Choice, Question, Scene
from paytable.session.words.money import Money
from paytable.session.words.text import Line, gain, heading, line, plain, quiet, say, strong

THINK_AGAIN = "think again"


def ranked(question: Question, advice: Sequence[Advice], money: Money) -> Question:
    """The same question, with its choices in the coach's order."""
    best = advice[0].worth
    figures = [strong(gain("best")) if each.worth == best == 0 else money.estimate(each.worth) for each in advice]
    widest = max(len(plain(figure)) for figure in figures)
    choices = []
    for each, figure in zip(advice, figures, strict=True):
        choice, worth = _choice(question, each.move), line(" " * (widest - len(plain(figure))), figure)
        # A reason is never cut short. Where it does not fit, the highlight brings it up under the log.
        shorter = (*(line(worth, "  ", _beside(about)) for about in (choice.detail, *choice.shorter) if about), worth)
        note = say("{} {}.", heading(f"Coach, {_place(advice, each)}:"), each.reason)
        choices.append(replace(choice, detail=line(worth, "  ", quiet(each.reason)), note=note, shorter=shorter))
    asked, foot = question.scene, line("best first · arrows show why · h hides this")
    return Question(Scene(asked.title, tone=asked.tone, choices=tuple(choices), foot=foot))


def second_thoughts(question: Question, verdict: Verdict, money: Money) -> Question:
    played, better = _choice(question, verdict.played.move), _choice(question, verdict.better.move)
    text = say("That gives up {} on average, against “{}”.", money.estimate(verdict.cost, signed=False), better.label)
    choices = (
        Choice("i", f"{better.label} instead", better.move, space=better.space, note=_because(better, verdict.better)),
        Choice("y", f"{played.label} anyway", played.move, space=played.space, note=_because(played, verdict.played)),
        Choice("n", "Think again", THINK_AGAIN),
    )
    return Question(Scene(heading("Tutor: are you sure?"), text, tone="notice", choices=choices))


def _beside(about: Line) -> Line:
    """A bare amount must not pass for a second estimate."""
    return quiet(line("gets ", about) if plain(about).startswith("+") else about)


def _because(choice: Choice, advice: Advice) -> Line:
    return say("{} {}.", heading(f"{choice.label}:"), advice.reason)


def _choice(question: Question, move: str) -> Choice:
    found = next((choice for choice in question.scene.choices if choice.move == move), Choice("", "", move))
    label = question.stepper.label(move) if question.stepper else found.label or move.capitalize()
    return replace(found, label=label)


def _place(advice: Sequence[Advice], one: Advice) -> str:
    better = sum(other.rank > one.rank for other in advice)
    return f"choice {better + 1} of {len(advice)}" if better else "the best choice"
