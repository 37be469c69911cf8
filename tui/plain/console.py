"""Where the plain mode's lines go, and where its answers come from."""

from typing import Protocol

from paytable.core.errors import PaytableError

LONGEST_ANSWER = 2_000
"""In bytes."""


class BadLine(PaytableError):
    """A line that could not be taken. All of it has been thrown away."""


class Console(Protocol):
    def say(self, text: str) -> None:
        """Add one line. If a prompt is open, the line starts below it, and then the prompt is said again."""

    async def ask(self, prompt: str, *, secret: bool = False) -> str:
        """Show a prompt, and read one line, without its ending. A `secret` is not echoed.

        Raises EOFError at the end of input, or BadLine. If it is cancelled, nothing that was typed is lost.
        """


def decoded(line: bytes, encoding: str = "utf-8") -> str:
    """Raises BadLine."""
    line = line.rstrip(b"\r\n")
    if len(line) > LONGEST_ANSWER:
        raise BadLine(f"that line is too long; the most is {LONGEST_ANSWER:,} bytes")
    try:
        return line.decode(encoding)
    except UnicodeDecodeError:
        raise BadLine(f"that line is not {encoding.upper()} text") from None
