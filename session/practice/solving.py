"""Solving: a session that shows one puzzle on the game's own screen, and then the verdict."""

from collections.abc import Callable

from msgspec.structs import replace

from paytable.session.frontend import Frontend
from paytable.session.play.choosing import Choosing
from paytable.session.play.coaching import ranked
from paytable.session.play.session import Session
from paytable.session.practice import wording
from paytable.session.practice.puzzle import ROUND, Answer, Puzzle
from paytable.session.practice.round import Round
from paytable.session.scene import SPACE, Choice, Question, Scene
from paytable.session.words.text import Line, heading, joined, line

ANSWERED, ONWARD = "answered", "onward"
_COMPARE = "compare"


class PuzzleSession(Session):
    def __init__(self, round_: Round, puzzle: Puzzle, frontend: Frontend) -> None:
        super().__init__(puzzle.history, frontend)
        self.on_request: Callable[[str], None] = lambda _name: None
        """Told ANSWERED, and later ONWARD."""
        self.viewed = puzzle.seat
        self._round, self._puzzle = round_, puzzle
        self._answer: Answer | None = None
        self._open(wording.question(puzzle, self.narrator))

    def choose(self, move: str) -> None:
        self._selected, self._exploring = None, False
        if self._answer is None:
            self._answer = self._round.answer(self._puzzle, move)
            self.on_request(ANSWERED)
            self._open(self._verdict(self._answer))
        elif move == ONWARD:
            self.on_request(ONWARD)
        elif move == _COMPARE:
            self._open(self._comparison())
        else:
            self._open(self._verdict(self._answer))

    def accept(self) -> None:
        if move := self._choosing.move:
            self.choose(move)

    def shift(self, steps: int) -> None:
        """The highlight comes in from just outside the choices."""
        self._selected = None
        if self._choosing.move is None:
            scene = self._choosing.question.scene
            self._open(Question(scene, start=(steps - (steps > 0)) % len(scene.choices)))
        else:
            self._choosing.shift(steps)
            self._show(self._choosing.scene)

    def _open(self, question: Question) -> None:
        self._choosing = Choosing(question, 0)
        self._show(self._choosing.scene)

    def _verdict(self, answer: Answer) -> Question:
        onward = "Next puzzle" if self._puzzle.number < ROUND else "Finish"
        choices = (Choice(SPACE, onward, ONWARD), Choice("h", "Compare all", _COMPARE))
        text = joined(wording.explanation(answer, self.narrator), " ")
        return Question(Scene(wording.outcome(answer), text, tone="notice", choices=choices, whole=True))

    def _comparison(self) -> Question:
        asked = ranked(wording.question(self._puzzle, self.narrator), self._puzzle.advice, self.narrator.money)
        return Question(replace(asked.scene, foot=line("best first · arrows show why · enter goes back")))

    def _status(self) -> Line:
        return heading(wording.place(self._puzzle))

    def _note(self) -> Line:
        scene = self._scene
        about_choice = () if scene.highlighted is None else scene.choices[scene.highlighted].note
        return about_choice or (() if self._answer else wording.introduction(self._puzzle, self.narrator))
