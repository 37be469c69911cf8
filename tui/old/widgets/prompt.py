"""The one place where decisions are made. Between decisions it shows the turn being played."""

import math
from time import monotonic

from textual.message import Message

from paytable.tui.old.ink import HIGHLIGHT, Line, Part, fit, line, under, width_of
from paytable.tui.old.layout import beside, framed, to_height
from paytable.tui.old.scene import SPACE, Choice, Scene
from paytable.tui.old.widgets.scroller import Scrolling
from paytable.tui.old.wrapping import paragraph, wrap

GUARD_SECONDS = 0.3
"""How long a new choice ignores keys, so that a key meant to skip ahead cannot spend money."""

_STEPS = {"left": -1, "right": 1, "up": -1, "down": 1}
_AMOUNT_STEPS = {"left": -1, "right": 1, "down": -1, "up": 1, "minus": -1, "plus": 1, "pagedown": -10, "pageup": 10}


class PromptBox(Scrolling):
    class Chosen(Message):
        def __init__(self, scene: Scene, move: str) -> None:
            super().__init__()
            self.scene = scene
            self.move = move

    class Moved(Message):
        """The highlight is on another choice."""

    def __init__(self) -> None:
        super().__init__()
        self.scene = Scene([])
        self.index = 0
        self._deaf_until = 0.0

    @property
    def highlighted(self) -> Choice | None:
        return self.scene.choices[self.index] if self.scene.choices and not self.scene.stepper else None

    @property
    def guarded(self) -> bool:
        return monotonic() < self._deaf_until

    def show(self, scene: Scene, *, guard: bool = False) -> None:
        if scene is not self.scene:
            self.scene = scene
            self.index = len(scene.stepper.moves) - 1 if scene.stepper else 0
            self._deaf_until = monotonic() + GUARD_SECONDS if guard and len(scene.choices) > 1 else 0
            self.repaint()

    def press(self, key: str) -> bool:
        """Act on a key, and say whether it belongs to the prompt."""
        scene = self.scene
        move = next((choice.move for choice in scene.choices if choice.key == key), None)
        if key == "enter" and scene.enter and scene.choices:
            move = scene.stepper.moves[self.index] if scene.stepper else scene.choices[self.index].move
        step = (_AMOUNT_STEPS if scene.stepper else _STEPS).get(key) if scene.choices and scene.enter else None
        if not self.guarded:
            if move is not None:
                self.post_message(self.Chosen(scene, move))
            elif step:
                self._highlight(self.index + step)
        return move is not None or step is not None

    def scroll_rows(self, rows: int) -> None:
        self.press("down" if rows > 0 else "up")

    def clicked(self, tag: str) -> None:
        if not tag.startswith("choice:"):
            if not self.press(tag):
                super().clicked(f"key:{tag}")
        elif not self.guarded and int(tag[7:]) < len(self.scene.choices):
            self.post_message(self.Chosen(self.scene, self.scene.choices[int(tag[7:])].move))

    def paint(self, width: int, height: int) -> list[Line]:
        scene, room = self.scene, height - 2
        art = to_height(scene.art(room), room, middle=True) if scene.art else []
        inner = width - 4 - (max(map(width_of, art)) + 2 if art else 0)
        rows, foot = self._body(inner, room)
        rows = to_height([fit(row, inner) for row in rows], room, middle=True)
        box = framed(beside(art, rows, gap=2) if art else rows, width, scene.title, scene.tone, under("muted", foot))
        return box if scene.choices else [under(f"@{SPACE}", row) for row in box]

    def _highlight(self, index: int) -> None:
        if self.scene.stepper:
            self.index = max(0, min(index, len(self.scene.stepper.moves) - 1))
        else:
            self.index = index % len(self.scene.choices)
        self.repaint()
        self.post_message(self.Moved())

    def _body(self, width: int, room: int) -> tuple[list[Line], Part]:
        scene = self.scene
        text = scene.stepper.detail(scene.stepper.moves[self.index]) if scene.stepper else scene.text
        if not scene.choices:
            return paragraph(text, width, room), scene.foot
        detailed = any(choice.detail for choice in scene.choices)
        rows, current = self._listed(width, room) if detailed else self._in_a_row(width)
        words = paragraph(text, width, room - len(rows))
        gap: list[Line] = [[]] if words and len(words) + len(rows) < room else []
        top = max(0, min(current - room // 2, len(rows) - room))
        foot = f"↑↓ {self.index + 1} of {len(scene.choices)}" if len(rows) > room else scene.foot
        return words + gap + rows[top : top + room], foot

    def _listed(self, width: int, room: int) -> tuple[list[Line], int]:
        """One under another. Spare rows go to long details; too many for the rows, and they stand in columns."""
        choices = self.scene.choices
        widest = max(width_of(self._button(index)) for index in range(len(choices)))
        details = [[choice.detail] for choice in choices]
        for index, choice in enumerate(choices):
            whole = wrap(choice.detail, width - widest - 1)
            if sum(map(len, details)) + len(whole) - 1 <= room:
                details[index] = whole
        rows = [
            under(f"@choice:{index}", row)
            for index, detail in enumerate(details)
            for row in beside([self._button(index, widest)], detail)
        ]
        if len(rows) > room:
            down = math.ceil(len(rows) / math.ceil(len(rows) / room))
            table = beside(*(rows[top : top + down] for top in range(0, len(rows), down)), gap=2)
            if width_of(table[0]) <= width:
                return table, 0
        return rows, self.index

    def _in_a_row(self, width: int) -> tuple[list[Line], int]:
        rows: list[Line] = [[]]
        current = 0
        if stepper := self.scene.stepper:
            amount = (f" {stepper.label(stepper.moves[self.index])} ", "@enter")
            rows[0] = line(under(HIGHLIGHT, line((" ◂", "@left"), amount, ("▸ ", "@right"))), " ")
        for index in range(len(self.scene.choices)):
            button = self._button(index)
            if rows[-1] and width_of(rows[-1] + button) > width:
                rows.append([])
            rows[-1] += under(f"@choice:{index}", button)
            current = len(rows) - 1 if index == self.index and not stepper else current
        return rows, current

    def _button(self, index: int, width: int = 0) -> Line:
        choice = self.scene.choices[index]
        on = choice is self.highlighted and self.scene.enter
        key = f"[{choice.key}]" if choice.key else ""
        button = line(
            "▸ " if on else "  ", (key, "" if on else "bold accent"), f" {choice.label} " if choice.label else " "
        )
        return under(HIGHLIGHT if on else "", fit(button, max(width, width_of(button))))
