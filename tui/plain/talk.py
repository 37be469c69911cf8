"""A conversation on a console, which never lets twenty lines go by without a prompt."""

import asyncio
from collections.abc import Iterable, Sequence

from paytable.core.text.words import count, sentence
from paytable.session.words.text import Part
from paytable.tui.plain.console import BadLine, Console
from paytable.tui.plain.speech import spoken

ROOM = 18
"""The most rows between two prompts."""

QUIT = ("quit", "q", "exit")

_GO_ON, _SKIP = ("", "y", "yes", "more", "1"), ("s", "skip", "n", "no", "stop")
_COLUMNS = 80
_PATIENCE = 100  # wrong answers in a row; so many come only from a pipe that will never give a right one


class Quit(EOFError):
    """The player has asked to stop, which comes to the same as the end of input."""


def rows(lines: Iterable[str]) -> int:
    """Lines are left for the terminal to wrap, so a long one counts as several."""
    return sum(-(-len(text) // _COLUMNS) for text in lines)


class Talk:
    """What is said waits for the next prompt, so that too much of it can be given a page at a time."""

    def __init__(self, console: Console) -> None:
        self.console = console
        self.knows_the_words = False
        """Whether the listener has been told how to ask for them."""
        self._waiting: list[str] = []
        self._used = 0
        self._open: str | None = None
        self._wrong, self._refused = 0, False

    @property
    def room(self) -> int:
        """How many more rows fit before the next prompt."""
        return ROOM - self._used - rows(self._waiting)

    def say(self, *lines: Part) -> None:
        """Empty lines are dropped. While a prompt is open, the rest are said at once."""
        self._waiting += filter(None, map(spoken, lines))
        if self._open is not None:
            self.flush()
            asyncio.get_running_loop().call_soon(self._prompted_again)

    def refuse(self, why: Part | Exception) -> None:
        """Say what was wrong with an answer."""
        self._refused = True
        self.say(sentence(why) if isinstance(why, Exception) else why)

    def drop_unheard(self) -> None:
        """Forget the pages that the player has not asked for."""
        self._waiting.clear()

    def flush(self) -> None:
        """Say what is waiting now: before something slow, or at the end."""
        while self._waiting:
            self._say_what_fits()
            if self._waiting:
                if self._open:
                    self.console.say(self._open.rstrip())
                self._used = 0

    async def ask(
        self, prompt: Part, question: Sequence[Part] = (), *, secret: bool = False, words: bool = False
    ) -> str:
        """One line, with its ends trimmed unless it is `secret`. Raises EOFError.

        The lines of the `question` come just before the prompt, and cannot be skipped. The prompt is given its colon.
        With `words`, one that is typed between two pages is returned, unless a question has yet to be heard.
        """
        asked = list(filter(None, map(spoken, question)))
        while self.room < rows(asked) and (self._waiting or self._used):
            if (word := await self._turn_page()) and words and not asked:
                return word
        self.say(*asked)
        return await self._read(prompt, secret=secret)

    def _prompted_again(self) -> None:
        if self._open is not None:
            self._used = 0

    async def _turn_page(self) -> str:
        """Returns any word that was typed in place of going on or skipping."""
        self._say_what_fits()
        rest = f"{count(len(self._waiting), 'more line')} (Enter to go on, s to skip)"
        answer = await self._read(rest if self._waiting else "Enter to go on", hold=True)
        if answer.casefold() in QUIT:
            raise Quit
        if answer.casefold() in _GO_ON:
            return ""
        self.drop_unheard()
        return answer if answer[0].isalpha() and answer.casefold() not in _SKIP else ""

    def _say_what_fits(self) -> None:
        while self._waiting and (not self._used or self._used + rows(self._waiting[:1]) <= ROOM):
            self._used += rows(self._waiting[:1])
            self.console.say(self._waiting.pop(0))

    async def _read(self, prompt: Part, *, secret: bool = False, hold: bool = False) -> str:
        """With `hold`, the lines that are waiting stay so."""
        held, self._waiting = (self._waiting, []) if hold else ([], self._waiting)
        try:
            while True:
                await asyncio.sleep(0)  # a pipe always has an answer ready, and must not starve other tasks
                self._wrong, self._refused = self._wrong + 1 if self._refused else 0, False
                if self._wrong >= _PATIENCE:
                    raise EOFError
                self.flush()
                self._open, self._used = f"{spoken(prompt)}: ", 0
                try:
                    answer = await self.console.ask(self._open, secret=secret)
                except BadLine as error:
                    self._open = None
                    self.refuse(error)
                else:
                    return answer if secret else answer.strip()
        finally:
            self._open, self._waiting = None, held + self._waiting
