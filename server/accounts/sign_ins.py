"""The connections that each player has open, as far as their account is concerned."""

import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from paytable.saves.accounts import Account


@dataclass(eq=False)
class SignIn:
    account: Account
    """Each connection reads its own copy, so this very object tells it from the player's other connections."""
    address: str
    key: str | None
    """The fingerprint of the key that its client proved, whether or not that is one of the account's."""
    end: Callable[[str], None]
    """Disconnects it, with a farewell."""
    since: float = field(default_factory=time.time)
    browser: int | None = None
    """The ID of the remembered browser that it is in."""
    hand_over: Callable[[str], None] | None = None
    """Gives its browser a ticket. None over SSH."""


class SignIns:
    def __init__(self) -> None:
        self._open: list[SignIn] = []

    def __iter__(self) -> Iterator[SignIn]:
        return iter(list(self._open))  # a copy, so that they can be ended along the way

    def add(self, sign_in: SignIn) -> None:
        self._open.append(sign_in)

    def drop(self, account: Account) -> None:
        self._open = [each for each in self._open if each.account is not account]

    def of(self, account: Account) -> SignIn | None:
        return next((each for each in self._open if each.account is account), None)

    def key_of(self, account: Account) -> str | None:
        return sign_in.key if (sign_in := self.of(account)) else None

    def browser_of(self, account: Account) -> int | None:
        return sign_in.browser if (sign_in := self.of(account)) else None

    def others(self, account: Account) -> list[SignIn]:
        """The same player's other connections, oldest first."""
        return [each for each in self._open if each.account.id == account.id and each.account is not account]

    def end(self, sign_in: SignIn, farewell: str) -> None:
        """It leaves the list at once, although its connection takes a moment to close."""
        self.drop(sign_in.account)
        sign_in.end(farewell)
