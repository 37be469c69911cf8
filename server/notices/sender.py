"""What a way of sending notices provides."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Protocol

from paytable.core.errors import PaytableError
from paytable.saves.notices import Channel

PATIENCE = 20  # seconds for one attempt


@dataclass(frozen=True)
class Message:
    subject: str
    body: str


class NotSent(PaytableError):
    """Its words are for the host's log, so they hold no secret, topic or player's address."""


class Sender(Protocol):
    def link(self, to: str) -> str:
        """The URL of a topic or an email address."""

    async def send(self, to: str, message: Message) -> None:
        """Raises NotSent."""


Senders = Mapping[Channel, Sender]
