"""Buttons that are big enough for a finger. Their words wrap, and are never cut short."""

from collections.abc import Sequence

from msgspec import Struct

from paytable.session.words.text import Line, heading, joined, line, marked, plain, strong
from paytable.tui.drawing.layout import to_height
from paytable.tui.drawing.rows import clickable, fit, spread, width_of
from paytable.tui.drawing.wrapping import wrap

ButtonRow = list[Line]
"""Some buttons side by side, as rows."""

_NARROWEST = 4


class Button(Struct, frozen=True):
    tag: str
    label: str
    detail: Line = ()
    key: str = ""
    """Shown where there is room for it."""
    on: bool | None = None
    """Whether Enter takes it. None if the highlight never comes to it."""


def button_row(buttons: Sequence[Button], width: int, *, tall: bool, keys: bool = False) -> ButtonRow:
    """They share the width: equally if that holds them all, and otherwise by their need."""
    room, needs = width - len(buttons) + 1, [_need(button, keys) for button in buttons]
    if max(needs) * len(needs) <= room or sum(needs) > room or any(button.detail for button in buttons):
        needs = [0] * len(needs)
    more, left_over = divmod(room - sum(needs), len(needs))
    widths = [need + more + (index < left_over) for index, need in enumerate(needs)]
    faces = [_face(button, each, keys) for button, each in zip(buttons, widths, strict=True)]
    height = max(map(len, faces))
    drawn = [
        _drawn(button, to_height(face, height), each, tall)
        for button, face, each in zip(buttons, faces, widths, strict=True)
    ]
    return [joined(row, " ") for row in zip(*drawn, strict=True)]


def flowed(buttons: Sequence[Button], width: int, *, tall: bool) -> list[ButtonRow]:
    """As many side by side as fit. Their keys give way if that saves a row of them."""
    keys = len(_grouped(buttons, width, True)) <= len(_grouped(buttons, width, False))
    return [button_row(group, width, tall=tall, keys=keys) for group in _grouped(buttons, width, keys)]


def stacked(buttons: Sequence[Button], width: int, columns: int, *, tall: bool) -> list[ButtonRow]:
    groups = (buttons[first : first + columns] for first in range(0, len(buttons), columns))
    return [button_row(group, width, tall=tall, keys=True) for group in groups]


def _grouped(buttons: Sequence[Button], width: int, keys: bool) -> list[list[Button]]:
    groups: list[list[Button]] = []
    for button in buttons:
        if groups and sum(_need(each, keys) + 1 for each in (*groups[-1], button)) - 1 <= width:
            groups[-1].append(button)
        else:
            groups.append([button])
    return groups


def _name(button: Button, keys: bool) -> Line:
    key = heading(f"[{button.key}] ") if keys and button.key else ""
    return line("▸ " if button.on else "", key, strong(button.label))


def _need(button: Button, keys: bool) -> int:
    """With room for the marker, so that nothing moves when the highlight does."""
    return max(_NARROWEST, width_of(_name(button, keys)) + 2 * (button.on is False) + 1)


def _face(button: Button, width: int, keys: bool) -> list[Line]:
    if not button.detail:
        return [fit(row, width, "center") for row in wrap(_name(button, keys), width)]
    name, inner = line("  " * (not button.on), _name(button, keys)), width - 1
    if width_of(name + button.detail) + 2 <= inner:
        return [spread(name, button.detail, inner)]
    return [*wrap(name, inner, 2), *(line("  ", row) for row in wrap(button.detail, inner - 2))]


def _drawn(button: Button, face: Sequence[Line], width: int, tall: bool) -> list[Line]:
    """Half of each end row is the page's color, which parts it from its neighbors. A tap there counts."""
    words = [fit(plain(row) if button.on else row, width) for row in face]
    rows = [*([marked("seam", "▀" * width)] if tall else []), *words, marked("seam", "▄" * width)]
    return [clickable(button.tag, marked("highlight" if button.on else "raised", row)) for row in rows]
