"""The prompt that is open: a question of the game's, with the coach and the tutor behind it, or an offer."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial
from typing import NoReturn

from paytable.core.ai.coach import costly_mistake, hint
from paytable.core.engine.game import Game
from paytable.core.table.viewer import Prompt
from paytable.session.frontend import Frontend
from paytable.session.play.always import FROM_NOW_ON
from paytable.session.play.choosing import Choosing
from paytable.session.play.coaching import THINK_AGAIN, ranked, second_thoughts
from paytable.session.scene import SPACE, Question
from paytable.session.words.money import Money

GUARD_SECONDS = 0.3
"""How long a new choice ignores keys, so that a key meant to skip ahead cannot spend money."""
WARY_SECONDS = 1.0
"""The same after time spent reading, when a key or a tap to go on is likelier."""


class Prompting:
    def __init__(
        self,
        frontend: Frontend,
        *,
        answer: Callable[[Prompt, str], None],
        request: Callable[[str], None],
        rephrased: Callable[[], None],
    ) -> None:
        """A move goes to `answer`, and a choice from an offer to `request`."""
        self.choosing: Choosing | None = None
        self.prompt: Prompt | None = None
        """The table's, unless what is open is an offer."""
        self._frontend = frontend
        self._answer, self._request, self._rephrased = answer, request, rephrased
        self._as_asked: Question | None = None
        self._coached: Game | None = None
        self._errands: asyncio.Queue[Callable[[], Awaitable[None]]] = asyncio.Queue()
        self.errands_left = 0
        self.after_errand: Callable[[], None] = lambda: None
        self._wary_until, self._until_quiet = 0.0, False

    @property
    def has_coach(self) -> bool:
        return self.choosing is not None and self._coached is not None

    async def run(self) -> NoReturn:
        while True:
            await (await self._errands.get())()
            self.errands_left -= 1
            self.after_errand()

    def in_turn(self, errand: Callable[[], Awaitable[None]]) -> None:
        """Have `run` do something that takes a while, after whatever was asked for before it."""
        self.errands_left += 1
        self._errands.put_nowait(errand)

    def ask(self, prompt: Prompt, question: Question, coached: Game | None) -> None:
        """`coached` is the position, if the coach may be asked about it."""
        self.prompt, self._as_asked, self._coached = prompt, question, coached
        self._open(question)

    def offer(self, question: Question) -> None:
        """One that is open already keeps its highlight."""
        if self.prompt or not self.choosing or self.choosing.question != question:
            self.prompt = self._as_asked = self._coached = None
            self._open(question)

    def close(self) -> None:
        self.choosing = self.prompt = None

    def be_wary(self, *, until_quiet: bool) -> None:
        """Of a decision that comes next. With `until_quiet`, for as long as someone keeps tapping where it now is."""
        self._wary_until, self._until_quiet = self._frontend.clock.now() + WARY_SECONDS, until_quiet

    def listening(self) -> Choosing | None:
        """What is open, once it takes keys."""
        choosing = self.choosing
        return choosing if choosing and self._frontend.clock.now() >= choosing.deaf_until else None

    def choose(self, move: str) -> None:
        if not (choosing := self.listening()):
            if self.choosing and self._until_quiet and self._frontend.clock.now() < self._wary_until:
                self.be_wary(until_quiet=True)
                self.choosing.deaf_until = self._wary_until
            return
        if self.prompt is None or self._as_asked is None:
            self._request(move)
        elif move == THINK_AGAIN:
            self._rephrase(self._as_asked)
        elif move == FROM_NOW_ON:
            self._answer(self.prompt, move)
        elif self._frontend.settings.tutor and self._coached and choosing.question is self._as_asked:
            self.in_turn(partial(self._consult_tutor, choosing, self._coached, move))
        else:
            self._answer(self.prompt, move)

    def hint(self) -> None:
        """Show the coach's ranking of the choices, or hide it again."""
        if self.choosing and self._coached and self._as_asked:
            if self.choosing.question is self._as_asked:
                self.in_turn(partial(self._consult_coach, self.choosing, self._coached))
            else:
                self._rephrase(self._as_asked)

    def _open(self, question: Question) -> None:
        guarded = len(question.scene.choices) > 1 and self._frontend.settings.pace != "instant"
        deaf_until = self._frontend.clock.now() + GUARD_SECONDS if guarded else 0
        costs_nothing = all(choice.key == SPACE for choice in question.scene.choices)
        self.choosing = Choosing(question, deaf_until if costs_nothing else max(deaf_until, self._wary_until))

    def _rephrase(self, question: Question) -> None:
        self._open(question)
        self._rephrased()

    async def _consult_coach(self, choosing: Choosing, game: Game) -> None:
        advice = await self._frontend.compute(hint, game) if choosing is self.choosing else None
        if advice and choosing is self.choosing:
            self._rephrase(ranked(choosing.question, advice, Money(game.money)))

    async def _consult_tutor(self, choosing: Choosing, game: Game, move: str) -> None:
        verdict = await self._frontend.compute(costly_mistake, game, move) if choosing is self.choosing else None
        if choosing is not self.choosing or self.prompt is None:
            return  # play has moved on meanwhile
        if verdict:
            self._rephrase(second_thoughts(choosing.question, verdict, Money(game.money)))
        else:
            self._answer(self.prompt, move)
