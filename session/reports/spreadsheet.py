"""A game of Pay Day's statements as rows of plain numbers, and as CSV."""

import csv
import io
import os
import re
import unicodedata
from itertools import count, pairwise
from typing import NamedTuple

from paytable.core.errors import PaytableError
from paytable.core.payday.rules.game import PayDay
from paytable.core.payday.statement import HEADINGS, of_one_month, statements
from paytable.core.records.history import History
from paytable.session.words.names import Names

# What a spreadsheet would work out as a formula, or turn into a number or a date.
_NOT_TAKEN_AS_TEXT = re.compile(r"\s*[=+@-]|[\s$€£(.]*\d[\d\s.,:/%()eE+-]*$")


class Row(NamedTuple):
    """One seat's month. The fields from `salary` to `new_season` add up to `change`."""

    season: int
    month: int
    seat: int
    """From 1. It stays the same when a seat changes hands."""
    name: str
    opening: int
    salary: int
    deals: int
    prizes: int
    bills: int
    fees: int
    interest: int
    new_season: int
    """The starting cash, in the first month of each season after the first."""
    change: int
    score: int


def has_statements(game: str) -> bool:
    return game == PayDay.name


def statement_rows(history: History) -> list[Row]:
    """The month being played goes as far as the game has. Raises PaytableError for a game without months."""
    setup, names = history.setup, Names(history)
    if not has_statements(setup.game):
        raise PaytableError(f"this is a game of {setup.kind.title}, which has no monthly statements; only Pay Day does")
    rows, scores = [], history.game_at(0).scores()
    for month, (start, end) in enumerate(pairwise([*history.chapters, len(history.steps)]), 1):
        season = (month - 1) // (setup.options.get("season") or month) + 1
        seats = names.during(start, end).seats
        events = of_one_month(history.events(max(0, start - 1), start), history.events(start, end))
        for seat, sums in enumerate(statements(events, len(seats))):
            parts = [*(sums[heading] for heading in HEADINGS), sums["New season"]]
            whose = (season, month, seat + 1, seats[seat].name)
            opening, scores[seat] = scores[seat], scores[seat] + sum(parts)
            rows.append(Row._make((*whose, opening, *parts, sum(parts), scores[seat])))
    return rows


def statements_csv(history: History) -> bytes:
    """In UTF-8 with a byte order mark, without which Excel garbles names. Raises PaytableError."""
    text = io.StringIO()
    rows = (row._replace(name=_as_text(row.name)) for row in statement_rows(history))
    csv.writer(text).writerows([Row._fields, *rows])
    return text.getvalue().encode("utf-8-sig")


def unused_name() -> str:
    """For a file in the current directory."""
    names = (f"statements-{number}.csv" if number > 1 else "statements.csv" for number in count(1))
    return next(name for name in names if not os.path.lexists(name))


def _as_text(name: str) -> str:
    """Some spreadsheets read a full-width sign as the ordinary one."""
    return f"'{name}" if _NOT_TAKEN_AS_TEXT.match(unicodedata.normalize("NFKC", name)) else name
