"""What `paytable --plain` starts: home, and the games that it leads to."""

import asyncio
import sys
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

from msgspec.structs import replace

from paytable.core.errors import PaytableError
from paytable.core.records.history import History
from paytable.core.records.setup import HUMAN
from paytable.core.table.store import OpenElsewhere, StoreError
from paytable.saves.editions import available_editions
from paytable.saves.fame import Fame
from paytable.saves.library import Library
from paytable.saves.paths import settings_path
from paytable.saves.settings import load_settings, save_settings
from paytable.session.frontend import Clock
from paytable.session.games import narrator_for
from paytable.session.play.local import LocalGame
from paytable.session.practice.store import LocalPracticeStore
from paytable.session.setting_up import FIRST_SETUP, in_playing_order, setup_of
from paytable.session.words.names import AI_PLAYERS
from paytable.tui.plain.console import Console
from paytable.tui.plain.fame import hall_of_fame, where_you_stand
from paytable.tui.plain.game import PlainGame
from paytable.tui.plain.local.console import StandardConsole
from paytable.tui.plain.local.mishaps import export, report
from paytable.tui.plain.local.saved_games import browse, described
from paytable.tui.plain.looking_back import read_replay
from paytable.tui.plain.menus import Option, choose
from paytable.tui.plain.practice import run_practice
from paytable.tui.plain.rules import how_to_play
from paytable.tui.plain.setting_up import set_up
from paytable.tui.plain.settings import change_settings
from paytable.tui.plain.talk import Quit, Talk

T = TypeVar("T")
Step = Callable[[], Awaitable[object]]

_PLAYERS = {HUMAN: "Person", **AI_PLAYERS}
_BAD_EDITION = "An edition of yours cannot be played. The command paytable edition list says why."
_FAILURES = 3  # in a row, after which Enter at home quits, as a pipe of empty lines would otherwise go round for ever


def run_plain(library: Library, first: int | History | None = None) -> None:
    """On standard input and output. `first` is the ID of a game to play, or a game to replay."""
    if sys.stdout is None:
        raise PaytableError("cannot write the output: it is closed")
    app = PlainApp(library, StandardConsole(sys.stdin, sys.stdout), piped=not (sys.stdin and sys.stdin.isatty()))
    with suppress(KeyboardInterrupt):
        asyncio.run(app.run(first))


class PlainApp:
    ascii_only = False

    def __init__(self, library: Library, console: Console, *, piped: bool = True) -> None:
        self.clock = Clock()
        self.settings, notice = load_settings(settings_path())
        self._library, self._talk = library, Talk(console)
        self._talk.say(notice or "")
        self._game: LocalGame | None = None
        self._fame = Fame(library.database)
        self._failures = 0
        self._piped = piped

    async def change_settings(self, **changes: Any) -> None:
        self.settings = replace(self.settings, **changes)
        await asyncio.to_thread(save_settings, settings_path(), self.settings)

    async def compute(self, work: Callable[..., T], *args: Any) -> T:
        return await asyncio.to_thread(work, *args)

    def practice_store(self) -> LocalPracticeStore:
        return LocalPracticeStore(self._library)

    async def run(self, first: int | History | None = None) -> None:
        """Until the player quits, the input ends or it is cancelled. Raises StoreError if `first` cannot be opened."""
        try:
            with suppress(EOFError):
                if isinstance(first, History):
                    await read_replay(self._talk, narrator_for(first))
                    self._talk.flush()
                    return
                if first is not None:
                    await self._resume(first)
                await self._home()
        except asyncio.CancelledError:
            self._say_goodbye()
            raise
        self._say_goodbye()

    def _say_goodbye(self) -> None:
        self._talk.drop_unheard()
        game = self._game
        self._own_up()
        if game and not game.table.history.game.over:
            saved = "" if game.table.trouble else "Your game is saved. "
            self._talk.say(f"{saved}To carry on, run: paytable resume {game.saved.id} --plain")
        else:
            self._talk.say("Goodbye.")
        self._talk.flush()

    def _own_up(self) -> None:
        trouble = self._game and self._game.table.trouble
        if trouble and not isinstance(trouble, OpenElsewhere):
            self._talk.say(f"The last move could not be saved: {trouble}.")

    async def _home(self) -> None:
        heard: set[str] = set()
        while True:
            try:
                options = await self._home_options()
                stuck = self._failures >= _FAILURES
                step = await choose(
                    self._talk, "Paytable", options, default=len(options) - 1 if stuck else 0, heard=heard
                )
                await step()
            except StoreError as error:
                self._failures += 1
                await report(self._talk, self._library, error)

    async def _home_options(self) -> list[Option[Step]]:
        talk, library = self._talk, self._library
        try:
            latest = await library.database.off_loop(library.latest_unfinished)
        except StoreError as error:
            latest = None
            if await report(talk, library, error):
                latest = await library.database.off_loop(library.latest_unfinished)
        carry_on = [Option[Step]("Continue", partial(self._resume, latest.id), described(latest))] if latest else []
        return [
            *carry_on,
            Option("New game", self._new_game),
            Option("Saved games", self._saved_games),
            Option("Hall of fame", partial(hall_of_fame, talk, self._fame), await where_you_stand(self._fame)),
            Option("How to play", partial(how_to_play, talk)),
            Option("Settings", partial(change_settings, talk, self)),
            Option("Practice", partial(run_practice, talk, self)),
            Option("Quit", _quit),
        ]

    async def _saved_games(self) -> None:
        if (game_id := await browse(self._talk, self._library, self)) is not None:
            await self._resume(game_id)

    async def _new_game(self) -> None:
        available = available_editions()
        self._talk.say(_BAD_EDITION if available.faults else "")
        filled = await set_up(
            self._talk,
            self.settings.last_setup or FIRST_SETUP,
            available,
            _PLAYERS,
            undo=True,
            check=lambda form, _: setup_of(form, form.seats, available),
        )
        if filled:
            form = filled[0]
            game = await LocalGame.begin(self._library, History(setup_of(form, in_playing_order(form), available)))
            with suppress(PaytableError):  # that the form will start afresh is not worth stopping for
                await self.change_settings(last_setup=form)
            await self._play(game)

    async def _resume(self, game_id: int) -> None:
        await self._play(await LocalGame.open(self._library, game_id))

    async def _play(self, first: LocalGame) -> None:
        """It, and any that follow from it: a rematch, or the same game opened afresh."""
        game: LocalGame | None = first
        while game:
            self._game, self._failures = game, 0
            try:
                following = await self._play_one(game)
            finally:
                game.saved.close()
            game = following
        self._own_up()
        self._game = None

    async def _play_one(self, game: LocalGame) -> LocalGame | None:
        following: list[LocalGame] = []

        async def go_on_with(opening: Callable[[], Awaitable[LocalGame]]) -> None:
            try:
                following.append(await opening())
            except StoreError as error:
                await report(self._talk, self._library, error)
            else:
                playing.finish("")

        async def recover() -> None:
            if game.table.trouble and await report(self._talk, self._library, game.table.trouble):
                await go_on_with(game.carry_over)

        actions: dict[str, Step] = {
            "rematch": partial(go_on_with, game.rematch),
            "take_over": partial(go_on_with, game.take_over),
            "recover": recover,
            "export": partial(export, self._talk, game.table.history, game.saved.id),
        }
        playing = PlainGame(self._talk, game, self, actions=actions, piped=self._piped)
        await playing.run()
        return following[0] if following else None


async def _quit() -> None:
    raise Quit
