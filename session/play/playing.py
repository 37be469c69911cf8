"""Playing: a session that follows a table at the player's pace, and answers for the seats that it holds."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, NoReturn

from msgspec.structs import replace

from paytable.core.engine.game import ROLL
from paytable.core.errors import PaytableError
from paytable.core.table.viewer import Prompt
from paytable.session.frontend import Frontend
from paytable.session.picture import Aside
from paytable.session.play.always import FROM_NOW_ON, give_order, order_on_offer, with_always
from paytable.session.play.catching_up import CatchUp
from paytable.session.play.following import Following
from paytable.session.play.length import months_of
from paytable.session.play.notes import Notes
from paytable.session.play.pace import pace_note, shifted
from paytable.session.play.playback import BEAT_SECONDS
from paytable.session.play.prompting import GUARD_SECONDS, Prompting
from paytable.session.play.questions import other_question, own_question
from paytable.session.play.reading import Reading
from paytable.session.play.session import Session
from paytable.session.play.venue import Venue
from paytable.session.remarks.choosing import remark_on
from paytable.session.scene import Cue, Question, Scene
from paytable.session.words.pages import Sheet
from paytable.session.words.text import Line, Part, line

if TYPE_CHECKING:
    from paytable.session.play.staging import Staging

_FAR_BEHIND = 60  # moves; past this, a slow viewer catches up instead of watching
_SHEET_BEATS = 5


class PlaySession(Session):
    """Its owner keeps `run` going as a task."""

    def __init__(self, venue: Venue, frontend: Frontend) -> None:
        super().__init__(venue.table.history, frontend)
        self.venue = venue
        self.table = venue.table
        self.on_request: Callable[[str], None] = lambda _name: None
        """Told what only the screen can do: an offer that was taken, "results", or "ring" when a turn comes."""
        self._viewer = venue.viewer
        self._viewer.notify, self._viewer.seen = self._table_changed, len(self.history.steps)
        self._following = Following(
            venue, frontend, self._playback, show_next_move=self._show_next_move, come_to_rest=self._come_to_rest
        )
        self._follower: asyncio.Task[None] | None = None
        self._rewinds = self.table.rewinds
        self._deaf_until = 0.0  # a key pressed to end a big moment may arrive just after it has ended
        self._prompting = Prompting(frontend, answer=self._answer, request=self._request, rephrased=self._rephrased)
        self._reading = Reading(venue, frontend, self._playback, self._prompting, self._show_held)
        self._notes = Notes(venue, self._playback)
        self._results_shown = False
        self.missed: CatchUp | None = None
        """To be shown before the game, to someone who has missed a lot."""
        if people := self.people:
            asked = self.history.game.awaited
            self.viewed = asked if asked is not None and asked in people else min(people)
            self.missed = self._notes.welcome_back(self.viewed, shared=len(people) > 1)

    @property
    def people(self) -> frozenset[int]:
        """The seats held here that belong to people."""
        return self._viewer.seats & self.history.setup.people

    @property
    def idle(self) -> bool:
        """Whether it has shown all that it is going to, until the table or the player does something."""
        return not self._prompting.errands_left and (self.stopped or self._following.idle)

    @property
    def stopped(self) -> bool:
        """Whether a sheet or a beat is waiting to be read."""
        return self._reading.stepping or self._sheet is not None

    @property
    def is_teaching(self) -> bool:
        return self._reading.teacher.at_work

    @property
    def hears_remarks(self) -> bool:
        return self._frontend.settings.remarks

    @property
    def can_pause(self) -> bool:
        return self._in_play and self.venue.may_pause and not self.table.attended

    @property
    def can_give_orders(self) -> bool:
        return self._in_play and bool(self._viewer.seats)

    @property
    def can_change_length(self) -> bool:
        return self.can_give_orders and months_of(self.history.game) is not None

    @property
    def _in_play(self) -> bool:
        return not (self.table.trouble or self.history.game.over)

    async def run(self) -> NoReturn:
        self.table.sit(self._viewer)
        try:
            async with asyncio.TaskGroup() as self._tasks:
                self._follower = self._tasks.create_task(self._follow())
                self._tasks.create_task(self.venue.run())
                await self._prompting.run()
        finally:
            self.table.leave(self._viewer)

    # Commands

    def watch(self, watching: bool) -> None:
        """Say whether the game is on screen. The table does not run on behind a page of help."""
        self._following.watching = watching
        self._following.wake()

    def choose(self, move: str) -> None:
        """Take one of the scene's choices."""
        if self._is_deaf():
            return
        self._selected, self._exploring = None, False  # or a space's explanation would hide what the choice brings
        self._prompting.choose(move)

    def accept(self) -> None:
        """Take the highlighted choice; or, with no choice open, skip ahead."""
        if self._reading.stepping:
            return  # or one press too many would answer the decision that a letter brings
        if not self._scene.choices:
            self.skip()
        elif move := self._prompting.choosing and self._prompting.choosing.move:
            self.choose(move)

    def shift(self, steps: int) -> None:
        """Move the highlight, or change the amount."""
        if choosing := self._prompting.listening():
            choosing.shift(steps)
            self._selected = None
            self._show(choosing.scene)

    def skip(self) -> None:
        """Go on from a sheet or a pause, or hurry to the next prompt."""
        if self._is_deaf():
            self.dismiss()
        elif self.table.paused and self.venue.may_pause and not self.stopped:
            self.table.pause(False)
        elif not (self._following.at_rest and (self.table.prompt or self.history.game.over)):
            self._playback.hurry()

    def dismiss(self) -> None:
        if self._staging and self._staging.stage:
            self._deaf_until = self._frontend.clock.now() + GUARD_SECONDS
        super().dismiss()

    def pause(self, paused: bool) -> None:
        if self.can_pause:
            self.table.pause(paused)

    def hint(self) -> None:
        """Show the coach's ranking of the choices, or hide it again."""
        if self._prompting.has_coach:
            self._prompting.hint()
        elif self._in_play:
            self.tell("The coach gives a hint when you have a real choice to make.")

    def undo(self) -> None:
        if self.table.undo_point() is None:
            self.tell("There is no choice to undo yet. Rolls, standing orders and agreements do not count.")
        else:
            self.table.undo()

    def change_pace(self, faster: int) -> None:
        self._prompting.in_turn(partial(self._change_pace, faster))

    def stop_lessons(self) -> None:
        self._prompting.in_turn(self._stop_lessons)

    def tell(self, text: Part) -> None:
        """Say something under the log, until the player's next move."""
        self._notes.told = line(text)
        self.publish()

    def refresh(self) -> None:
        """Something at the venue has changed."""
        self._following.wake()
        self._review_reading()
        if self._following.watching and not self._following.at_rest:
            self.publish()

    # Showing the moves

    def _table_changed(self) -> None:
        if self._rewinds != self.table.rewinds and self._follower:  # moves were taken back, so begin again from here
            self._rewinds = self.table.rewinds
            self._follower.cancel()
            self.dismiss()
            self._playback.jump(len(self.history.steps))
            self._sheet, self._comment, self._results_shown = None, ((), 0), False
            self._notes.forget()
            self._reading.put_lesson_away()
            self._follower = self._tasks.create_task(self._follow())
        self._following.wake()
        self._review_reading()

    async def _follow(self) -> None:
        await self._reading.teacher.look_back()
        await self._following.run()

    async def _show_next_move(self) -> None:
        step = self.history.steps[self.moment.moves]
        self._prompting.close()
        if begins_turn := step.move == ROLL and step.seat is not None:
            people = self.people
            people_are_out = people and all(map(self.history.game.is_out, people))
            if not (self.table.seats_with_a_person or people_are_out):
                self._playback.relax()  # with no prompt ahead, a skip lasts one turn, unless our people are out
            if not people:
                self.viewed = step.seat
        if self._playback.behind > _FAR_BEHIND:
            self._playback.step()
        else:
            await self._before_move(begins_turn=begins_turn)
            await self._playback.play()

    def _show_beat(self, scene: Scene) -> None:
        self._following.drawn()
        self._show_frame(replace(scene, foot=pace_note(self._frontend.settings.pace)))

    async def _stage(self, cue: Cue, scene: Scene, beat_seconds: float) -> bool:
        """With other people at the table, play goes on behind it, so that it uses up nobody's time."""
        if len(self.table.viewers) == 1 and self.people == self.history.setup.people:
            return await super()._stage(cue, scene, beat_seconds)
        self._tasks.create_task(self._perform(self._set_stage(cue, beat_seconds)))
        return False

    async def _perform(self, staging: "Staging") -> None:
        await super()._perform(staging)
        self._deaf_until = self._frontend.clock.now() + GUARD_SECONDS
        self.publish()

    def _is_deaf(self) -> bool:
        return bool(self._staging and self._staging.stage) or self._frontend.clock.now() < self._deaf_until

    def _comment_on(self, cue: Cue) -> Line:
        return remark_on(self.narrator, cue.beat.big, cue.move) if cue.beat.big and self.hears_remarks else ()

    def _waits_for_key(self, cue: Cue) -> bool:
        return self._reading.stops_for(cue, on_screen=self._following.watching)

    async def _hold(self, scene: Scene) -> None:
        await self._reading.hold(scene)

    async def _before_move(self, *, begins_turn: bool) -> None:
        await self._reading.before_move(begins_turn=begins_turn)

    def _review_reading(self) -> None:
        self._reading.review()

    def _show_held(self, scene: Scene) -> None:
        self._following.drawn()
        self._scene = scene
        self.publish()

    async def _stop_for(self, sheet: Sheet) -> None:
        """People who roll for themselves read it in their own time."""
        waits = any(map(self.table.rolls_by_hand, self.people))
        seconds = None if waits else _SHEET_BEATS * BEAT_SECONDS[self._frontend.settings.pace]
        if seconds == 0:
            return
        self.table.report(self._viewer, self.moment.moves, watching=not waits)  # the others need not wait for a reader
        await self._show_sheet(sheet, seconds)

    def _come_to_rest(self) -> None:
        table, over = self.table, self.moment.game.over
        if table.prompt or table.paused:
            self._playback.relax()
        prompt = table.prompt if self._in_play and table.prompt and table.prompt.seat in self._viewer.seats else None
        if prompt is None:
            self._prompting.offer(other_question(self.narrator, self.moment, self.venue))
        elif prompt != self._prompting.prompt:
            self.dismiss()
            self._ask(prompt)
        if over:
            self._reading.put_lesson_away()
        self._show_prompt()
        if over and not (self._results_shown or table.trouble):
            self._results_shown = True
            self.dismiss()
            self._reading.teacher.finish()
            self.on_request("results")

    # Prompts

    def _ask(self, prompt: Prompt) -> None:
        game, self.viewed = self.moment.game, prompt.seat
        coached = self.venue.hints and game.to_move is not None and len(game.choices) > 1
        question = with_always(own_question(self.narrator, self.moment, prompt.seat), self.history.setup, game)
        self._prompting.ask(prompt, question, game if coached else None)
        self._notes.at_prompt(prompt.seat, game, shared=len(self.people) > 1)
        self._teach_at_prompt(question)
        if self._frontend.settings.bell and self.venue.rings_for_turn():
            self.on_request("ring")

    def _teach_at_prompt(self, question: Question) -> None:
        scene = question.scene
        taken = self._notes.told or scene.whole or any(choice.note for choice in scene.choices)
        self._reading.at_prompt(self.moment.game, has_room=not taken)

    def _show_prompt(self) -> None:
        if choosing := self._prompting.choosing:
            self._show(choosing.scene)

    def _rephrased(self) -> None:
        self._notes.told = ()
        self._show_prompt()

    def _request(self, name: str) -> None:
        self.on_request(name)

    def _answer(self, prompt: Prompt, move: str) -> None:
        order = None
        if move == FROM_NOW_ON and (offered := order_on_offer(self.history.setup, self.moment.game)):
            order, move = offered
        if not self.table.answer(self._viewer, prompt.number, move):
            return
        self._notes.told, self._comment, self._following.at_rest = (), ((), 0), False
        self._prompting.close()
        self._reading.put_lesson_away()
        self.venue.answered()
        if order:
            self._notes.told = give_order(self.venue, prompt.seat, order)

    async def _change_pace(self, faster: int) -> None:
        before = self._frontend.settings.pace
        pace = shifted(before, faster)
        with suppress(PaytableError):  # the change holds for now, even if it cannot be remembered
            await self._frontend.change_settings(pace=pace)
        if self._scene.foot == pace_note(before):
            self._show_beat(self._scene)
        else:
            self.tell(f"The pace is now {pace}.")

    async def _stop_lessons(self) -> None:
        with suppress(PaytableError):
            await self._frontend.change_settings(lessons=False)
        self.tell("Lessons are off. Settings can start them again.")

    # What it adds to a picture

    def _status(self) -> Line:
        return self.venue.status()

    def _seat_note(self, seat: int) -> Line:
        return self.venue.seat_note(seat) or super()._seat_note(seat)

    def _aside(self) -> Aside:
        reading = self._reading
        if (lesson := reading.lesson) and self._selected is None and (reading.holding or not self._note()):
            return Aside(lesson, whole=True)
        return super()._aside()

    def _note(self) -> Line:
        scene = self._scene
        about_choice = () if scene.highlighted is None else scene.choices[scene.highlighted].note
        return self._notes.told or about_choice

    def _reminder(self) -> Line:
        if (reminder := self.venue.reminder(self.moment.moves)) or not self._prompting.prompt:
            return reminder
        return self._notes.last_month(self.moment.game, len(self.people))

    def _remarks(self) -> dict[int, tuple[Line, ...]]:
        return self._notes.remarks()
