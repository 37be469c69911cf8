"""Tables of figures, as a sentence for each row."""

import re
from collections.abc import Sequence

from paytable.session.narrator import Narrator
from paytable.session.reports.places import PLACES, best_first, place_of
from paytable.session.words.pages import Listing, Sheet
from paytable.session.words.text import Line, joined, line
from paytable.tui.plain.speech import Said, spoken, stopped


def sheet_lines(sheet: Sheet) -> list[Said]:
    """Figures of nothing are left out, but for the last, which sums up the row."""
    return [stopped(sheet.title), *(_row(row[0], sheet.headings, row[1:]) for row in sheet.rows)]


def bottom_line(sheet: Sheet) -> Said:
    """Only the last figure of each row."""
    return stopped(line(sheet.headings[-1], ": ", joined(line(row[0], " ", row[-1]) for row in sheet.rows)))


def listing_lines(listing: Listing) -> list[Said]:
    headings = ["" if each == "Amount" else each for each in listing.headings]
    return [_row(_dated(row[0]), headings or [""] * len(row), row[1:]) for row in listing.rows]


def introduced(narrator: Narrator, seat: int) -> Line:
    """Such as "Owl (normal AI)"."""
    level = narrator.history.setup.seats[seat].level
    return line(narrator.name(seat), f" ({level} AI)" if level else "")


def ranking(narrator: Narrator, scores: Sequence[int], holdings: Sequence[int] = ()) -> list[Said]:
    lines = []
    for seat in best_first(scores):
        deals = f", and deals worth {narrator.money(holdings[seat])}" if holdings and holdings[seat] else ""
        place, score = PLACES[place_of(scores, seat)], narrator.money(scores[seat])
        lines.append(stopped(line(place, ": ", introduced(narrator, seat), ", ", score, deals)))
    return lines


def changes(narrator: Narrator, before: Sequence[int], after: Sequence[int]) -> Line:
    """Such as "Fox up $500, Owl down $200"."""
    moved = [(seat, now - then) for seat, (then, now) in enumerate(zip(before, after, strict=True)) if now != then]
    return joined(
        line(narrator.name(seat), " up " if by > 0 else " down ", narrator.money(abs(by))) for seat, by in moved
    )


def _row(subject: Line, headings: Sequence[str], cells: Sequence[Line]) -> Said:
    figures = [
        line(heading and f"{heading} ", text)
        for number, (heading, text) in enumerate(zip(headings, map(spoken, cells), strict=False), 1)
        if text and (number == len(cells) or re.search("[1-9]", text))
    ]
    return stopped(line(subject, ": " if figures else "", joined(figures)))


def _dated(entry: Line) -> Line:
    """A ledger's "M2 d14"."""
    if when := entry and re.fullmatch(r"M(\d+)(?: d(\d+))?", entry[0][0]):
        return line(f"Month {when[1]}, ", f"day {when[2]}," if when[2] else "", entry[1:])
    return entry
