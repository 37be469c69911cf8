"""Steps through a game, forwards and backwards, on the normal game screen."""

from functools import partial

from paytable.core.records.history import FORCED, ORDER, History
from paytable.core.records.setup import HUMAN
from paytable.tui.old.art import progress_bar
from paytable.tui.old.ink import Line, Part, joined, line, say
from paytable.tui.old.scene import SPACE, Scene
from paytable.tui.old.screens.page import Command
from paytable.tui.screens.board_page import BoardPage

_MADE_BY = {HUMAN: "", ORDER: " (standing order)", FORCED: " (the only move)"}
_STEP_KEYS = ("right", "left", "enter", "down", "up", "home", "end")
_BAR = 24


class Replay(BoardPage):
    def __init__(self, history: History, at: int = 0, note: Line | None = None) -> None:
        """Opens after `at` moves, with `note` under the log for as long as it stays there."""
        super().__init__(history)
        self._note = (at, note or [])
        self._playing = False
        self._move_to(at)

    def status(self) -> Part:
        return "Replay", "bold accent"

    def aside(self) -> Line:
        return self._note[1] if self.frame.at == self._note[0] else []

    def commands(self) -> list[Command]:
        labels = {"right": "Move", "down": self.view.chapter_title}
        return [
            *(Command(key, labels.get(key, ""), partial(self._go, key)) for key in _STEP_KEYS),
            Command(SPACE, "Stop" if self._playing else "Play", self._play_or_stop),
            *self.looking_commands(),
            Command("question_mark", "Help", self.open_help),
            Command("escape", "Back", self.close),
        ]

    def on_mount(self) -> None:
        self.draw(self._scene())

    def beat_foot(self) -> Part:
        return self._progress()

    def _go(self, key: str) -> None:
        self._stop()
        at, starts = self.frame.at, [*self.history.chapters, len(self.history.steps)]
        places = {
            "left": at - 1,
            "down": next((start for start in starts if start > at), at),
            "up": max((start for start in starts if start < at), default=0),
            "home": 0,
            "end": starts[-1],
        }
        self._move_to(places.get(key, at + 1))
        self.draw(self._scene())

    def _move_to(self, at: int) -> None:
        at = max(0, min(at, len(self.history.steps)))
        self.playback.jump(max(0, at - 1))
        if at:
            self.playback.step()  # the last move is played, so that its change of money shows
        self.frame.viewed = self.frame.game.turn if not at else self._mover(at)
        self.story.forget()

    def _mover(self, at: int) -> int:
        seat = self.history.steps[at - 1].seat
        return self.history.game_at(at - 1).turn if seat is None else seat

    def _play_or_stop(self) -> None:
        if self._playing:
            self._stop()
            self._move_to(self.frame.at)
            self.draw(self._scene())
        else:
            self._playing = True
            self.start(self._play, group="replay")

    def _stop(self) -> None:
        self._playing = False
        self.workers.cancel_group(self, "replay")

    async def _play(self) -> None:
        while self.playback.behind and self.is_active:
            self.frame.viewed = self.frame.game.turn
            await self.playback.play()
            if self.app.settings.pace == "instant":
                self.draw(self._scene())
                await self.playback.wait(0.05)
        self._playing = False
        self.draw(self._scene())

    def _scene(self) -> Scene:
        at = self.frame.at
        if not at:
            keys = (
                f"→ and ← step by move, ↓ and ↑ by {self.view.chapter_title.lower()}. Home and End jump; Space plays."
            )
            return Scene(line(("The start", "bold")), line(keys), foot=self._progress())
        step = self.history.steps[at - 1]
        beats = self.view.beats(step)
        text = joined([beat.text for beat in beats if beat.logged] or [beat.text for beat in beats], " ")
        if step.seat is None:
            title = self.playback.scene(beats[0]).title
        else:
            move, how = self.view.describe(step.move), _MADE_BY.get(step.made_by, f" ({step.made_by} AI)")
            title = say("{} · {}{}", self.cast.badge(step.seat), move[:1].upper() + move[1:], (how, "muted"))
            text = text or say("It is {}'s turn.", self.cast.name(step.seat))
        return Scene(title, text, next((beat.art for beat in reversed(beats) if beat.art), None), foot=self._progress())

    def _progress(self) -> Line:
        at, total = self.frame.at, len(self.history.steps)
        return line(progress_bar(at / max(1, total), _BAR), f" move {at:,} of {total:,}")
