"""Practice in words: the question, the verdict, and the end of a round."""

import re
from collections import Counter
from itertools import chain

from msgspec.structs import replace

from paytable.core.text.words import count, sentence
from paytable.session.games import narrator_for
from paytable.session.narrator import Moment, Narrator
from paytable.session.play.questions import own_question
from paytable.session.practice import schedule
from paytable.session.practice.puzzle import ROUND, Answer, Puzzle
from paytable.session.practice.round import Round
from paytable.session.scene import Choice, Question, Scene, Stepper
from paytable.session.words.text import Line, gain, heading, joined, line, loss, plain, quiet, say, strong, warning

FINDING = "Finding a puzzle."


def place(puzzle: Puzzle) -> str:
    return f"Puzzle {puzzle.number} of {ROUND}"


def introduction(puzzle: Puzzle, narrator: Narrator) -> Line:
    """It never says "you", as everyone at a keyboard shares the puzzles."""
    source = "This one was missed before." if puzzle.card.due else "From a finished game." if puzzle.played else ""
    return joined(filter(None, (source, say("What is best for {}?", narrator.name(puzzle.seat)))), " ")


def question(puzzle: Puzzle, narrator: Narrator) -> Question:
    """The game's own, with nothing highlighted. Amounts are listed, as a stepper would have to start on one."""
    asked = own_question(narrator, Moment.after(puzzle.history), puzzle.seat)
    scene = replace(asked.scene, foot=line("arrows pick · enter chooses"))
    if asked.stepper:
        scene = _with_amounts(scene, asked.stepper, [each.move for each in puzzle.advice])
    return Question(scene, start=None)


def _with_amounts(scene: Scene, stepper: Stepper, moves: list[str]) -> Scene:
    """What is true of several amounts is said once, over them."""
    moves = sorted(moves, key=lambda move: int(move.split()[1]))
    details = [re.split(r"(?<=\.) ", plain(stepper.detail(move))) for move in moves]
    shared = [each for each, times in Counter(chain(*details)).items() if times > 1]
    choices = (
        Choice(str(key), stepper.label(move), move, note=line(" ".join(each for each in detail if each not in shared)))
        for key, (move, detail) in enumerate(zip(moves, details, strict=True), 1)
    )
    return replace(scene, text=line(" ".join(shared)), choices=tuple(choices))


def outcome(answer: Answer) -> Line:
    return strong(gain("Right!") if answer.right else loss("Not the best"))


def explanation(answer: Answer, narrator: Narrator) -> list[Line]:
    """The verdict, the coach's reason, what was done at the time, and what becomes of the puzzle."""
    puzzle, describe = answer.puzzle, narrator.describe
    verdict = puzzle.verdict(answer.move)
    chosen, best = strong(describe(answer.move)), strong(gain(describe(verdict.better.move)))
    if answer.move == verdict.better.move:
        judged = say("The coach would {} too.", best)
        verdict = puzzle.verdict(puzzle.played or puzzle.advice[1].move)
    elif verdict.played.skips_a_bet:
        judged = say("To {} is never wrong here, though the coach would {}.", chosen, best)
    elif answer.right:
        judged = say("To {} is as good as the coach's choice, to {}.", chosen, best)
    else:
        cost = _cost(puzzle, answer.move, narrator)
        judged = say("You chose to {}, which gives up {} on average; better: {}.", chosen, cost, best)
    why = line(f"If you {describe(verdict.telling.move)}: {verdict.telling.reason}.")
    return list(filter(None, (judged, why, _at_the_time(answer, narrator), quiet(_fate(answer)))))


def score(round_: Round) -> Line:
    right, total = sum(answer.right for answer in round_.answers), len(round_.answers)
    return heading(f"All {total} right!" if right == total else f"{right} of {total} right")


def recap(answer: Answer, *, brief: bool) -> Line:
    """How it went, and what it was about."""
    history, narrator = answer.puzzle.history, narrator_for(answer.puzzle.history)
    about = narrator.occasion(history.game) or f"{narrator.chapter_title.lower()} {history.game.chapter}"
    better = "" if brief or answer.right else f" · better: {narrator.describe(answer.puzzle.advice[0].move)}"
    mark = gain("✓ Right  ") if answer.right else loss("× Missed ")
    return line(mark, f" {history.setup.kind.title}, {about}", quiet(better))


def standing(round_: Round) -> list[Line]:
    """What has been learned, and what is to come."""
    progress, now = round_.progress, round_.now()
    waits = [schedule.days_until(card, now) for card in progress.cards if card.due is not None]
    learned = f"{count(progress.learned, 'puzzle')} learned so far."
    if waits:
        learned += f" {len(waits)} will come back{', starting' * (len(waits) > 1)} {_when(min(waits))}."
    own = "" if progress.readings else "Finish a game, and your own costliest decisions become puzzles."
    trouble = f"Your practice may not be remembered. {sentence(round_.trouble)}" if round_.trouble else ""
    afresh = sentence(round_.set_aside) if round_.set_aside else ""
    return list(filter(None, (line(learned), quiet(own), warning(afresh), warning(trouble))))


def _at_the_time(answer: Answer, narrator: Narrator) -> Line:
    puzzle = answer.puzzle
    if puzzle.played is None:
        return ()
    name = narrator.name(puzzle.seat)
    if puzzle.played == answer.move:
        return say("{} did the same in the game.", name)
    cost = _cost(puzzle, puzzle.played, narrator)
    return say("In the game, {} chose to {}, which gave up {}.", name, narrator.describe(puzzle.played), cost)


def _cost(puzzle: Puzzle, move: str, narrator: Narrator) -> Line:
    return narrator.money.estimate(puzzle.verdict(move).cost, signed=False)


def _fate(answer: Answer) -> str:
    if answer.days is None:
        return "Now it is learned." if answer.puzzle.card.due else ""
    return f"It will come back {_when(answer.days)}."


def _when(days: int) -> str:
    return {0: "next time", 1: "tomorrow"}.get(days, f"in {days} days")
