"""The winners' names as large as the room allows, amid confetti."""

import unicodedata
from collections.abc import Iterator, Sequence
from functools import lru_cache
from random import Random

from paytable.session.words.names import Names
from paytable.session.words.text import Line, heading, joined, line, marked, unbroken
from paytable.tui.drawing.big_letters import big_text, can_write
from paytable.tui.drawing.layout import beside, to_height
from paytable.tui.drawing.pictures import large
from paytable.tui.drawing.rows import fit, width_of
from paytable.tui.drawing.wrapping import wrap

Word = tuple[str, str]
"""Some capitals, and their role."""

_FACES = ((True, False), (False, False), (False, True))  # whether double, and whether slim: the largest first
_CUP_GAP = 3
_DENSITY = 0.1
_COLORS = 6


def banner(name: Names, winners: Sequence[int], width: int, height: int, *, ascii_only: bool) -> list[Line]:
    """Rows of one width. Names that large letters cannot hold go on a plaque, or else on a single row."""
    names = tuple((_capitals(name.seats[seat].name), f"edge-{name.color(seat)}") for seat in winners)
    if lettered := _lettered(names, width - 2, height, ascii_only):
        return lettered
    plaque = _plaque(name, winners, width - 2, roomy=height >= 5)
    if len(plaque) <= height:
        return plaque
    strip = line(heading("★"), _label(winners), _plates(name, winners), heading(" ★"))
    return [strip] if height and width_of(strip) <= width else []


def amid_confetti(rows: Sequence[Line], width: int, height: int, fallen: int = 0) -> list[Line]:
    """Centered. The confetti keeps clear of the rows, and has `fallen` so many."""
    inner = max(map(width_of, rows), default=0)
    left = (width - inner) // 2
    return [
        line(_confetti(2 * y, left), fit(row, inner), _confetti(2 * y + 1, width - inner - left))
        for y, row in enumerate(to_height([*[()] * ((height - len(rows) + 1) // 2), *rows], height), 100 - fallen)
    ]


def _capitals(name: str) -> str:
    return unicodedata.normalize("NFC", name).upper()


@lru_cache(maxsize=8)
def _lettered(names: tuple[Word, ...], width: int, height: int, ascii_only: bool) -> list[Line]:
    for double, slim in _FACES:
        if not all(can_write(text, slim=slim) for text, _ in names):
            continue
        for lines in _arrangements(names):
            rows: list[Line] = []
            for words in lines:
                blocks = [
                    [marked(role, row) for row in big_text(text, ascii_only=ascii_only, double=double, slim=slim)]
                    for text, role in words
                ]
                rows += [()] * (bool(rows) and (double or ascii_only)) + _on_one_foot(blocks, 6 if double else 3)
            widest = max(map(width_of, rows))
            if widest <= width and len(rows) + 2 * double <= height:
                return [fit(row, widest, "center") for row in rows]
    return []


def _arrangements(names: Sequence[Word]) -> Iterator[list[list[Word]]]:
    """The ways to set the names in lines of words, the best first."""
    cheer = ("WINS!" if len(names) == 1 else "WIN!", "coin")
    together = [word for each in names for word in (("&", "coin"), each)][1:]
    yield [[*together, cheer]]
    yield [together, [cheer]]
    yield [together]
    yield [[each] for each in names]
    if len(names) == 1 and (words := names[0][0].split()):
        yield [[(word, names[0][1])] for word in words]


def _on_one_foot(blocks: Sequence[Sequence[Line]], gap: int) -> list[Line]:
    height = max(map(len, blocks))
    return beside(*([*[()] * (height - len(block)), *block] for block in blocks), gap=gap)


def between_cups(rows: list[Line], width: int, height: int) -> list[Line]:
    """If there is room for them."""
    cup = large("trophy")
    if not rows or len(cup) > height or width_of(rows[0]) + 2 * (width_of(cup[0]) + _CUP_GAP) > width:
        return rows
    return _on_one_foot([cup, rows, cup], _CUP_GAP)


def _plaque(name: Names, winners: Sequence[int], width: int, *, roomy: bool) -> list[Line]:
    """In the winner's color, or in gold for several. The names keep their own letters."""
    tone = f"edge-{name.color(winners[0])}" if len(winners) == 1 else "notice"
    said = wrap(_plates(name, winners), width - 10)
    inner = max(16, *map(width_of, said))
    label = _label(winners)
    before, after = (inner + 8 - width_of(label)) // 2, (inner + 9 - width_of(label)) // 2
    wall, blank = marked(tone, "│"), [line(" " * (inner + 8))] * roomy
    inside = [*blank, *(line(heading("  ★ "), fit(row, inner, "center"), heading(" ★  ")) for row in said), *blank]
    return [
        line(marked(tone, "╭" + "─" * before), label, marked(tone, "─" * after + "╮")),
        *(line(wall, row, wall) for row in inside),
        marked(tone, "╰" + "─" * (inner + 8) + "╯"),
    ]


def _label(winners: Sequence[int]) -> Line:
    return heading(" WINNER " if len(winners) == 1 else " WINNERS ")


def _plates(name: Names, winners: Sequence[int]) -> Line:
    plates = (marked(f"pawn-{name.color(seat)}", unbroken(f"  {name.seats[seat].name}  ")) for seat in winners)
    return joined(plates, " ")


def _confetti(seed: int, width: int) -> Line:
    rng, density = Random(seed), max(_DENSITY, 1.5 / max(5, width))  # thicker in a narrow margin
    bits = (
        marked(f"edge-{rng.randrange(_COLORS)}", rng.choice("●★◆·")) if rng.random() < density else " "
        for _ in range(width - 3)
    )
    return fit(line(*bits), width, "center")
