"""The ledger of a loan or of savings: latest first, under the interest that the next Pay Day will bring."""

from functools import lru_cache

from paytable.session.payday.finances import Ledger, LedgerRow
from paytable.session.words.text import Line, line, quiet
from paytable.tui.drawing.rows import spread
from paytable.tui.game.panel import Panel

_ROOM_FOR_DAY = 31
_ROOM_FOR_BALANCE = 43


def ledger_panel(ledger: Ledger) -> Panel:
    def row(index: int, width: int) -> Line:
        if index < len(ledger.interest):
            return quiet(spread(ledger.interest[index].title, ledger.interest[index].amount, width))
        return _entry(ledger.rows[index - len(ledger.interest)], width)

    count = len(ledger.interest) + len(ledger.rows)
    return Panel(ledger.title, ledger.total, count, row, ledger.purpose, wanted=None if ledger.in_use else 0)


@lru_cache(maxsize=256)
def _entry(entry: LedgerRow, width: int) -> Line:
    when = f"M{entry.month} d{entry.day}" if entry.day and width >= _ROOM_FOR_DAY else f"M{entry.month}"
    balance = quiet(f" = {entry.balance}") if width >= _ROOM_FOR_BALANCE else ()
    return spread(line(quiet(when), " ", entry.what), entry.amount + balance, width)
