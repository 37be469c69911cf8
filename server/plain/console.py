"""A client's lines: what is said to it, and what it types at a prompt."""

import asyncio
from collections.abc import Callable
from time import monotonic, thread_time

from rich.cells import cell_len

from paytable.core.text.checks import strip_unsafe
from paytable.server.connections.link import Link, State
from paytable.server.connections.output import Output
from paytable.server.limits import Limits
from paytable.server.plain.keyboard import Keyboard
from paytable.tui.plain.console import BadLine

_LONGEST_LINE = 400  # characters, besides those of a chat message
_SHARE_OF_A_CORE = 0.2
_CREDIT_SECONDS = 4  # of that share, which may be used at once
_BACKSPACE, _ERASE_LINE, _END = "\b\x7f", "\x15", "\x04"
_FLOOD = "Too much was sent at once, so it was ignored."
_MISSED = "Some lines were left out, as your connection was not taking them."


class RemoteConsole:
    def __init__(self, link: Link, limits: Limits, *, echo: bool) -> None:
        """With `echo`, the client sends keys and shows only what it is sent. Without, it sends whole lines."""
        self.keyboard = Keyboard(limits)
        self.output = Output(link)
        self.adapt: Callable[[str], str] = str
        """For a terminal that cannot show everything."""
        self._link = link
        self._limits = limits
        self._echo = echo
        self._newline = "\r\n" if echo else "\n"
        self._longest = _LONGEST_LINE + limits.chat_length
        self._table: int | None = None
        self._typed = ""
        self._secret = False
        self._line_is_open = False  # with a prompt on it
        self._floods_told = 0
        self._missed = False
        self._unsent = ""
        self._ready_at = self._paid_until = 0.0

    def at_table(self, table: int | None) -> None:
        self._table = table
        self._announce()

    def say(self, text: str) -> None:
        """An open prompt is said again afterwards, with whatever had been typed at it."""
        self.end_line()
        self._write("".join(strip_unsafe(each) + self._newline for each in text.split("\n")))
        self.keyboard.changed.set()

    def end_line(self) -> None:
        if self._line_is_open:
            self._line_is_open = False
            self._queue(self._newline)

    def flush(self) -> None:
        text, self._unsent = self._unsent, ""
        if text:
            (self.output.write if self.output.stalled else self.output.draw)(text)

    async def ask(self, prompt: str, *, secret: bool = False) -> str:
        """If it is cancelled, what was typed waits for the next prompt, unless either of them is for a secret."""
        if secret:
            self._typed = ""
        self._secret = secret
        self._announce()
        try:
            self.end_line()
            answer = await self._read_line(strip_unsafe(prompt))
        finally:
            if secret:
                self._typed, self._secret = "", False
                self._announce()
        if len(answer) > self._longest:
            raise BadLine(f"that line is too long; the most is {self._longest} characters")
        if "\N{REPLACEMENT CHARACTER}" in answer:
            raise BadLine("that line is not UTF-8 text")
        return answer

    async def watch_for_stalls(self) -> None:
        """Runs for as long as the client is here."""
        await self.output.repaint_after_stalls(self._reading_again)

    def _reading_again(self) -> None:
        if self._missed:
            self._missed = False
            self.say(_MISSED)
        self.keyboard.changed.set()

    async def _read_line(self, prompt: str) -> str:
        keyboard = self.keyboard
        while True:
            if self._floods_told != keyboard.floods:
                self._floods_told, self._typed = keyboard.floods, ""
                self.say(_FLOOD)
            keyboard.changed.clear()
            if not self.output.stalled:  # nobody answers a question that they have not been sent
                if not self._line_is_open:
                    self._line_is_open = True
                    self._write(prompt + self._shown(self._typed))
                if (early := self._ready_at - monotonic()) > 0:
                    await asyncio.sleep(early)
                    continue
                if self._read_keys():
                    self._ready_at = monotonic() + (gap := 1 / self._limits.keys)
                    asyncio.get_running_loop().call_later(gap, self._charge, thread_time())
                    answer, self._typed = self._typed, ""
                    self.end_line()
                    return answer
            await keyboard.changed.wait()

    def _read_keys(self) -> bool:
        """Says whether they end the line. Raises EOFError."""
        waiting, echo = self.keyboard.waiting, ""
        try:
            while waiting:
                if (key := waiting.popleft()) == "\n":
                    return True
                if key == _END and not self._typed:
                    waiting.clear()
                    self.keyboard.end()
                echo += self._edit(key)
        finally:
            if echo:
                self._write(echo)
        if self.keyboard.ended and (self._echo or not self._typed):
            raise EOFError
        return self.keyboard.ended  # a file's last line may have no end

    def _edit(self, key: str) -> str:
        """Returns its echo."""
        if key in _BACKSPACE or key == _ERASE_LINE:
            was, self._typed = self._typed, "" if key == _ERASE_LINE else self._typed[:-1]
            return "\b \b" * (cell_len(self._shown(was)) - cell_len(self._shown(self._typed)))
        if len(self._typed) > self._longest:
            return ""
        key = strip_unsafe(key.replace("\t", " "))
        self._typed += key
        return self._shown(key)

    def _shown(self, typed: str) -> str:
        return typed if self._echo and not self._secret else ""

    def _write(self, text: str) -> None:
        if self.output.stalled:
            self._missed = True
        else:
            self._queue(self.adapt(text))

    def _queue(self, text: str) -> None:
        """Lines and the prompt after them go as one packet, so that a voice is not cut off by each in turn."""
        if not self._unsent:
            asyncio.get_running_loop().call_soon(self.flush)
        self._unsent += text

    def _charge(self, started: float) -> None:
        """Some words read a whole game, so a client also pays for the work that follows its line."""
        self._paid_until = max(self._paid_until, monotonic()) + (thread_time() - started) / _SHARE_OF_A_CORE
        self._ready_at = max(self._ready_at, self._paid_until - _CREDIT_SECONDS)

    def _announce(self) -> None:
        self._link.announce(State(plain=True, table=self._table, secret=self._secret))
