"""What playing a game and replaying one have in common: a position on show, and looking around it."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from msgspec.structs import replace

from paytable.core.records.history import History
from paytable.session.frontend import Frontend
from paytable.session.games import narrator_for
from paytable.session.narrator import Moment, Narrator
from paytable.session.picture import Aside, Board, Heading, Picture, Sidebar, standing
from paytable.session.play.playback import Playback
from paytable.session.scene import Cue, Scene
from paytable.session.story import Story
from paytable.session.words.levels import level_note
from paytable.session.words.pages import Sheet
from paytable.session.words.text import Line

if TYPE_CHECKING:
    from paytable.session.play.staging import Staging

_COMMENT_MOVES = 8  # about two turns


class Session:
    """One viewer. Its public methods are commands, and each that changes what is on show ends by publishing."""

    def __init__(self, history: History, frontend: Frontend) -> None:
        self.history = history
        self.on_picture: Callable[[Picture], None] = lambda _picture: None
        self.viewed = 0
        """The seat whose panels are shown."""
        self._frontend = frontend
        self._playback = Playback(narrator_for(history, ascii_only=frontend.ascii_only), frontend, self)
        self._scene = Scene()
        self._sheet: Sheet | None = None
        self._selected: int | None = None
        self._exploring = False
        self._aside_since: tuple[Line, int] = ((), 0)
        self._comment: tuple[Line, int] = ((), 0)  # and the move that it is about
        self._staging: Staging | None = None
        self._published: Picture | None = None
        self._drawn_from: tuple[object, ...] = ()
        self._latest_sidebar: tuple[object, Sidebar] | None = None

    @property
    def narrator(self) -> Narrator:
        return self._playback.narrator

    @property
    def moment(self) -> Moment:
        """The point on show, which may be some moves behind the table."""
        return self._playback.moment

    @property
    def picture(self) -> Picture:
        narrator, moment = self.narrator, self.moment
        return Picture(
            Heading(narrator.title(), narrator.progress(moment.game), self._status()),
            self._board(),
            self._sidebar(),
            Story(*self._playback.logged, narrator, self.history.setup, self._remarks()),
            self._aside(),
            self._scene,
            self._sheet,
            self._exploring,
            self._staging.stage if self._staging else None,
            self._playback.flight,
        )

    @property
    def whole_story(self) -> Story:
        """With the beat on show, which the picture's leaves to the prompt."""
        return Story(self.moment.moves, self.moment.events, self.narrator, self.history.setup, self._remarks())

    def publish(self) -> None:
        if self.narrator.ascii_only != self._frontend.ascii_only:
            self._playback.narrator = narrator_for(self.history, ascii_only=self._frontend.ascii_only)
        playback, self._published = self._playback, self.picture
        self._drawn_from = playback.moment, playback.acting, playback.logged, playback.counted, self.viewed
        self.on_picture(self._published)

    def dismiss(self) -> None:
        """Cut a big moment short."""
        if self._staging:
            self._staging.end()

    def look_at(self, seat: int) -> None:
        """Show a seat's panels. Numbers go round the table."""
        self.viewed = seat % len(self.history.setup.seats)
        self.publish()

    def point_at(self, space: int | None) -> None:
        """Have a space explained, or none."""
        if space != self._selected and (space is not None or not self._exploring):
            self._selected = space
            self.publish()

    def explore(self) -> None:
        """Select a space, for `move_over_board` to go on from."""
        grid, here = self.narrator.grid(), self.narrator.space_of(self.moment.game, self.moment.game.turn)
        self._exploring, self._selected = True, here if here in grid else min(grid)
        self.publish()

    def move_over_board(self, across: int, down: int) -> None:
        grid = self.narrator.grid()
        x, y = grid.get(self._selected or 0, (-1, -1))
        self.point_at(next((space for space in grid if grid[space] == (x + across, y + down)), self._selected))

    def stop_exploring(self) -> None:
        self._exploring = False
        self.point_at(None)

    def _show(self, scene: Scene) -> None:
        self._playback.log_all()
        self._scene = scene
        self.publish()

    def _show_frame(self, scene: Scene) -> None:
        """Most frames only move a die, a pawn or some coins, and leave the rest of the picture as it was."""
        playback, last = self._playback, self._published
        self._scene = scene
        now = playback.moment, playback.acting, playback.logged, playback.counted, self.viewed
        if last is None or last.stage or last.sheet or self._sheet or now != self._drawn_from:
            self.publish()
        else:
            self._published = replace(last, board=self._board(), scene=scene, flight=playback.flight)
            self.on_picture(self._published)

    async def _show_sheet(self, sheet: Sheet, seconds: float | None) -> None:
        """Until the time is up, if there is one, or a key. A skip ends here, and the key does not begin another."""
        self._playback.relax()
        self._sheet = sheet
        self._show_beat(Scene())
        await self._playback.wait(seconds)
        self._sheet = None
        self._playback.relax()

    def _set_stage(self, cue: Cue, beat_seconds: float) -> "Staging":
        from paytable.session.play.staging import Staging

        self.dismiss()
        comment = self._comment[0] if self._comment[1] == cue.move else ()
        self._staging = Staging(self.narrator, cue, comment, beat_seconds, motion=self._frontend.settings.motion)
        self._drawn_from = ()
        return self._staging

    async def _perform(self, staging: "Staging") -> None:
        def show() -> None:
            if self._published and self._staging is staging:
                self._published = replace(self._published, stage=staging.stage)
                self.on_picture(self._published)

        await staging.perform(self._frontend.clock, show)

    def _cue(self, cue: Cue) -> bool:
        """Play has come to a beat, even if it is too fast to show it. Says whether the beat waits for a key."""
        if comment := self._comment_on(cue):
            self._comment = comment, cue.move
        return self._waits_for_key(cue)

    def _recent_comment(self) -> Line:
        comment, move = self._comment
        return comment if 0 <= self.moment.moves - move <= _COMMENT_MOVES else ()

    # What a kind of session adds

    def _comment_on(self, cue: Cue) -> Line:
        """Something to say under the log, beside a beat and for a little while after it."""
        return ()

    def _waits_for_key(self, cue: Cue) -> bool:
        return False

    async def _hold(self, scene: Scene) -> None:
        """Show a beat that waits for a key."""

    def _show_beat(self, scene: Scene) -> None:
        self._show_frame(scene)

    async def _stage(self, cue: Cue, scene: Scene, beat_seconds: float) -> bool:
        """Show a big moment. Says whether that has taken its beat's time."""
        staging = self._set_stage(cue, beat_seconds)
        self._show_beat(scene)
        await self._perform(staging)
        return True

    async def _stop_for(self, sheet: Sheet) -> None:
        """Play has come to some figures, such as a month's statement."""

    def _status(self) -> Line:
        return ()

    def _remarks(self) -> dict[int, tuple[Line, ...]]:
        return {}

    def _note(self) -> Line:
        """Something to say under the log, when no space is being explained."""
        return ()

    def _reminder(self) -> Line:
        """Something older to say there, when there is no note."""
        return ()

    def _seat_note(self, seat: int) -> Line:
        setup = self.history.setup
        player = setup.seats[seat]
        if setup.former_names and setup.name_at(seat, self.moment.moves) != player.name:
            return ()  # that was someone else
        return level_note(player)

    # The parts of a picture

    def _board(self) -> Board:
        narrator, playback, game, scene = self.narrator, self._playback, self.moment.game, self._scene
        spaces = [narrator.space_of(game, seat) for seat in range(len(self.history.setup.seats))]
        pawns, passing = narrator.name.at(playback.moment.moves).pawns(), None
        if playback.walking is not None and playback.acting is not None:
            spaces[playback.acting], passing = playback.walking, pawns[playback.acting]
        return Board(
            narrator.board(game),
            tuple(zip(spaces, pawns, strict=True)),
            tuple([(choice.space, choice.key) for choice in scene.choices if choice.space is not None]),
            None if scene.highlighted is None else scene.choices[scene.highlighted].space,
            self._selected,
            scene.prospects,
            passing or (),
        )

    def _sidebar(self) -> Sidebar:
        narrator, moment, playback = self.narrator, self.moment, self._playback
        game, acting, changes = moment.game, playback.acting, playback.changes
        if acting is None:
            acting = game.turn if game.awaited is None else game.awaited
        notes = [self._seat_note(seat) for seat in range(len(changes))]
        scores, panels = playback.counted or playback.scores, narrator.panels(moment, self.viewed)
        names = narrator.name.at(moment.moves)
        # Most frames only move a die or a pawn, and leave all of this as it was.
        inputs = (
            narrator,
            scores,
            game.over,
            panels,
            self.viewed,
            acting,
            notes,
            changes.copy(),
            playback.holdings,
            playback.bought,
            names.seats,
        )
        if self._latest_sidebar is None or self._latest_sidebar[0] != inputs:
            name, winners = names.with_pawn, game.winners()
            holdings = (not game.over and playback.holdings) or [0] * len(scores)
            standings = tuple(
                [
                    standing(
                        narrator.money,
                        name(seat),
                        notes[seat],
                        (score, changes[seat], holdings[seat]),
                        bought=seat in playback.bought,
                        acting=seat == acting and not game.over,
                        won=seat in winners,
                    )
                    for seat, score in enumerate(scores)
                ]
            )
            self._latest_sidebar = inputs, Sidebar(narrator.score_title, standings, panels, self.viewed)
        return self._latest_sidebar[1]

    def _aside(self) -> Aside:
        if self._selected is not None:
            return Aside(self.narrator.explain(self.moment.game, self._selected))
        if (note := self._note() or self._recent_comment()) != self._aside_since[0]:
            self._aside_since = note, self.moment.moves
        return Aside(note, self._aside_since[1] == self.moment.moves) if note else Aside(self._reminder(), fresh=False)
