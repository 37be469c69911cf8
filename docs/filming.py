"""Records the real app on a pty, and draws what it showed as an SVG, still or moving."""

import time
from collections import defaultdict
from html import escape
from itertools import groupby

from tests.terminal import Tty

WIDE, HIGH = 9, 18
_FONT = "font:15px 'DejaVu Sans Mono',Menlo,Consolas,monospace"
_FRAME_SECONDS = 0.02  # without output, after which a frame is whole
# A terminal fills a cell to its edges and a font does not, so blocks become boxes: left, top, width, height, in cells.
_BLOCKS = {
    "▀": (0, 0, 1, 0.5),
    "▐": (0.5, 0, 0.5, 1),
    "▔": (0, 0, 1, 0.125),
    "▕": (0.875, 0, 0.125, 1),
    **{block: (0, 1 - eighths / 8, 1, eighths / 8) for eighths, block in enumerate("▁▂▃▄▅▆▇█", 1)},
    **{block: (0, 0, eighths / 8, 1) for eighths, block in enumerate("▏▎▍▌▋▊▉", 1)},
}


class Camera(Tty):
    """A terminal that keeps its colors, and each frame with its time."""

    def __init__(self, *args, **options):
        super().__init__(*args, **options)
        self.frames = []

    def feed(self, data):
        self.raw += data
        self._stream.feed(data)

    def cells(self):
        screen = self.screen
        return {(y, x): screen.buffer[y][x] for y in range(screen.lines) for x in range(screen.columns)}

    def film(self, seconds):
        end = time.monotonic() + seconds
        self.frames.append((time.monotonic(), self.cells()))
        while time.monotonic() < end:
            if self.read(_FRAME_SECONDS):
                began = time.monotonic()
                while self.read(_FRAME_SECONDS):
                    pass
                self.frames.append((began, self.cells()))

    def still(self):
        while self.read(0.5):
            pass
        return self._svg(_drawn(self.cells()))

    def movie(self):
        """Each frame paints its changes over the last, until the film starts again."""
        (start, shown), *later = self.frames
        seconds, layers = time.monotonic() - start, [_drawn(shown)]
        for at, cells in later:
            if changes := {place: cell for place, cell in cells.items() if cell != shown[place]}:
                timing = f'keyTimes="0;{(at - start) / seconds:.4f}" dur="{seconds:.1f}s" repeatCount="indefinite"'
                appear = f'<animate attributeName="display" values="none;inline" calcMode="discrete" {timing}/>'
                layers.append(f'<g display="none">{appear}{_drawn(changes)}</g>')
            shown = cells
        return self._svg("\n".join(layers))

    def _svg(self, body):
        width, height = self.screen.columns * WIDE, self.screen.lines * HIGH
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" '
            f'shape-rendering="crispEdges" style="{_FONT}">\n{body}\n</svg>\n'
        )


def _drawn(cells):
    grounds, blocks, words = defaultdict(str), defaultdict(str), defaultdict(str)
    for ground, x, y, run in _runs(cells, lambda cell: _colors(cell)[1]):
        grounds[ground] += _box(x, y, len(run), 1)
    for (ink, *face, block), x, y, run in _runs(cells, _stroke):
        if block in _BLOCKS:
            left, top, width, height = _BLOCKS[block]
            boxes = [(x, len(run))] if width == 1 else [(x + left + n, width) for n in range(len(run))]
            blocks[ink] += "".join(_box(start, y + top, length, height) for start, length in boxes)
        elif block != " ":
            # Stretched to its cells, as the reader's font may be of any width.
            fit = f' textLength="{len(run) * WIDE}"' * (len(run) > 1)
            words[ink, *face] += f'<text x="{x * WIDE}" y="{y * HIGH + 14}"{fit}>{escape(run)}</text>'
    paths = (f'<path fill="#{color}" d="{path}"/>' for each in (grounds, blocks) for color, path in each.items())
    texts = (f'<g fill="#{ink}"{_face(*face)}>{text}</g>' for (ink, *face), text in words.items())
    return "".join([*paths, *texts])


def _runs(cells, key):
    """Neighbors in a row that share a key: the key, where they start, and their text."""
    keyed = ((y, x - n, key(cell), x, cell.data) for n, ((y, x), cell) in enumerate(cells.items()))
    for (y, _, shared), run in groupby(keyed, lambda each: each[:3]):
        columns, text = zip(*(each[3:] for each in run), strict=True)
        yield shared, columns[0], y, "".join(text)


def _stroke(cell):
    """A space, a block or a symbol joins only its like."""
    kind = cell.data if cell.data == " " or not cell.data.isascii() else ""
    return _colors(cell)[0], cell.bold, cell.italics, kind


def _colors(cell):
    ink, ground = cell.fg.replace("default", "dddddd"), cell.bg.replace("default", "000000")
    return (ground, ink) if cell.reverse else (ink, ground)


def _face(bold, italic):
    return ' font-weight="bold"' * bold + ' font-style="italic"' * italic


def _box(x, y, width, height):
    return f"M{x * WIDE:g} {y * HIGH:g}h{width * WIDE:g}v{height * HIGH:g}h{-width * WIDE:g}z"
