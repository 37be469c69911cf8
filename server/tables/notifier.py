"""The host's command for when a game starts waiting for someone who is not there."""

import asyncio
import logging
import os
import signal
import sys
from collections.abc import Sequence
from contextlib import suppress

_SECONDS = 30
_SECONDS_TO_DIE = 2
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
        environ = os.environ | {f"PAYTABLE_{name.upper()}": value for name, value in facts.items()}
        async with self._turns:
            if not self._command:
                return
            try:
                process = await _start_pipeline(self._command, environ)
            except (OSError, UnicodeError) as error:
                log.error("the --on-wait command could not start: %s", error)
                return
            try:
                if code := await asyncio.wait_for(process.wait(), _SECONDS):
                    log.error("the --on-wait command exited with %d", code)
            except TimeoutError:
                log.error("the --on-wait command was stopped after %d seconds", _SECONDS)
            finally:
                if process.returncode is None:  # one that finished may have left a mailer delivering
                    await _end_pipeline(process)


async def _start_pipeline(command: Sequence[str], environ: dict[str, str]) -> asyncio.subprocess.Process:
    """If it were cancelled half way, asyncio would end the command but not the programs that it had started."""
    starting = asyncio.create_task(
        asyncio.create_subprocess_exec(*command, env=environ, stdin=asyncio.subprocess.DEVNULL, start_new_session=True)
    )
    try:
        return await asyncio.shield(starting)
    except asyncio.CancelledError:
        with suppress(OSError, UnicodeError):
            await _end_pipeline(await starting)
        raise


async def _end_pipeline(process: asyncio.subprocess.Process) -> None:
    """End the command, and the programs that it started."""
    with suppress(OSError):  # it has just ended, now belongs to another user, or is slow to die
        if sys.platform == "win32":
            await asyncio.create_subprocess_exec("taskkill", "/F", "/T", "/PID", str(process.pid))
        else:
            os.killpg(process.pid, signal.SIGKILL)
        await asyncio.wait_for(process.wait(), _SECONDS_TO_DIE)
