"""The host's command for when a game starts waiting for someone who is not there."""

import asyncio
import logging
import os
from collections.abc import Sequence
from contextlib import suppress

_SECONDS = 30
_AT_ONCE = 4

log = logging.getLogger(__name__)


class Notifier:
    def __init__(self, command: Sequence[str]) -> None:
        self._command = command
        self._turns = asyncio.Semaphore(_AT_ONCE)

    def silence(self) -> None:
        """When the server stops, everyone leaves, and that is no news."""
        self._command = ()

    async def waiting_for(self, **facts: str) -> None:
        """Players' text reaches the command only as PAYTABLE_* variables. No shell ever sees it."""
        if not (command := self._command):
            return
        environ = os.environ | {f"PAYTABLE_{name.upper()}": value for name, value in facts.items()}
        async with self._turns:
            try:
                process = await asyncio.create_subprocess_exec(*command, env=environ, stdin=asyncio.subprocess.DEVNULL)
            except (OSError, UnicodeError) as error:
                log.error("the --on-wait command could not start: %s", error)
                return
            try:
                if code := await asyncio.wait_for(process.wait(), _SECONDS):
                    log.error("the --on-wait command exited with %d", code)
            except TimeoutError:
                log.error("the --on-wait command was stopped after %d seconds", _SECONDS)
            finally:
                with suppress(ProcessLookupError):
                    process.kill()
