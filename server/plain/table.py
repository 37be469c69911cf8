"""A player's stay at one table: its seats until the game starts, and then the game."""

import asyncio
from functools import partial

from paytable.core.text.words import count, duration
from paytable.server.plain import wording
from paytable.server.plain.asking import Action
from paytable.server.plain.chat import Chat
from paytable.server.plain.news import news_of_tables, news_of_turns
from paytable.server.plain.seats import Seats
from paytable.server.plain.venue import PlainVenue
from paytable.server.plain.visit import Visit
from paytable.server.tables import nudges
from paytable.server.tables.room import Room
from paytable.server.tables.waiting import wait_in_words
from paytable.session.play.length import months_of, outcome_in_words
from paytable.session.words.text import Line
from paytable.tui.plain.game import PlainGame
from paytable.tui.plain.menus import Option, Word

_WARNING_SECONDS = 15


class PlainTable:
    def __init__(self, visit: Visit, room: Room, *, just_made: bool) -> None:
        self._visit = visit
        self._talk = visit.talk
        self._room = room
        self._me = visit.player.id
        self._chat = Chat(visit.talk, room, self._me)
        self._seats = Seats(visit, room, just_made=just_made)
        self._game: PlainGame | None = None
        self._venue: PlainVenue | None = None
        self._pending: Line = ()
        self._at_seats = False
        self._leaving = False
        self._onward: Room | None = None
        self._proposal = room.hosting.proposal
        self._news = room.hosting.news
        self._words = [
            *self._chat.words,
            Word(("next", "f"), "go to the next table that waits for you", self._next_table),
            Word(("who", "w"), "who is online", visit.say_who_is_online),
            Word(("lobby", "leave"), "go to the lobby; your seat stays yours", self._to_lobby),
        ]

    async def run(self) -> Room | None:
        """Returns the table to go on to, or None for the lobby."""
        room, me, console = self._room, self._me, self._visit.console
        room.listeners.add(self._room_changed)
        console.at_table(room.id)
        try:
            with news_of_tables(self._visit, room.id):
                self._talk.say(f'At the table "{room.title}".')
                could_sit = room.hosting.is_invited(me) or (room.open_seats and not room.belongs_to(me))
                if could_sit or not room.hosting.started:
                    await self._gather()
                if not (self._leaving or room.closed):
                    await self._play()
        finally:
            room.listeners.discard(self._room_changed)
            console.at_table(None)
        if room.closed:
            self._talk.say(wording.closed(room, me))
        return self._onward

    # The seats

    async def _gather(self) -> None:
        """Until the game starts, they sit down at one that has, or they choose to go."""
        room, seats, was_started = self._room, self._seats, self._room.hosting.started
        was_invited, self._at_seats = room.hosting.is_invited(self._me), True
        await seats.describe()
        self._chat.hear()
        while self._at_seats and not (self._leaving or room.closed):
            await seats.raise_matters()
            if was_invited and not room.hosting.concerns(self._me):
                self._talk.say("You have declined.")
                self._leave()
            elif (await seats.welcome_if_seated() and was_started) or room.hosting.started != was_started:
                break
            elif not (room.closed or self._leaving):
                await self._ask_at_seats()
        if room.hosting.started != was_started:
            self._talk.say("The game has started.")

    async def _look_at_seats(self, _rest: str = "") -> None:
        self._at_seats = True
        await self._seats.describe()
        with news_of_turns(self._visit, self._room.id):
            while self._at_seats and not (self._leaving or self._room.closed):
                await self._ask_at_seats()
                await self._seats.welcome_if_seated()

    async def _ask_at_seats(self) -> None:
        to_game: Option[Action] = Option("Back to the game" if self._game else "Watch the game", self._leave_seats)
        lobby: Option[Action] = Option("Lobby", self._to_lobby)
        await self._seats.ask([to_game, lobby] if self._room.hosting.started else [lobby], self._words)

    async def _leave_seats(self) -> None:
        self._at_seats = False

    # The game

    async def _play(self) -> None:
        room, me, visit = self._room, self._me, self._visit
        venue = PlainVenue(room, me)
        words = [
            *self._words,
            Word(("table", "k"), "the table's seats, terms and code", self._look_at_seats),
            Word(("nudge", "n"), "remind whoever the table is waiting for", self._nudge),
            Word(("time",), "how long the table has waited, and will wait", self._tell_time),
        ]
        actions: dict[str, Action] = {
            "chat": self._chat.send,
            "nudge": self._nudge,
            "next_table": self._next_table,
            "rematch": self._rematch,
            "take_over": partial(self._take_over, venue),
        }
        reclaim = partial(room.reclaim_seats, me)
        self._game = PlainGame(
            self._talk, venue, visit.preferences, words=words, actions=actions, on_line=reclaim, piped=visit.piped
        )
        self._venue = venue
        timer = visit.player.lobby.tasks.start(self._warn_of_timer())
        try:
            room.arrive(me, venue.viewer)
            is_new = self._has_company and not self._talk.knows_the_words
            self._talk.say(self._about_time(), "To chat, type say and your message." if is_new else "")
            await self._seats.raise_matters()
            if not (self._leaving or room.closed):
                await self._game.run()
        finally:
            timer.cancel()
            self._game = self._venue = None
            room.depart(venue.viewer)

    @property
    def _has_company(self) -> bool:
        room = self._room
        return room.may_talk(self._me) and bool(set(room.hosting.players) - {self._me}) and not room.history.game.over

    def _about_time(self) -> str:
        hosting = self._room.hosting
        if self._room.history.game.over or not self._room.seats_of(self._me):
            return ""
        if hosting.timer and not hosting.by_post:
            return f"You have {duration(hosting.timer)} for each decision; then an AI stands in."
        return f"You have {count(hosting.clock_days, 'day')} for each sitting." if hosting.clock_days else ""

    async def _tell_time(self, _rest: str) -> None:
        room = self._room
        waiting = wait_in_words(room.summary(), room.services.clock)
        left = f"{count(room.absence.seconds_left, 'second')} left." if room.absence.timing else ""
        self._talk.say(f"The table is {waiting}. {left}" if waiting else "The table is not waiting for anyone.")

    async def _warn_of_timer(self) -> None:
        """Nothing counts down in lines, so there is one warning for each decision."""
        room, warned = self._room, None
        while True:
            prompt, left = room.table.prompt, room.absence.seconds_left
            is_mine = room.absence.timing and prompt and prompt.seat in room.seats_of(self._me)
            if is_mine and prompt != warned and left <= _WARNING_SECONDS:
                warned = prompt
                self._talk.say(f"{count(left, 'second')} left to decide.")
            await asyncio.sleep(1 if room.hosting.timer else _WARNING_SECONDS)

    async def _nudge(self, _rest: str = "") -> None:
        self._talk.say(f"You have nudged {await nudges.nudge(self._room, self._me)}.")

    async def _take_over(self, venue: PlainVenue) -> None:
        self._room.arrive(self._me, venue.viewer)

    # Leaving

    async def _rematch(self, _rest: str = "") -> None:
        venue, self._venue = self._venue, None  # their own rematch is no news to them
        try:
            self._leave(await self._visit.player.lobby.rematch(self._room, self._me))
        finally:
            self._venue = venue

    async def _next_table(self, _rest: str = "") -> None:
        self._leave(await self._visit.next_table(self._room.id))

    async def _to_lobby(self, _rest: str = "") -> None:
        self._leave()

    def _leave(self, onward: Room | None = None) -> None:
        self._leaving, self._onward = True, onward
        self._seats.interrupt()
        if self._game:
            self._game.finish("leave")

    # News

    def _room_changed(self) -> None:
        room = self._room
        if room.closed:
            self._leave()
            return
        self._chat.hear()
        self._seats.room_changed()
        was, self._news = self._news, room.hosting.news
        if self._game and self._venue:
            told, self._pending = self._pending, self._venue.news()
            if self._pending != told:
                self._talk.say(self._pending)
            if self._news != was and room.hosting.creator == self._me:
                self._talk.say(self._news)
            proposal, self._proposal = self._proposal, room.hosting.proposal
            is_played = proposal and months_of(room.history.game) == max(proposal.months, room.history.game.chapter)
            if proposal and not (self._proposal or is_played):  # one that is agreed is a move, and is told as one
                self._talk.say(outcome_in_words(room.history.game, proposal.months))
            self._game.session.refresh()
