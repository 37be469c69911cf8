"""A big moment: its title and figure in the largest letters that fit, its picture, and a shower behind them."""

from collections.abc import Sequence
from functools import lru_cache
from random import Random
from typing import Literal, NamedTuple

from msgspec.structs import replace

from paytable.session.picture import Stage
from paytable.session.scene import Kind
from paytable.session.words.text import Line, line, marked, quiet, strong
from paytable.tui.drawing.big_letters import big_text, can_write
from paytable.tui.drawing.layout import beside, to_height
from paytable.tui.drawing.rows import fit, overlaid, width_of
from paytable.tui.drawing.sprites import sprite
from paytable.tui.drawing.stage_pictures import PICTURES
from paytable.tui.drawing.wrapping import wrap

_Face = Literal["double", "bold", "slim", "plain"]

_WIDEST_TEXT = 72
_CELLS_A_DROP = 45
_SETBACKS: tuple[Kind, ...] = ("loan", "knockout")
_COINS = (("●", "coin"), ("◉", "coin"), ("•", "coin"), ("✦", "edge-{}"))
_CONFETTI = (("★", "coin"), ("◆", "edge-{}"), ("✦", "edge-{}"), ("•", "plain"))
_RAIN = (("┊", "edge"), ("│", "edge"))
_SHOWERS = {"lead": _CONFETTI, "season": _CONFETTI, "loan": _RAIN, "knockout": (("★", "coin"), ("·", "quiet"))}


class Look(NamedTuple):
    """What the terminal can show, and how it is worked."""

    ascii_only: bool
    pictures: bool
    by_touch: bool


class _Plan(NamedTuple):
    title: _Face
    zoom: int
    """Of the picture. At 0 there is none."""
    figure: _Face
    side_by_side: bool = False


_PLANS = (
    _Plan("double", 2, "double", True),
    _Plan("bold", 2, "double", True),
    _Plan("bold", 2, "double"),
    _Plan("bold", 1, "double", True),
    _Plan("bold", 1, "bold", True),
    _Plan("bold", 1, "bold"),
    _Plan("slim", 1, "bold", True),
    _Plan("slim", 1, "bold"),
    _Plan("slim", 1, "slim"),
    _Plan("plain", 1, "bold", True),
    _Plan("plain", 1, "bold"),
    _Plan("plain", 1, "slim"),
    _Plan("slim", 0, "bold"),
    _Plan("plain", 0, "bold"),
    _Plan("plain", 0, "slim"),
    _Plan("plain", 0, "plain"),
)


def stage_rows(stage: Stage, look: Look, width: int, height: int) -> list[Line]:
    top, *body, foot = _scenery(replace(stage, frame=None), look, width, height)
    for (x, y), drop in _shower(stage, width, len(body)):
        start, end = _taken(body[y])
        if not start - 2 <= x < end + 2:
            body[y] = overlaid(body[y], x, drop)
    return [top, *body, foot]


@lru_cache(maxsize=8)
def _scenery(stage: Stage, look: Look, width: int, height: int) -> list[Line]:
    room, across = height - 2, min(width - 2, _WIDEST_TEXT)
    words = [*wrap(stage.text, across), *(wrap(stage.comment, across) if stage.comment else ())]
    plan = _plan(replace(stage, counted=stage.figure), look, width - 2, room - len(words))
    blocks = [*_blocks(stage, plan, look), words]
    rows = _spaced(blocks, room)
    banner = f"{stage.seat} · {stage.title}" if plan.title == "plain" else stage.seat
    skip = quiet(" tap to skip " if look.by_touch else " any key skips ")
    edge = marked(f"edge-{stage.color}", "━" * (width - width_of(skip) - 2))
    return [
        marked(f"pawn-{stage.color}", fit(banner, width, "center")),
        *[fit(row, width, "center") for row in to_height(rows, room, middle=True)],
        line(edge, skip, marked(f"edge-{stage.color}", "━━")),
    ]


def _spaced(blocks: Sequence[Sequence[Line]], height: int) -> list[Line]:
    """Where rows are few, the words go without a gap above them."""
    spare = height - sum(map(len, blocks))
    gap: list[Line] = [()] * max(1, min(2, spare // (len(blocks) + 1)))
    *shown, words = blocks
    rows = [row for block in shown for row in (*gap, *block)]
    return [*rows[len(gap) - 1 :], *gap, *words] if spare > len(shown) else [*rows[-(height - len(words)) :], *words]


@lru_cache(maxsize=8)
def _plan(stage: Stage, look: Look, width: int, height: int) -> _Plan:
    def fits(plan: _Plan) -> bool:
        rows = [row for block in _blocks(stage, plan, look) for row in ((), *block)]
        return len(rows) <= height and all(width_of(row) <= width for row in rows)

    return next(filter(fits, _PLANS), _PLANS[-1])


def _blocks(stage: Stage, plan: _Plan, look: Look) -> list[Sequence[Line]]:
    title = [] if plan.title == "plain" else _written(stage.title.upper(), plan.title, f"edge-{stage.color}", look)
    picture = _picture(stage.kind, plan.zoom) if plan.zoom and look.pictures else ()
    figure: list[Line] = []
    if stage.figure:
        role = "loss" if stage.kind in _SETBACKS else "coin"
        final, counted = (_written(text, plan.figure, role, look) for text in (stage.figure, stage.counted))
        figure = to_height([fit(row, width_of(final[0]), "center") for row in counted], len(final))
    if picture and figure and plan.side_by_side:
        picture, figure = tuple(beside(picture, to_height(figure, len(picture), middle=True), gap=4)), []
    return [block for block in (title, picture, figure) if block]


def _written(text: str, face: _Face, role: str, look: Look) -> list[Line]:
    """What the large letters lack, such as an edition's own currency, stands beside them in small."""
    slim, double = face == "slim", face == "double"
    if face == "plain":
        return [strong(marked(role, text))]
    known = [index for index, letter in enumerate(text) if can_write(letter, slim=slim)]
    start, end = (known[0], known[-1] + 1) if known else (0, 0)
    if not known or len(known) < end - start:
        return _written(text, "plain", role, look)
    large = [
        marked(role, row) for row in big_text(text[start:end], ascii_only=look.ascii_only, double=double, slim=slim)
    ]
    before, after = (
        [to_height([strong(marked(role, small))], len(large), middle=True)] if small else []
        for small in (text[:start], text[end:])
    )
    return beside(*before, large, *after)


@lru_cache(maxsize=4)
def _picture(kind: Kind, zoom: int) -> tuple[Line, ...]:
    rows = ["".join(pixel * zoom for pixel in row) for row in PICTURES[kind].split()]
    return sprite(" ".join(row for row in rows for _ in range(zoom)))


@lru_cache(maxsize=256)
def _taken(row: Line) -> tuple[int, int]:
    """The columns between a row's margins, which the shower leaves alone."""
    inked = [index for index, (text, roles) in enumerate(row) if roles or text.strip()]
    return (width_of(row[: inked[0]]), width_of(row[: inked[-1] + 1])) if inked else (-2, -2)


def _shower(stage: Stage, width: int, height: int) -> list[tuple[tuple[int, int], Line]]:
    """Where nothing moves, it hangs in the air."""
    frame = stage.frame or 0
    drops = _drops(stage.kind, stage.color, width, height)
    return [((x, int(start + speed * frame) % height), drop) for x, start, speed, drop in drops]


@lru_cache(maxsize=4)
def _drops(kind: Kind, color: int, width: int, height: int) -> list[tuple[int, float, float, Line]]:
    scatter, shapes = Random(kind), _SHOWERS.get(kind, _COINS)
    drops = [marked(role.format(color), glyph) for glyph, role in shapes]
    columns = scatter.sample(range(width), min(width // 2, width * height // _CELLS_A_DROP))
    return [(x, scatter.uniform(0, height), scatter.uniform(0.3, 0.8), scatter.choice(drops)) for x in columns]
