"""The rows that frame a game on a phone: its heading, the seats' scores, and the tabs."""

from collections.abc import Sequence
from functools import lru_cache

from msgspec import Struct

from paytable.session.picture import Heading, Standing
from paytable.session.words.levels import forms_of
from paytable.session.words.text import Line, heading, line, marked, plain, quiet, strong
from paytable.tui.drawing.rows import at_most, clickable, fit, spread, width_of
from paytable.tui.drawing.seats import with_note

_SHORTEST_NAME = 4
_AI = quiet("AI")
_LEVEL = 4  # cells for any level's shortest word
_BRIEF = 5  # cells for a change such as -500, and its gap


class Tab(Struct, frozen=True):
    label: str
    tag: str
    calling: bool = False
    """Whether something there waits for the player."""


@lru_cache(maxsize=16)
def heading_row(head: Heading, width: int) -> Line:
    """The title gives way first. Unread messages are counted on their tab."""
    room = width - 2
    status = tuple(span for span in head.status if "unread" not in span[0])
    progress = head.progress
    if len(progress) + width_of(status) >= room:
        progress = progress.replace(" of ", "/")
    for role in ("quiet", "gain"):
        if len(progress) + width_of(status) >= room:
            status = tuple(span for span in status if span[1] != role)
    spare = room - len(progress) - width_of(status) - 4
    title = next((line(each, "  ") for each in (head.title, head.title[:1]) if width_of(each) <= spare), ())
    return marked("panel", line(" ", spread(title + strong(progress), status, room), " "))


@lru_cache(maxsize=64)
def seat_rows(standings: tuple[Standing, ...], width: int, rows: int, *, tall: bool = False) -> list[Line]:
    """In so many rows, or as many more as the scores need. Changes and then names show where there is room."""
    count = len(standings)
    least = max(width_of(each.seat[:1] + each.score) for each in standings) + 3
    columns = min(-(-count // rows), width // least)
    columns = max(1 if tall else min(count, 2), -(-count // -(-count // columns)))
    across = width // columns
    named = across - least > _SHORTEST_NAME + 1
    cells = [clickable(f"seat:{seat}", _seat(each, across, named)) for seat, each in enumerate(standings)]
    return [line(*cells[first : first + columns]) for first in range(0, count, columns)]


def _seat(standing: Standing, width: int, named: bool) -> Line:
    """A level is a word, or else just "AI": a phone has no key to its dots."""
    pawn = line(heading("★" if standing.won else "▸" if standing.acting else " "), standing.seat[:1], " ")
    name, word = standing.seat[2:], line(*forms_of(standing.note)[-2:-1])
    level = line(" ", word) if word else ()
    room = width - width_of(pawn + standing.score) - 2
    least = min(_SHORTEST_NAME, width_of(name))
    forms = ((standing.change, room - named * (least + width_of(level) + 1)), (standing.brief_change, room))
    change = next((each for each, most in forms if width_of(each) <= most), ())
    # A level keeps room for a change, so that it does not waver from turn to turn.
    steady = max(width_of(name + level), room - _BRIEF) if level else room
    room -= width_of(change) + bool(change)
    if not named:  # the gap before the next seat can be spared
        return fit(line(pawn, standing.score, " ", change, " " * bool(change), _mark(word, room + 1)), width)
    if room < least + width_of(level):
        name = _mark(word, room)
    elif word and width_of(name + level) > room:
        name = at_most(name, room - width_of(level)) + level
    else:
        name = with_note(name, standing.note, min(room, steady))
    return line(fit(pawn + name, room + width_of(pawn) + 1), change, " " * bool(change), standing.score, " ")


def _mark(word: Line, room: int) -> Line:
    """A word shows only where every level's would, so that all the AIs in a row look alike."""
    if not word or room < width_of(_AI):
        return ()
    return word if room >= max(_LEVEL, width_of(word)) else _AI


@lru_cache(maxsize=16)
def tab_rows(tabs: Sequence[Tab], current: str, width: int, *, tall: bool) -> list[Line]:
    more, left_over = divmod(width - sum(len(tab.label) for tab in tabs), len(tabs))
    cells = [_tab(tab, tab.tag == current, len(tab.label) + more + (n < left_over), tall) for n, tab in enumerate(tabs)]
    return [line(*row) for row in zip(*cells, strict=True)]


def _tab(tab: Tab, current: bool, width: int, tall: bool) -> list[Line]:
    label = heading(f"▸{tab.label}") if current else quiet(tab.label)
    words = fit(plain(label) if tab.calling else label, width, "center")
    rows = [marked("seam", "▀" * width), words, marked("seam", "▄" * width)] if tall else [words]
    ground = "highlight" if tab.calling else "raised" if current else "panel"
    return [clickable(tab.tag, marked(ground, row)) for row in rows]
