"""Questions that only a server has: passwords, and those that its news can cut short."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine, Sequence
from functools import partial
from typing import Any, TypeVar

from msgspec.structs import replace

from paytable.core.errors import PaytableError
from paytable.saves.secrets import SHORTEST_PASSWORD, check_password
from paytable.tui.plain.menus import Option, Word, choose
from paytable.tui.plain.talk import Talk

T = TypeVar("T")

Action = Callable[[], Awaitable[object]]

SHOWN = "This connection has no terminal, so the server cannot hide a password as you type it. With ssh -t it can."


class Interruption:
    """Lets a callback end one piece of work, such as a menu whose choices are out of date."""

    def __init__(self) -> None:
        self._limit: asyncio.Timeout | None = None
        self._due = False
        self._held = False

    def interrupt(self) -> None:
        self._due = True
        self._review()

    async def cuts_short(self, work: Coroutine[Any, Any, T]) -> T | None:
        """None if it was interrupted."""
        try:
            async with asyncio.timeout(None) as limit:
                self._limit = limit
                self._review()
                return await work
        except TimeoutError:
            if not limit.expired():
                raise
            return None
        finally:
            self._limit = None

    def sparing(self, word: Word) -> Word:
        """The same word, which is left to finish first: it may have a question of its own open."""
        return replace(word, act=partial(self._hold, word))

    async def _hold(self, word: Word, rest: str) -> None:
        self._held = True
        self._review()
        try:
            await word.act(rest)
        finally:
            self._held = False
            self._review()

    def _review(self) -> None:
        if self._limit and not self._limit.expired():
            self._limit.reschedule(0 if self._due and not self._held else None)


async def attempt(talk: Talk, action: Action) -> bool:
    """Says whether it worked. If not, the player is told why."""
    try:
        await action()
    except PaytableError as error:
        talk.refuse(error)
        return False
    return True


async def do_one(talk: Talk, title: str, options: Sequence[Option[Action]], heard: set[str] | None = None) -> bool:
    """A menu from which Enter goes back. Says whether they chose something."""
    offered: list[Option[Action | None]] = [Option(each.label, each.value, each.detail) for each in options]
    offered.append(Option("Back", None))
    if action := await choose(talk, title, offered, default=len(options), heard=heard):
        await attempt(talk, action)
    return bool(action)


async def new_password(talk: Talk, label: str = "Password") -> str:
    """Empty if they go back."""
    while password := await talk.ask(f"{label}, at least {SHORTEST_PASSWORD} characters", secret=True):
        try:
            if check_password(password) == await talk.ask(f"{label} again", secret=True):
                break
            talk.refuse("The two passwords are not the same.")
        except PaytableError as error:
            talk.refuse(error)
    return password
