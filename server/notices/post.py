"""What the tables have to tell players. Every call returns at once and never raises; `account` is an account's id."""

from paytable.server.storage import Storage


class Post:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage

    def turn_began(self, account: int, table_id: int, title: str, key: str | int) -> None:
        """Told once for each `key`, even across a restart, and reminded after a day. A new key ends the last turn."""

    def turn_ended(self, table_id: int) -> None:
        """Whatever has not yet been sent about the turn is dropped."""

    def nudge(self, account: int, table_id: int, title: str, by: str) -> None:
        """The table limits how often."""

    def invited(self, account: int, table_id: int, title: str, by: str) -> None:
        """`by` is a player's name."""

    def seat_lost(self, account: int, table_id: int, title: str, why: str) -> None:
        """`why` is a sentence."""

    def stalled(self, account: int, table_id: int, title: str, why: str) -> None:
        """`why` is a sentence."""

    def result(self, account: int, table_id: int, title: str, verdict: str) -> None:
        """`verdict` is a sentence."""
