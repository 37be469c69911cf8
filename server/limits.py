"""What one visitor may use. Each default is well above real play; the host changes them with --limit."""

from collections import deque
from collections.abc import Hashable
from ipaddress import IPv6Address, IPv6Network
from time import monotonic
from typing import Annotated

from msgspec import Meta, Struct

from paytable.core.errors import PaytableError

Count = Annotated[int, Meta(ge=1, le=1_000_000)]


class Limits(Struct, frozen=True):
    connections: Count = 200
    connections_per_address: Count = 30
    visitors: Count = 60
    """Connections that have not signed in."""
    sign_in_seconds: Count = 300
    guesses: Count = 10
    """Wrong passwords or codes in ten minutes, for each address and for each name."""
    new_accounts: Count = 20
    """In an hour, for each address."""
    tables_per_player: Count = 12
    columns: Annotated[int, Meta(ge=80, le=2000)] = 300
    rows: Annotated[int, Meta(ge=24, le=1000)] = 100
    input_bytes: Count = 4096
    """In a second."""
    keys: Count = 100
    """In a second."""
    chat_length: Count = 200
    chat_lines: Count = 20
    """In a minute, for each player."""
    invitations: Count = 30
    """In a day, from each player, not counting those that were accepted. Requests for a seat count too."""
    invitations_to_one: Count = 5
    """The same, from one player to another."""


class Refused(PaytableError):
    """Something that a player may not do. The message is safe to show them."""


class TooOften(Refused):
    """It may be tried again later."""


def network_of(address: str) -> str:
    """What the limits count as one address. An IPv6 household has a whole /64, and may use any address in it."""
    try:
        ipv6 = IPv6Address(address)
    except ValueError:
        return address
    return str(ipv6.ipv4_mapped or IPv6Network((int(ipv6), 64), strict=False))


class Allowance:
    """At most `most` uses in any `seconds`, for each key."""

    def __init__(self, most: int, seconds: float) -> None:
        self._most = most
        self._seconds = seconds
        self._uses: dict[Hashable, deque[float]] = {}

    def take(self, *keys: Hashable) -> bool:
        """Use one for every key, or, if any has none left, for none."""
        self._forget_old()
        if any(len(self._uses.get(key, ())) >= self._most for key in keys):
            return False
        for key in keys:
            self._uses.setdefault(key, deque()).append(monotonic())
        return True

    def give_back(self, *keys: Hashable) -> None:
        for key in keys:
            if self._uses.get(key):
                self._uses[key].pop()

    def _forget_old(self) -> None:
        horizon = monotonic() - self._seconds
        for key, uses in list(self._uses.items()):
            while uses and uses[0] < horizon:
                uses.popleft()
            if not uses:
                del self._uses[key]
