"""One space of the spiral, from a single row to a tile with a large shape."""

from functools import lru_cache
from typing import NamedTuple

from paytable.session.payout.board import Space, Stake
from paytable.session.words.text import Line, Part, heading, joined, line, marked, notice, plain
from paytable.tui.drawing.layout import beside, to_height
from paytable.tui.drawing.rows import clickable, first_fitting, fit, width_of
from paytable.tui.game.board import gathered, huddle
from paytable.tui.payout.figures import large_shape

_SHAPE_ROWS = 3
_LEAST = 3  # cells, for a shape and its sign
_WORDY = 12  # cells


class Size(NamedTuple):
    across: int
    down: int
    pictured: bool
    """Whether shapes and pawns are drawn large."""


class Marks(NamedTuple):
    """What play has put on a space."""

    pawns: tuple[Line, ...] = ()
    prospect: int | None = None
    """What the seat that is deciding would gain there."""
    key: str = ""
    """Of the choice that leads there."""
    aimed: bool = False
    selected: bool = False
    passing: bool = False
    """Whether its only pawn is on its way to another space."""


BARE = Marks()


@lru_cache(maxsize=1024)
def space_rows(number: int, space: Space, stake: Stake | None, marks: Marks, size: Size) -> list[Line]:
    """A single row may be a cell too wide, where six pawns stand on the wall too."""
    if size.down == 1:
        rows = [in_one_row(space, stake, marks, size.across)]
    elif not size.pictured:
        rows = _in_text(space, stake, marks, size)
    else:
        rows = _with_pawns(space, marks, size) if marks.pawns else _with_shape(number, space, stake, marks, size)
    stands_out = marks.aimed or marks.selected or marks.pawns or space.vault is None
    ground = "raised" if stands_out else f"space-{space.vault}"
    return [clickable(str(number), marked(ground, fit(row, max(size.across, width_of(row)), "center"))) for row in rows]


def prospect(cents: int | None, room: int, *, boxed: bool = True) -> Line:
    """A signed amount, which needs no color to tell a gain from a loss. Beside a pawn, a box would pass for another."""
    if cents is None:
        return ()
    figure = f"{cents:+}" if cents else "0"
    text = first_fitting((f" {figure}¢ ", f"{figure}¢", figure, figure[0]), room)
    good, bad = ("takes", "costs") if boxed else ("strong gain", "warning")
    return marked(good if cents > 0 else bad if cents else "plain", text)


def stake_words(stake: Stake, room: int) -> Line:
    return stake.words if width_of(stake.words) <= room else stake.sign


def key_label(marks: Marks) -> Line:
    return marked("highlight" if marks.aimed else "heading", f"[{marks.key}]") if marks.key else ()


def _pointer(marks: Marks) -> Line:
    return heading("▸" * marks.selected)


def in_one_row(space: Space, stake: Stake | None, marks: Marks, width: int) -> Line:
    """Pawns always show, and the rest gives way."""
    pawns = marks.pawns
    room = width - len(pawns)

    def if_room(part: Line) -> Line:
        nonlocal room
        if width_of(part) > room:
            return ()
        room -= width_of(part)
        return part

    pointer, key = if_room(_pointer(marks)), if_room(key_label(marks))
    figure = if_room(prospect(marks.prospect, min(room, 2 if stake else 3), boxed=not pawns))
    gaps = len(pawns) - 1 if 0 < len(pawns) <= room + 1 else 0  # between pawns, which count for more than the shape
    room -= gaps
    glyphs = if_room(joined(space.glyphs, " " * (room > 4))) or if_room(space.glyphs[0])
    room += gaps
    if stake and not (pawns or key or figure):
        return pointer + glyphs + if_room(stake.sign) if pointer or width < _LEAST else _at_rest(space, stake, width)
    standing = huddle(pawns, room + len(pawns))
    rest = line(standing, key, figure)
    row = line(pointer, glyphs, " " * bool(rest and room + len(pawns) > width_of(standing)), rest)
    return line(" " * (width - width_of(row) == 1), row)  # so that its shape is in line with the others


def _at_rest(space: Space, stake: Stake, width: int) -> Line:
    """Its blanks are in its spans, because most of the board is like this, and every span costs time in each frame."""
    ((glyph, role),) = space.glyphs[0]
    shape = " " * ((width - 3) // 2) + glyph + " " * (width > 3)
    (last, last_role), spare = stake.sign[-1], width - len(shape) - width_of(stake.sign)
    return ((shape, role), *stake.sign[:-1], (last + " " * spare, last_role))


def _in_text(space: Space, stake: Stake | None, marks: Marks, size: Size) -> list[Line]:
    glyphs = line(_pointer(marks), joined(space.glyphs, " " * (size.across > 6)))
    top = glyphs + key_label(marks) if width_of(glyphs + key_label(marks)) <= size.across else key_label(marks)
    if marks.pawns:
        below = in_one_row(Space(space.cell, ((),), None), None, Marks(marks.pawns, marks.prospect), size.across)
    else:
        below = prospect(marks.prospect, size.across) or (stake_words(stake, size.across) if stake else notice("home"))
    return to_height([top, below], size.down, middle=True)


def _with_shape(number: int, space: Space, stake: Stake | None, marks: Marks, size: Size) -> list[Line]:
    width, wordy = size.across, size.across >= _WORDY
    if stake is None:
        return _center(space, marks, size)
    is_lit = marks.prospect is not None or marks.selected
    role = f"shape-{space.vault}" if is_lit else f"inlay-{space.vault}"
    art = [row.center(width) for row in large_shape(plain(space.glyphs[0]), size.down)]
    rows = [marked(role, row) for row in art]
    corner = _pointer(marks) + key_label(marks) or marked("edge", str(number) if wordy else "")
    foot = prospect(marks.prospect, 5 if wordy else 3) or stake.sign
    rows[0] = corner + marked(role, art[0][width_of(corner) :])
    rows[-1] = marked(role, art[-1][: width - width_of(foot)]) + foot
    return rows


def _center(space: Space, marks: Marks, size: Size) -> list[Line]:
    shapes = [joined(space.glyphs, "  ")]
    if size.across >= _WORDY and size.down >= _SHAPE_ROWS + 2:
        large = ([marked(role, row) for row in large_shape(glyph, _SHAPE_ROWS)] for ((glyph, role),) in space.glyphs)
        shapes = beside(*large, gap=0)
    top = _pointer(marks) + key_label(marks) or heading("HOME")
    return to_height([top, *shapes, prospect(marks.prospect, size.across)], size.down, middle=True)


def _with_pawns(space: Space, marks: Marks, size: Size) -> list[Line]:
    """The shape gives way, as whoever lands there meets the pawns instead."""
    pawns, (width, height, _) = marks.pawns, size
    corner, foot = _pointer(marks) + key_label(marks), prospect(marks.prospect, 3, boxed=False)
    room = width - max(width_of(corner or space.glyphs[0]), width_of(foot))
    rows = gathered(pawns, room, height)
    notes: list[Part] = [corner or space.glyphs[0], *[""] * (height - 2), foot]
    return [row + fit(note, width - room, "right") for row, note in zip(rows, notes, strict=True)]
