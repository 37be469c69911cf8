"""The one place where decisions are made. Between decisions it shows the turn being played."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache

from msgspec.structs import replace
from textual import events
from textual.geometry import Size
from textual.message import Message

from paytable.session.scene import Choice, Scene
from paytable.session.words.art import Card
from paytable.session.words.text import Line, heading, line, marked, plain, quiet
from paytable.tui.drawing import art
from paytable.tui.drawing.band import banded
from paytable.tui.drawing.canvas import Canvas
from paytable.tui.drawing.card import card_picture
from paytable.tui.drawing.layout import beside, to_height
from paytable.tui.drawing.rows import clickable, fit, width_of
from paytable.tui.drawing.wrapping import paragraph, wrap

_PROGRESS_BAR = 24
_PICTURE_ROWS = 5


class PromptBox(Canvas[Scene]):
    class Chosen(Message):
        def __init__(self, scene: Scene, move: str) -> None:
            super().__init__()
            self.scene = scene
            self.move = move

    class Stepped(Message):
        def __init__(self, steps: int) -> None:
            super().__init__()
            self.steps = steps

    def paint(self, width: int, height: int) -> list[Line]:
        return _paint(self.part, width, height, self.pictured)

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        """For a scene that must show whole, which the stylesheet lets grow."""
        return len(_body(self.part, width - 4, viewport.height)[0]) + 2

    def clicked(self, tag: str) -> None:
        """A tag is a choice's number, or the key that does the same as the click."""
        if tag.isdecimal():
            self.post_message(self.Chosen(self.part, self.part.choices[int(tag)].move))
        else:
            self.app.simulate_key(tag)

    def on_click(self, event: events.Click) -> None:
        if not self.part.choices:
            self.app.simulate_key("space")

    def on_mouse_scroll_up(self) -> None:
        self.app.simulate_key("up")

    def on_mouse_scroll_down(self) -> None:
        self.app.simulate_key("down")


@lru_cache(maxsize=64)
def _paint(scene: Scene, width: int, height: int, pictured: bool) -> list[Line]:
    room = height - 2
    for picture in _pictures(scene, width, room, pictured):
        margin = max(map(width_of, picture)) + 2 if picture else 0
        worded = replace(scene, text=scene.caption) if picture and scene.caption else scene
        rows, foot = _body(worded, width - 4 - margin, room)
        if not isinstance(scene.art, Card) or _is_whole(worded, rows, width - 4 - margin):
            break
    rows = to_height(rows, room, middle=True)
    if picture:
        rows = [fit(left, margin) + row for left, row in zip(picture, rows, strict=True)]
    if scene.progress:
        shown, total = scene.progress
        foot = line(art.progress_bar(shown / max(1, total), _PROGRESS_BAR), f" move {shown:,} of {total:,}")
    return banded(rows, width, scene.title, scene.tone, quiet(foot))


def _pictures(scene: Scene, width: int, room: int, pictured: bool) -> Iterator[list[Line]]:
    """From the fullest. A card gives way to the words, unless it has figures that a choice depends on."""
    card, rows = scene.art, art.draw(scene.art, room) if scene.art else []
    if pictured and isinstance(card, Card) and room >= _PICTURE_ROWS and (picture := card_picture(card)):
        yield [left + right for left, right in zip(to_height(picture, room, middle=True), rows, strict=True)]
    yield rows
    if isinstance(card, Card) and not (card.figures and scene.choices):
        yield []
    elif isinstance(card, Card) and card.title in plain(scene.title) and width_of(scene.title) < width:
        yield art.draw(replace(card, title=card.kind), room)  # the band above has its title


def _is_whole(scene: Scene, rows: list[Line], width: int) -> bool:
    words = wrap(scene.text, width) if scene.text else ()
    return tuple(rows[: len(words)]) == words and all(width_of(row) <= width for row in rows)


def _body(scene: Scene, width: int, room: int) -> tuple[list[Line], Line]:
    if not scene.choices:
        return paragraph(scene.text, width, room), scene.foot
    detailed = any(choice.detail for choice in scene.choices)
    rows, current = _listed(scene, width, room) if detailed else _in_a_row(scene, width)
    words = paragraph(scene.text, width, room - len(rows))
    gap: list[Line] = [()] if words and len(words) + len(rows) < room else []
    top = max(0, min(current - room // 2, len(rows) - room))
    foot = line(f"↑↓ {(scene.highlighted or 0) + 1} of {len(scene.choices)}") if len(rows) > room else scene.foot
    return words + gap + rows[top : top + room], foot


def _listed(scene: Scene, width: int, room: int) -> tuple[list[Line], int]:
    """One under another. Spare rows go to long details; too many for the rows, and they stand in columns."""
    widest = max(width_of(_button(scene, index)) for index in range(len(scene.choices)))
    spare, details = room - len(scene.choices), []
    for index, choice in enumerate(scene.choices):
        detail = _detail(choice, width - widest - 1, 1 + max(0, spare))
        if index == scene.highlighted and choice.note and choice.shorter:
            detail = _unless_in_note(choice, detail, width - widest - 1)
        details.append(detail)
        spare -= len(details[-1]) - 1
    rows = _rows(scene, widest, details)
    if len(rows) <= room:
        return rows, 0
    down = math.ceil(len(rows) / math.ceil(len(rows) / room))
    across = (width + 2) // math.ceil(len(rows) / down) - 2
    for column in (rows, _rows(scene, widest, [_detail(each, across - widest - 1, 1) for each in scene.choices])):
        table = beside(*(column[top : top + down] for top in range(0, len(column), down)), gap=2)
        if width_of(table[0]) <= width:
            return table, 0
    return rows, scene.highlighted or 0


def _detail(choice: Choice, width: int, rows: int) -> Sequence[Line]:
    """The fullest form of it that fits."""
    forms = (choice.detail, *choice.shorter)
    wrapped = (wrap(form, width) for form in forms)
    return next((each for each in wrapped if len(each) <= rows and width_of(each[0]) <= width), forms[-1:])


def _unless_in_note(choice: Choice, detail: Sequence[Line], width: int) -> Sequence[Line]:
    """The highlighted choice's note is on show already. The detail keeps its height, so that no other row moves."""
    if plain(choice.detail[-1:]) not in plain(choice.note):
        return detail
    brief = replace(choice, detail=choice.shorter[0], shorter=choice.shorter[1:])
    return to_height(_detail(brief, width, len(detail)), len(detail))


def _rows(scene: Scene, widest: int, details: Sequence[Sequence[Line]]) -> list[Line]:
    return [
        clickable(str(index), row)
        for index, detail in enumerate(details)
        for row in beside([_button(scene, index, widest)], detail)
    ]


def _in_a_row(scene: Scene, width: int) -> tuple[list[Line], int]:
    rows: list[Line] = [()]
    current = 0
    if scene.amount:
        stepper = clickable("left", " ◂") + clickable("enter", f" {scene.amount} ") + clickable("right", "▸ ")
        rows[0] = line(marked("highlight", stepper), " ")
    for index in range(len(scene.choices)):
        button = _button(scene, index)
        if rows[-1] and width_of(rows[-1] + button) > width:
            rows.append(())
        rows[-1] += clickable(str(index), button)
        current = len(rows) - 1 if index == scene.highlighted else current
    return rows, current


def _button(scene: Scene, index: int, width: int = 0) -> Line:
    choice, on = scene.choices[index], index == scene.highlighted
    key = f"[{choice.key}]" if choice.key else ""
    button = line("▸ " if on else "  ", key if on else heading(key), f" {choice.label} " if choice.label else " ")
    button = fit(button, max(width, width_of(button)))
    return marked("highlight", button) if on else button
