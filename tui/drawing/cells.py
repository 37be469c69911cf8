"""Sends a terminal only the cells that have changed.

Textual would send each changed row from its start, some turns of the event loop later. docs/benchmarks.md has what
that costs.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache

from rich.cells import cell_len
from rich.color import Color

from paytable.session.words.text import Line
from paytable.tui.drawing.roles import style_of
from paytable.tui.drawing.rows import at_most, fit, width_of

_WORTH_A_JUMP = 5  # cells; fewer are cheaper to write again than to move the cursor over
_OFF = ("22", "23", "24", "27", "29")
_NARROW: set[str] = set()  # characters that have been seen to take one cell
_MOST_NARROW = 4096


@dataclass(frozen=True, eq=False, slots=True)
class _Pen:
    """The parameters of an SGR escape code. There is one object for all that are equal, so they compare quickly."""

    attributes: tuple[str, ...]
    """Bold, italic, underline, reverse and strike, each empty if it is off."""
    color: str
    background: str
    blank: str
    """Equal for pens whose spaces look the same."""


_Run = tuple[int, _Pen, str, _Pen]
"""A column, the pen to start there with, the text with its changes of pen, and the pen that it ends with."""


class Frame:
    """Gathers the changes to a screen, to be written at one go."""

    def __init__(self, theme: str, *, whole_pens: bool) -> None:
        """`whole_pens` is for a terminal with few colors, where a color depends on its background."""
        self._theme = theme
        self._whole_pens = whole_pens
        self._pen: _Pen | None = None
        self.output: list[str] = []

    def change_row(self, x: int, y: int, width: int, base: str, old: Line, new: Line) -> None:
        """`base` is the roles beneath all of the row."""
        for run in _runs(old, new, width, base, self._theme, self._whole_pens):
            self._write(x, y, run)

    def replace_row(self, x: int, y: int, width: int, base: str, old: Line, new: Line) -> None:
        """As `change_row`, for rows that scroll. They have nothing in common, and each comes again a row higher."""
        look = width, base, self._theme, self._whole_pens
        (covered, _), (used, run) = _whole(old, *look), _whole(new, *look)
        self._write(x, y, run)
        if covered > used:
            self._write(x, y, (used, blank := _pen(self._theme, base, ""), " " * (covered - used), blank))

    def _write(self, x: int, y: int, run: _Run) -> None:
        start, first, text, last = run
        pen = "" if first is self._pen else _change_of_pen(None if self._whole_pens else self._pen, first)
        self.output.append(f"\x1b[{y + 1};{x + start + 1}H{pen}{text}")
        self._pen = last


def _run(start: int, pieces: Sequence[tuple[_Pen, str]], whole_pens: bool) -> _Run:
    first = last = pieces[0][0]
    output = []
    for pen, text in pieces:
        if pen is not last:
            new = _for_spaces(last, pen) if text.isspace() and not whole_pens else pen
            output.append("" if new is last else _change_of_pen(None if whole_pens else last, new))
            last = new
        output.append(text)
    return start, first, "".join(output), last


@lru_cache(maxsize=1024)
def _for_spaces(old: _Pen, new: _Pen) -> _Pen:
    """Spaces need only their background, unless they are underlined or the like."""
    if old.blank != old.background or new.blank != new.background:
        return new
    return _same_pen(old.attributes, old.color, new.background, new.blank)


@lru_cache(maxsize=128)
def _whole(row: Line, width: int, base: str, theme: str, whole_pens: bool) -> tuple[int, _Run]:
    """How many cells a row takes, and all of it."""
    row = at_most(row, width) or ((" ", ""),)
    return width_of(row), _run(0, [(_pen(theme, base, roles), text) for text, roles in row], whole_pens)


@lru_cache(maxsize=1024)
def _change_of_pen(old: _Pen | None, new: _Pen) -> str:
    if old is None:
        return f"\x1b[{';'.join(['0', *filter(None, new.attributes), new.color, new.background])}m"
    codes = [now or off for then, now, off in zip(old.attributes, new.attributes, _OFF, strict=True) if now != then]
    codes += [now for then, now in ((old.color, new.color), (old.background, new.background)) if now != then]
    return f"\x1b[{';'.join(codes)}m"


@lru_cache(maxsize=512)  # the others at a table are usually about to be sent the same changes
def _runs(old: Line, new: Line, width: int, base: str, theme: str, whole_pens: bool) -> tuple[_Run, ...]:
    before, after = _padded(old, width), _padded(new, width)
    if before is None or after is None:
        return (_whole(fit(new, width), width, base, theme, whole_pens)[1],)
    left, before, after = _differing(before, after)
    text, pens = _cells(after, base, theme)
    changed = [
        x
        for x, (was, was_pen, now, pen) in enumerate(zip(*_cells(before, base, theme), text, pens, strict=True))
        if was != now or (was_pen is not pen and (now != " " or was_pen.blank != pen.blank))
    ]
    runs, start = [], None
    for x, following in zip(changed, [*changed[1:], width + _WORTH_A_JUMP], strict=False):
        start = x if start is None else start
        if following - x > _WORTH_A_JUMP:
            runs.append(_run(left + start, _pieces(text[start : x + 1], pens[start : x + 1]), whole_pens))
            start = None
    return tuple(runs)


def _pieces(text: str, pens: list[_Pen]) -> tuple[tuple[_Pen, str], ...]:
    pieces: list[tuple[_Pen, str]] = []
    start, pen = 0, pens[0]
    for x, other in enumerate(pens):
        if other is not pen and (text[x] != " " or other.blank != pen.blank):
            pieces.append((pen, text[start:x]))
            start, pen = x, other
    return (*pieces, (pen, text[start:]))


def _padded(row: Line, width: int) -> Line | None:
    """None for a row with wide or combining characters, which is always sent whole."""
    text = "".join([text for text, _ in row])
    if not (text.isascii() or _NARROW.issuperset(text)):
        if any(cell_len(character) != 1 for character in text):
            return None
        if len(_NARROW) < _MOST_NARROW:
            _NARROW.update(text)
    spare = width - len(text)
    return row if spare == 0 else (*row, (" " * spare, "")) if spare > 0 else fit(row, width)


def _differing(old: Line, new: Line) -> tuple[int, Line, Line]:
    """For rows of one width: the column where their spans first differ, and each from there to where they last do."""
    first = left = last = 0
    most = min(len(old), len(new))
    while first < most and old[first] == new[first]:
        left += len(old[first][0])
        first += 1
    while first + last < most and old[-1 - last] == new[-1 - last]:
        last += 1
    return left, old[first : len(old) - last], new[first : len(new) - last]


def _cells(spans: Line, base: str, theme: str) -> tuple[str, list[_Pen]]:
    """Each cell's character and pen."""
    pens = []
    for text, roles in spans:
        pens += [_pen(theme, base, roles)] * len(text)
    return "".join([text for text, _ in spans]), pens


@lru_cache(maxsize=4096)
def _pen(theme: str, base: str, roles: str) -> _Pen:
    """Each space of a board has a tag of its own, which makes no difference to its pen."""
    return _pen_for(theme, " ".join([base, *[role for role in roles.split() if role[0] not in "@#"]]))


@lru_cache(maxsize=1024)
def _pen_for(theme: str, roles: str) -> _Pen:
    style = style_of(theme, roles)
    letters = ("1" if style.bold else "", "3" if style.italic else "")
    marks = ("4" if style.underline else "", "7" if style.reverse else "", "9" if style.strike else "")
    color, background = _codes(style.color, foreground=True), _codes(style.bgcolor, foreground=False)
    blank = ";".join((*marks, color, background)) if any(marks) else background
    return _same_pen((*letters, *marks), color, background, blank)


@cache
def _same_pen(attributes: tuple[str, ...], color: str, background: str, blank: str) -> _Pen:
    return _Pen(attributes, color, background, blank)


def _codes(color: Color | None, *, foreground: bool) -> str:
    return ";".join((color or Color.default()).get_ansi_codes(foreground=foreground))
