"""Dice, cards and big letters."""

from collections.abc import Callable, Sequence

from paytable.tui.old.ink import Line, Part, fit, line, spread, under
from paytable.tui.old.layout import beside
from paytable.tui.old.wrapping import paragraph

Art = Callable[[int], list[Line]]
"""A picture, drawn for the number of rows that there is room for (three or more)."""

CARD_WIDTH = 24

_FACES = {
    0: ("     ", "  ?  ", "     "),
    1: ("     ", "  ●  ", "     "),
    2: ("●    ", "     ", "    ●"),
    3: ("●    ", "  ●  ", "    ●"),
    4: ("●   ●", "     ", "●   ●"),
    5: ("●   ●", "  ●  ", "●   ●"),
    6: ("●   ●", "●   ●", "●   ●"),
}

# Seven pixels high, row by row.
_LETTERS = {
    "A": ".####. ##..## ##..## ###### ##..## ##..## ##..##",
    "B": "#####. ##..## ##..## #####. ##..## ##..## #####.",
    "E": "###### ##.... ##.... #####. ##.... ##.... ######",
    "G": ".##### ##.... ##.... ##.### ##..## ##..## .#####",
    "L": "##.... ##.... ##.... ##.... ##.... ##.... ######",
    "M": "##...## ###.### ####### ##.#.## ##...## ##...## ##...##",
    "O": ".####. ##..## ##..## ##..## ##..## ##..## .####.",
    "P": "#####. ##..## ##..## #####. ##.... ##.... ##....",
    "R": "#####. ##..## ##..## #####. ##.##. ##..## ##..##",
    "T": "###### ..##.. ..##.. ..##.. ..##.. ..##.. ..##..",
    "V": "##..## ##..## ##..## ##..## ##..## .####. ..##..",
    "Y": "##..## ##..## ##..## .####. ..##.. ..##.. ..##..",
    " ": ".. .. .. .. .. .. ..",
}


def dice(*faces: int) -> Art:
    """Face 0 is a die that has yet to be thrown."""
    return lambda height: beside(*(_die(face, height) for face in faces), gap=2)


def _die(face: int, height: int) -> list[Line]:
    if height < 5:
        return [[(f" {row} ", "bold ink on:paper")] for row in _FACES[face]]
    body = [[(f"  {row}  ", "bold ink on:paper")] for row in _FACES[face]]
    return [[("▄" * 9, "paper")], *body, [("▀" * 9, "paper")]]


def card(tone: str, kind: str, icon: str, title: str, figures: Sequence[tuple[str, str]] = ()) -> Art:
    """A paper card under a colored band. With few rows, the title moves up into the band."""

    def draw(height: int) -> list[Line]:
        inner = CARD_WIDTH - 2
        amounts = [spread(label, (figure, "bold"), inner) for label, figure in figures]
        room = min(height, 5) - 1 - len(amounts)
        words = paragraph((title, "bold"), inner, room)
        blank: list[Line] = [[]] * room
        band = spread(kind.upper() if room else title, icon, inner)
        rows = [(band, f"bold {text_on(tone)}")] + [(row, "ink on:paper") for row in (words + blank)[:room] + amounts]
        return [under(style, line(" ", fit(row, inner), " ")) for row, style in rows]

    return draw


def text_on(tone: str) -> str:
    """Style words for text on a tile's tint."""
    return f"{'ink' if tone in ('gold', 'paper') else 'tile-text'} on:{tone}"


def big_text(text: str, style: str, *, ascii_only: bool = False, double: bool = False) -> list[Line]:
    """Four rows high; seven when `double` or in ASCII."""
    rows = [".".join(_LETTERS[letter].split()[y] for letter in text) for y in range(7)]
    if ascii_only or double:
        across = 2 if double else 1
        on, off = ("#" if ascii_only else "█") * across, " " * across
        return [[("".join(on if pixel == "#" else off for pixel in row), style)] for row in rows]
    halves = {"..": " ", "#.": "▀", ".#": "▄", "##": "█"}
    pairs = zip(rows[::2], [*rows[1::2], "." * len(rows[0])], strict=True)
    return [[("".join(halves[a + b] for a, b in zip(top, low, strict=True)), style)] for top, low in pairs]


def progress_bar(share: float, width: int) -> Line:
    done = int(width * share)
    return line(("━" * done, "accent"), ("·" * (width - done), "line"))


def keycap(key: str, label: Part) -> Line:
    return line((key, "bold accent"), " ", label)
