"""What a way in, such as SSH, provides for each client.

It hands its link to `Connections.admit`, and reports what the client does to the `Connection` that it gets back.
"""

from typing import Protocol

from msgspec import Struct


class State(Struct, frozen=True, kw_only=True):
    """What a client cannot tell from the bytes, and a web page needs to know."""

    plain: bool = False
    """The bytes are the plain mode's lines."""
    table: int | None = None
    """The table that is open, which is where to come back to after a dropped connection."""
    typing: bool = False
    """A text field has the focus."""
    row: int = 0
    """Where that field is, so that an on-screen keyboard need not hide it."""
    secret: bool = False
    """What is being typed is a password."""


class Link(Protocol):
    """Carries bytes to one client. Once the client has gone, its methods do nothing."""

    @property
    def unsent_bytes(self) -> int:
        """How much has been sent that is still waiting on this machine."""
        ...

    def send(self, data: bytes) -> None:
        """Never waits."""

    def announce(self, state: State) -> None:
        """The whole state, whether or not it has changed. A way in with no use for it ignores it."""

    def finish(self, *, failed: bool) -> None:
        """There is no more to send. Deliver what is waiting, and ask the client to hang up."""

    def turn_away(self, reason: str) -> None:
        """Hang up on a client that has no screen to read the reason on."""

    def cut_off(self) -> None:
        """Hang up now, whatever is waiting."""
