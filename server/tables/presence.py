"""Who is connected, and what each account is called."""

from collections import Counter
from collections.abc import Iterable

from paytable.saves.accounts import Account


class Presence:
    def __init__(self) -> None:
        self._names: dict[int, str] = {}
        self._connections: Counter[int] = Counter()

    @property
    def online(self) -> list[str]:
        return sorted(map(self.name_of, self._connections), key=str.casefold)

    def is_online(self, account: int) -> bool:
        return account in self._connections

    def name_of(self, account: int | None) -> str:
        return self._names.get(account or 0, "someone")

    def learn_names(self, accounts: Iterable[Account]) -> None:
        self._names |= {account.id: account.name for account in accounts}

    def connect(self, account: Account) -> None:
        self.learn_names([account])
        self._connections[account.id] += 1

    def disconnect(self, account: Account) -> None:
        self._connections -= Counter([account.id])
