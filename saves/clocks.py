"""What the clocks for days keep apart from any one table: the server's uptime, and players' holidays."""

from paytable.saves.database import Database


class Clocks:
    def __init__(self, database: Database) -> None:
        self._database = database

    def uptime(self) -> float:
        return float(self._database.rows("SELECT total(uptime) FROM server")[0][0])

    def set_uptime(self, seconds: float) -> None:
        with self._database.writing() as db:
            db.execute("UPDATE server SET uptime = ?", (seconds,))

    def holidays(self) -> dict[int, float]:
        """When each account's last holiday ends."""
        return dict(self._database.rows("SELECT id, CAST(holiday_until AS REAL) FROM accounts WHERE holiday_until"))

    def set_holiday(self, account: int, until: float) -> None:
        with self._database.writing() as db:
            db.execute("UPDATE accounts SET holiday_until = ? WHERE id = ?", (until, account))
