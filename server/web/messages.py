"""The WebSocket's text messages, which are JSON. Its binary messages are the terminal's bytes, in both directions."""

from typing import Annotated

from msgspec import Meta, Struct

from paytable.server.connections.link import State

Cells = Annotated[int, Meta(ge=0, le=100_000)]


class Message(Struct, frozen=True, tag=str.lower):
    pass


# From the page


class Hello(Message, frozen=True):
    """Comes first, and once."""

    columns: Cells
    rows: Cells
    plain: bool = False
    table: int | None = None


class Resize(Message, frozen=True):
    columns: Cells
    rows: Cells


class Ping(Message, frozen=True):
    """A script cannot see the WebSocket's own pings."""


# From the server


class Pong(Message, frozen=True):
    pass


class Status(Message, frozen=True):
    state: State
    name: str | None
    your_turn: bool
    """At any table."""


class Ticket(Message, frozen=True):
    """To be spent like a link. Only an HTTP response can set a cookie that scripts cannot read."""

    ticket: str


class Goodbye(Message, frozen=True):
    """The page must not come back by itself, as it does after any other ending."""

    reason: str
    """Empty if the player chose to leave."""
    refused: bool = False
