"""The coach's prompts: ranked choices, and the tutor's "are you sure?"."""

from collections.abc import Sequence
from dataclasses import replace

from paytable.core.ai.coach import Verdict
from paytable.core.engine.advice import Advice
from paytable.tui.old.cast import Cast
from paytable.tui.old.ink import Line, fit, line, say, width_of
from paytable.tui.old.scene import Choice, Scene

THINK_AGAIN = "think again"


def ranked(question: Scene, advice: Sequence[Advice], cast: Cast) -> Scene:
    """The same question, with its choices in the coach's order."""
    best = advice[0].worth
    figures = [line(("best", "bold gain") if each.worth == best == 0 else cast.estimate(each.worth)) for each in advice]
    widest = max(map(width_of, figures))
    choices = [
        replace(
            _choice(question, each.move),
            detail=line(fit(figure, widest, "right"), "  ", (each.reason, "muted")),
            note=say("{} {}.", (f"Coach, {_place(advice, each)}:", "bold accent"), each.reason),
        )
        for each, figure in zip(advice, figures, strict=True)
    ]
    return Scene(question.title, tone=question.tone, choices=choices, foot="best first · h hides this")


def second_thoughts(question: Scene, verdict: Verdict, cast: Cast) -> Scene:
    played, better = _choice(question, verdict.played.move), _choice(question, verdict.better.move)
    text = say("That gives up {} on average, against “{}”.", cast.estimate(verdict.cost, signed=False), better.label)
    choices = [
        Choice("i", f"{better.label} instead", better.move, space=better.space, note=_because(better, verdict.better)),
        Choice("y", f"{played.label} anyway", played.move, space=played.space, note=_because(played, verdict.played)),
        Choice("n", "Think again", THINK_AGAIN),
    ]
    return Scene(line(("Tutor: are you sure?", "bold accent")), text, tone="accent", choices=choices)


def _because(choice: Choice, advice: Advice) -> Line:
    return say("{} {}.", (f"{choice.label}:", "bold accent"), advice.reason)


def _choice(question: Scene, move: str) -> Choice:
    found = next((choice for choice in question.choices if choice.move == move), Choice("", "", move))
    label = question.stepper.label(move) if question.stepper else found.label or move.capitalize()
    return replace(found, label=label)


def _place(advice: Sequence[Advice], one: Advice) -> str:
    better = sum(other.rank > one.rank for other in advice)
    return f"choice {better + 1} of {len(advice)}" if better else "the best choice"
