"""What a way in, such as SSH, provides for each client.

It hands its link to `Connections.admit`, and reports what the client does to the `Connection` that it gets back.
"""

from typing import Protocol


class Link(Protocol):
    """Carries bytes to one client. Once the client has gone, its methods do nothing."""

    @property
    def unsent_bytes(self) -> int:
        """How much has been sent that is still waiting on this machine."""
        ...

    def send(self, data: bytes) -> None:
        """Never waits."""

    def finish(self, *, failed: bool) -> None:
        """There is no more to send. Deliver what is waiting, and ask the client to hang up."""

    def turn_away(self, reason: str) -> None:
        """Hang up on a client that has no screen to read the reason on."""

    def cut_off(self) -> None:
        """Hang up now, whatever is waiting."""
