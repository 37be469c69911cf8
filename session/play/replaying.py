"""Replaying: a session that steps through a game, forwards and backwards."""

from msgspec.structs import replace

from paytable.core.records.history import FORCED, ORDER, History
from paytable.core.records.setup import HUMAN
from paytable.session.frontend import Frontend
from paytable.session.play.session import Session
from paytable.session.scene import Scene
from paytable.session.words.text import Line, heading, joined, line, quiet, say, strong

_MADE_BY = {HUMAN: "", ORDER: " (standing order)", FORCED: " (the only move)"}
_INSTANT_SECONDS = 0.05  # for each move, so that even the fastest pace can be stopped


class ReplaySession(Session):
    def __init__(self, history: History, frontend: Frontend, at: int = 0, note: Line = ()) -> None:
        """Opens after `at` moves, with `note` under the log for as long as it stays there."""
        super().__init__(history, frontend)
        self._opening_note = (at, note)
        self.go_to(at)

    def go_to(self, moves: int) -> None:
        moves = max(0, min(moves, len(self.history.steps)))
        self._playback.jump(max(0, moves - 1))
        self.viewed = self._next_mover()
        if moves:
            self._playback.step()  # the last move is played, so that its change of money shows
        self._show_still()

    def step(self, moves: int) -> None:
        self.go_to(self.moment.moves + moves)

    def next_chapter(self) -> None:
        later = (start for start in self.history.chapters if start > self.moment.moves)
        self.go_to(next(later, len(self.history.steps)))

    def previous_chapter(self) -> None:
        self.go_to(max((start for start in self.history.chapters if start < self.moment.moves), default=0))

    async def play(self) -> None:
        """Play on to the end at the player's pace. To stop, cancel it and then `step(0)`."""
        self._playback.log_all()
        while self._playback.behind:
            self.viewed = self.moment.game.turn
            await self._playback.play()
            if self._frontend.settings.pace == "instant":
                self._show_still()
                await self._playback.wait(_INSTANT_SECONDS)
        self._show_still()

    def _next_mover(self) -> int:
        game = self.moment.game
        return game.turn if game.to_move is None else game.to_move

    def _show_beat(self, scene: Scene) -> None:
        self._show_frame(replace(scene, progress=self._progress()))

    def _show_still(self) -> None:
        """The prompt tells the latest move, and the log those before it."""
        self.dismiss()
        self._playback.logged, self._scene = (max(0, self.moment.moves - 1), 0), self._still()
        self.publish()

    def _status(self) -> Line:
        return heading("Replay")

    def _note(self) -> Line:
        at, note = self._opening_note
        return note if self.moment.moves == at else ()

    def _still(self) -> Scene:
        """The latest move, all in one scene."""
        narrator, moves = self.narrator, self.moment.moves
        if not moves:
            chapter = narrator.chapter_title.lower()
            keys = f"→ and ← step by move, ↓ and ↑ by {chapter}. Home and End jump; Space plays."
            return Scene(strong("The start"), line(keys), progress=self._progress())
        step, beats = self.history.steps[moves - 1], [beat for beat in narrator.beats(moves - 1) if beat]
        text = joined([beat.text for beat in beats if beat.logged] or [beat.text for beat in beats], " ")
        if step.seat is None:
            title = self._playback.scene_of(beats[0], moves - 1).title if beats else ()
        else:
            name = narrator.name.at(moves - 1)
            move, how = narrator.describe(step.move), _MADE_BY.get(step.made_by, f" ({step.made_by} AI)")
            title = say("{} · {}{}", name.with_pawn(step.seat), move[:1].upper() + move[1:], quiet(how))
            text = text or say("It is {}'s turn.", name(step.seat))
        art = next((beat.art for beat in reversed(beats) if beat.art), None)
        return Scene(title, text, art, progress=self._progress())

    def _progress(self) -> tuple[int, int]:
        return self.moment.moves, len(self.history.steps)
