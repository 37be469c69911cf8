"""A glyph and a color for each shape."""

from collections.abc import Sequence

from paytable.session.words.text import NO_BREAK, Line, line, marked

GLYPHS = {"circle": "●", "triangle": "▲", "square": "■", "diamond": "◆", "star": "★", "hexagon": "⬢"}


class Shapes:
    def __init__(self, names: Sequence[str]) -> None:
        """Shapes with names of an edition's own get the glyphs that are left over."""
        spare = (glyph for name, glyph in GLYPHS.items() if name not in names)
        self.names = names
        self._glyphs = [GLYPHS.get(name) or next(spare) for name in names]

    def glyph(self, shape: int) -> Line:
        return marked(f"shape-{shape}", self._glyphs[shape])

    def named(self, shape: int) -> Line:
        return line(self.glyph(shape), f"{NO_BREAK}{self.names[shape]}")
