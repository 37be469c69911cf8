"""Banners."""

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


def big_text(text: str, *, ascii_only: bool = False, double: bool = False) -> list[str]:
    """Four rows high; seven when `double` or in ASCII."""
    rows = [".".join(_LETTERS[letter].split()[y] for letter in text) for y in range(7)]
    if ascii_only or double:
        across = 2 if double else 1
        on, off = ("#" if ascii_only else "█") * across, " " * across
        return ["".join(on if pixel == "#" else off for pixel in row) for row in rows]
    halves = {"..": " ", "#.": "▀", ".#": "▄", "##": "█"}
    pairs = zip(rows[::2], [*rows[1::2], "." * len(rows[0])], strict=True)
    return ["".join(halves[a + b] for a, b in zip(top, low, strict=True)) for top, low in pairs]
