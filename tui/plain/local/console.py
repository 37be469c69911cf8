"""Standard input and output, whether they are a terminal, pipes or files."""

import asyncio
import os
import select
import threading
from concurrent.futures import Future
from typing import TextIO

from paytable.tui.plain.console import LONGEST_ANSWER, decoded

_CHUNK = 65_536
_ENDLESS = 2**26  # bytes with no end of line, after which there is taken to be none


class StandardConsole:
    def __init__(self, source: TextIO | None, out: TextIO) -> None:
        self._source, self._out = source, out
        self._echoed = bool(source and source.isatty() and out.isatty())
        self._encoding = "utf-8" if source is None or source.encoding.lower() == "ascii" else source.encoding
        self._unread = b""
        self._reading: Future[bytes] | None = None
        self._prompt, self._in_prompt = "", False

    def say(self, text: str) -> None:
        self._write(f"{text}\n{self._prompt}")
        self._in_prompt = bool(self._prompt)

    async def ask(self, prompt: str, *, secret: bool = False) -> str:
        assert not secret, "there are no passwords at this keyboard"
        self._write(prompt)
        self._prompt, self._in_prompt = prompt, True
        try:
            line = await self._line()
        finally:
            self._prompt = ""
        self._in_prompt &= not (self._echoed and line.endswith(b"\n"))
        self._write("")
        return decoded(line, self._encoding)

    def _write(self, text: str) -> None:
        self._out.write("\n" * self._in_prompt + text)
        self._out.flush()
        self._in_prompt = False

    async def _line(self) -> bytes:
        """Of a line that is too long, only enough is kept to show that it is."""
        dropped = 0
        while b"\n" not in self._unread:
            if len(self._unread) > 2 * LONGEST_ANSWER:
                dropped += len(self._unread)
                self._unread = b"?" * 2 * LONGEST_ANSWER
            if dropped > _ENDLESS:
                raise EOFError
            if not (chunk := await self._chunk()):
                break
            self._unread += chunk
        line, end, self._unread = self._unread.partition(b"\n")
        if not (line or end):
            raise EOFError
        return line + end

    async def _chunk(self) -> bytes:
        """The loop cannot wait on a file, and would not close while a thread of its own was reading."""
        if self._reading is None:
            self._reading = Future()
            self._reading.set_running_or_notify_cancel()  # so that it outlives a cancelled prompt
            threading.Thread(target=self._read, args=(self._reading,), daemon=True).start()
        chunk = await asyncio.wrap_future(self._reading)
        self._reading = None
        return chunk

    def _read(self, result: Future[bytes]) -> None:
        while self._source:
            try:
                return result.set_result(os.read(self._source.fileno(), _CHUNK))
            except BlockingIOError:  # another program has left it so
                select.select([self._source], [], [])
            except OSError:  # the terminal has gone
                break
        return result.set_result(b"")
