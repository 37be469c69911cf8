"""The lobby as a menu: the most pressing tables, and then everything else."""

from collections.abc import Awaitable, Callable
from functools import partial

from paytable.core.errors import PaytableError
from paytable.core.text.words import count
from paytable.saves.table_summary import TableSummary
from paytable.server.plain.account import AccountMenu
from paytable.server.plain.new_table import new_table
from paytable.server.plain.news import news_of_tables
from paytable.server.plain.table import PlainTable
from paytable.server.plain.visit import Visit
from paytable.server.plain.wording import about_table, headline
from paytable.server.tables.room import Room
from paytable.server.tables.rounds import first_stop
from paytable.server.tables.wording import in_lobby_order
from paytable.tui.plain.fame import hall_of_fame, where_you_stand
from paytable.tui.plain.menus import Option, Word, choose
from paytable.tui.plain.practice import run_practice
from paytable.tui.plain.rules import how_to_play
from paytable.tui.plain.settings import change_settings
from paytable.tui.plain.talk import Quit

Step = Callable[[], Awaitable[Room | None]]
"""Gives the table that it leads to, if any. Raises PaytableError."""

_FIRST_TABLES = 4


class _Chosen(Exception):
    """By a word, in place of one of the menu's options."""

    def __init__(self, step: Step) -> None:
        self.step = step


class PlainLobby:
    def __init__(self, visit: Visit) -> None:
        self._visit = visit
        self._talk = visit.talk
        self._player = visit.player
        self._words = [
            Word(("next", "f"), "go to the next table that waits for you", partial(_take, visit.next_table)),
            Word(("tables", "t"), "hear all the tables, as they are now", partial(_take, self._all_tables)),
            Word(("who", "w"), "who is online", visit.say_who_is_online),
            Word(("rules", "r"), "how to play", lambda _: how_to_play(visit.talk)),
        ]

    async def run(self) -> None:
        """Ends only by raising EOFError."""
        if table := first_stop(self._player):
            await self._follow(partial(self._player.lobby.open, table.id))
        while True:
            await self._follow(await self._ask())

    async def _follow(self, step: Step) -> None:
        try:
            room, just_made = await step(), step == self._new_table
            while room:
                room, just_made = await PlainTable(self._visit, room, just_made=just_made).run(), False
        except PaytableError as error:
            self._talk.refuse(error)

    async def _ask(self) -> Step:
        fame = self._player.lobby.storage.fame
        standing = await where_you_stand(fame, str(self._player.id))
        tables, online = self._tables(), len(self._player.lobby.presence.online)
        options = [self._option(table) for table in tables[:_FIRST_TABLES]]
        if len(tables) > _FIRST_TABLES:
            options.append(Option(f"All {len(tables)} tables", self._all_tables))
        options += [
            Option("New table", self._new_table),
            Option("Join by a table's code", self._join),
            Option("Hall of fame", partial(hall_of_fame, self._talk, fame), standing),
            Option("Account", AccountMenu(self._visit).run, "notices, holiday, keys and password"),
            Option("Settings", partial(change_settings, self._talk, self._visit.preferences)),
            Option("Practice", partial(run_practice, self._talk, self._visit.preferences)),
            Option("Quit", _quit),
        ]
        title = (
            f"Lobby. {count(len(tables), 'table') if tables else 'No tables yet'}, {count(online, 'player')} online."
        )
        try:
            with news_of_tables(self._visit):
                return await choose(self._talk, title, options, words=self._words)
        except _Chosen as chosen:
            return chosen.step

    def _tables(self) -> list[TableSummary]:
        return in_lobby_order(self._player.tables(), self._player.id)

    def _option(self, table: TableSummary) -> Option[Step]:
        player = self._player
        return Option(headline(table, player.id), partial(player.lobby.open, table.id), about_table(table, player))

    async def _all_tables(self) -> Room | None:
        if not (options := [self._option(table) for table in self._tables()]):
            return None
        step: Step = await choose(self._talk, "Tables", [*options, Option("Back", _stay)], default=len(options))
        return await step()

    async def _new_table(self) -> Room | None:
        return await new_table(self._visit)

    async def _join(self) -> Room | None:
        code = await self._talk.ask("The table's code (Enter to go back)")
        return await self._player.unlock(code) if code else None


async def _take(step: Step, _rest: str) -> None:
    raise _Chosen(step)


async def _stay() -> None:
    return None


async def _quit() -> None:
    raise Quit
