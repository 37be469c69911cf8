"""Whoever has just pressed a key is answered before anyone else's animation is drawn.

A key passes through some twenty turns of the event loop on its way to the screen. On a busy server, each of those
turns would otherwise also hold somebody else's frame.
"""

import asyncio
from contextlib import suppress

_KEY_SECONDS = 0.04  # how long a key that brings no repaint keeps its priority
_LONGEST_WAIT = 0.3  # seconds that a frame gives way for, however many keys keep coming
_TURNS_A_FRAME = 6  # of the event loop, for the frame before to reach its terminal


class Priority:
    def __init__(self) -> None:
        self._unanswered: dict[object, asyncio.TimerHandle] = {}
        self._clear = asyncio.Event()
        self._clear.set()
        self._one_at_a_time = asyncio.Lock()

    def key_pressed(self, session: object) -> None:
        if session not in self._unanswered:
            self._unanswered[session] = asyncio.get_running_loop().call_later(_KEY_SECONDS, self.answered, session)
            self._clear.clear()

    def answered(self, session: object) -> None:
        if timer := self._unanswered.pop(session, None):
            timer.cancel()
            if not self._unanswered:
                self._clear.set()

    async def turn_to_draw(self, session: object) -> None:
        """Frames that were due together are let through singly, so that a new key can get in between them."""
        if session in self._unanswered:
            return
        deadline = asyncio.get_running_loop().time() + _LONGEST_WAIT
        async with self._one_at_a_time:
            for _ in range(_TURNS_A_FRAME):
                await asyncio.sleep(0)
            with suppress(TimeoutError):
                async with asyncio.timeout_at(deadline):
                    await self._clear.wait()
