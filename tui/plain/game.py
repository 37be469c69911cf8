"""One game on a console, wherever it is played."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping, Sequence
from contextlib import suppress
from typing import Any

from paytable.core.errors import PaytableError
from paytable.session.frontend import Frontend
from paytable.session.play.always import FROM_NOW_ON
from paytable.session.play.venue import RETRY, Venue
from paytable.tui.plain.looking_back import read_replay, read_review, reckoning
from paytable.tui.plain.menus import HELP, Word, carry_out, explained, word_for
from paytable.tui.plain.prompts import Prompter
from paytable.tui.plain.put import GO_ON, SKIP, STOP, Put
from paytable.tui.plain.reporter import Reporter
from paytable.tui.plain.session import PlainSession
from paytable.tui.plain.speech import Said
from paytable.tui.plain.talk import QUIT, Quit, Talk
from paytable.tui.plain.words import everyday_words, other_words

Action = Callable[[], Awaitable[object]]

LEAVE = "leave"

_FIRST_REST, _LONGEST_REST = 0.1, 30.0  # seconds


class PlainGame:
    def __init__(
        self,
        talk: Talk,
        venue: Venue,
        frontend: Frontend,
        *,
        words: Sequence[Word] = (),
        actions: Mapping[str, Action] | None = None,
        piped: bool = True,
        on_line: Callable[[], object] = lambda: None,
    ) -> None:
        """`words` are the venue's own, and `actions` carry out its offers, by their moves.

        If the answers are `piped`, Enter at "Game over" quits, so that an endless pipe comes to an end. `on_line` is
        called for every answer.
        """
        self.session = session = PlainSession(venue, frontend)
        self._talk, self._on_line = talk, on_line
        self._reporter = Reporter(talk, session)
        self._prompter = Prompter(session, enter_quits=piped)
        self._outcome: asyncio.Future[str] = asyncio.get_running_loop().create_future()
        self._rest = _FIRST_REST
        self._longest_rest = _LONGEST_REST if piped else _FIRST_REST  # a person must get their prompt back
        self._own_words = list(words)
        self._everyday = [
            *everyday_words(talk, session, frontend, self._number_of),
            Word(("last", "l"), "the latest turns, in full", self._reporter.last),
            Word(("again", "a", "repeat"), "the question again", self._again),
        ]
        self._others = other_words(talk, session, frontend)
        self._ways_out = [
            Word((LEAVE, venue.exit_label.lower()), "leave this game for now", self._leave),
            Word(QUIT, "leave Paytable", self._quit),
        ]
        self._actions: dict[str, Action] = {
            "results": self._results,
            "review": lambda: read_review(talk, session.narrator, frontend),
            "replay": lambda: read_replay(talk, session.narrator),
            **(actions or {}),
        }

    def finish(self, outcome: str) -> None:
        """Have `run` return this, cancelling any prompt that is open."""
        if not self._outcome.done():
            self._outcome.set_result(outcome)

    async def run(self) -> str:
        """Until the player takes an offer that has no action here, such as "leave" or "rematch". Raises EOFError."""
        self._reporter.welcome()
        tasks = [asyncio.create_task(self.session.run()), asyncio.create_task(self._play())]
        try:
            endings: list[asyncio.Future[Any]] = [*tasks, self._outcome]
            await asyncio.wait(endings, return_when=asyncio.FIRST_COMPLETED)
        finally:
            await _stop(*tasks)
        return self._outcome.result()

    async def _play(self) -> None:
        while not self._outcome.done():
            await self._settle()
            await self._reporter.look_up_bests()
            await self._converse()

    async def _settle(self) -> None:
        session = self.session
        session.may_have_news.clear()
        while not session.settled:
            await session.may_have_news.wait()
            session.may_have_news.clear()

    async def _converse(self) -> None:
        """One prompt, and what comes of its answer."""
        put, key = self._prompter.now(), self._prompter.key()
        self._reporter.report(self._prompter.rows_needed(put))
        answer = await self._listen(put, key, self._prompter.unheard(put, self._reporter.latest))
        if answer is None:
            return
        self._on_line()
        words = [*self._own_words, *self._everyday, *self._others, *self._ways_out, Word(HELP, "", self._help)]
        if answer.casefold() == "more":
            await self._more()
        elif (found := word_for(answer, words)) and not put.is_label(answer):
            await carry_out(self._talk, *found)
        elif key != self._prompter.key():
            self._talk.say("Play has moved on, so that was not taken." if answer else "")
        elif not answer and put.waiting:
            await self._idle()
        else:
            try:
                await self._take(put.move(answer))
            except PaytableError as error:
                self._talk.refuse(error)

    async def _listen(self, put: Put, key: object, lines: Sequence[Said]) -> str | None:
        """None if there is something else to ask by now. Meanwhile, play that leaves the question open is told."""
        reading = asyncio.create_task(self._talk.ask(put.prompt, lines, words=True))
        try:
            while True:
                change = asyncio.create_task(self._change())
                try:
                    await asyncio.wait((reading, change), return_when=asyncio.FIRST_COMPLETED)
                finally:
                    await _stop(change)
                if reading.done():
                    return reading.result()
                if self._prompter.key() != key:
                    return None
                self._reporter.report()
                if put.waiting:
                    self._talk.say(*self._prompter.unheard(self._prompter.now(), ""))
        finally:
            if not reading.done():
                await _stop(reading)

    async def _change(self) -> None:
        await self.session.may_have_news.wait()
        await self._settle()

    async def _idle(self) -> None:
        """After Enter at a table that waits for someone else. The rests grow, or a pipe would spin."""
        with suppress(TimeoutError):
            async with asyncio.timeout(self._rest):
                await self.session.may_have_news.wait()
        self._rest = min(2 * self._rest, self._longest_rest)

    async def _take(self, move: str) -> None:
        session, self._rest = self.session, _FIRST_REST
        if move in (GO_ON, SKIP):
            session.skipping = move == SKIP
            session.pause(False)
            session.go_on()
        elif session.prompt:
            session.has_stepped = False
            session.choose(move)
            if move == FROM_NOW_ON:
                self._talk.say("That is now a standing order. Type orders to change it.")
        elif move == STOP:
            raise Quit
        elif move == RETRY.move:
            self._prompter.retried()
            session.table.retry()
        elif action := self._actions.get(move):
            await action()
        else:
            self.finish(move)

    def _number_of(self, move: str) -> int | None:
        options = enumerate(self._prompter.now().menu.options, 1)
        return next((number for number, option in options if option.value == move), None)

    async def _results(self) -> None:
        self._talk.say(*reckoning(self.session.narrator))

    async def _more(self) -> None:
        if rest := self._prompter.more():
            self._talk.say(*rest)
        else:
            self._talk.say(*explained([*self._others, *self._ways_out]))

    async def _help(self, _rest: str) -> None:
        others = ", ".join(word.names[0] for word in (*self._others, *self._ways_out))
        self._talk.say(*explained([*self._everyday, *self._own_words]), f"Also: {others}. Type more about those.")

    async def _again(self, _rest: str) -> None:
        self._prompter.forget()

    async def _leave(self, _rest: str) -> None:
        self.finish(LEAVE)

    async def _quit(self, _rest: str) -> None:
        raise Quit


async def _stop(*tasks: asyncio.Task[object]) -> None:
    """Cancel tasks and wait for them. Any failure of their own is raised."""
    for task in tasks:
        task.cancel()
    for outcome in await asyncio.gather(*tasks, return_exceptions=True):
        if isinstance(outcome, Exception):
            raise outcome
