"""A table's seats as a menu: where people gather before a game, and sort out absences during one."""

from collections.abc import Sequence
from functools import partial

from paytable.core.engine.orders import ALWAYS, ASK, AWAY
from paytable.server.accounts import link_wording
from paytable.server.limits import Refused
from paytable.server.plain.asking import Action, Interruption, attempt, do_one
from paytable.server.plain.terms import change_terms
from paytable.server.plain.visit import Visit
from paytable.server.plain.wording import about_seat, typed
from paytable.server.tables import invitations, seat_changes, seating, wording
from paytable.server.tables.matters import Matter, matters_for
from paytable.server.tables.room import Room
from paytable.server.tables.seat_changes import GIVE_UP, SIT, SeatChange
from paytable.session.words.text import Line
from paytable.tui.plain.menus import Option, Word, choose, confirm
from paytable.tui.plain.speech import Said

_BEING_TOLD = "To be told when it is your turn, choose Account in the lobby, and then Notices."
_CLOSING = "It leaves the lobby, for every player. Only whoever runs the server can bring its game back."


class Seats:
    def __init__(self, visit: Visit, room: Room, *, just_made: bool) -> None:
        self._visit = visit
        self._talk = visit.talk
        self._room = room
        self._me = visit.player.id
        self._raised: set[Matter] = set()
        self._heard: list[str] = []
        self._options_heard: set[str] = set()
        self._asked: object = None
        self._asking = Interruption()
        self._was_seated = bool(room.seats_of(self._me)) and not just_made

    async def describe(self) -> None:
        self._heard = self._seats()
        self._options_heard.clear()
        self._talk.say(wording.description(self._room, self._me), *self._heard)

    def room_changed(self) -> None:
        """While its menu is open, say which seats have changed, and ask afresh if the choices have."""
        if self._asked is not None:
            self._tell_changes()
            if self._asked != self._question():
                self._asking.interrupt()

    def interrupt(self) -> None:
        self._asking.interrupt()

    async def ask(self, ways_out: Sequence[Option[Action]], words: Sequence[Word]) -> None:
        """Offer what can be done, and do one thing. It returns early if the table changes what is on offer."""
        self._tell_changes()
        first, rest = self._options()
        options = [*first, *ways_out[:-1], *rest, ways_out[-1]]
        default = len(first) if self._has_only_to_wait() else 0
        own = [
            Word(("start", "s"), "start the game, if you run the table", lambda _: self._start()),
            Word(("invite", "i"), "keep a seat for a player, if you run the table", self._invite),
            Word(("answer", "a"), "answer an invitation, or a request for a seat", lambda _: self.answer()),
        ]
        self._asking, self._asked = Interruption(), self._question()
        spared = [self._asking.sparing(word) for word in (*own, *words)]
        heard = self._options_heard
        try:
            menu = choose(self._talk, self._next_step(), options, default=default, words=spared, heard=heard)
            action = await self._asking.cuts_short(menu)
        finally:
            self._asked = None
        if action:
            await attempt(self._talk, action)

    async def raise_matters(self) -> None:
        """Each is raised once by itself."""
        while matter := next((each for each in matters_for(self._room, self._me) if each not in self._raised), None):
            await attempt(self._talk, partial(self._put, matter))

    async def answer(self) -> None:
        if not (matters := [matter for matter in matters_for(self._room, self._me) if matter.answers]):
            raise Refused("there is nothing here for you to answer")
        await self._put(matters[0])

    async def welcome_if_seated(self) -> bool:
        """Says whether they have just sat down: by choice, by accepting an invitation, or by the creator's yes."""
        room, seats = self._room, self._room.seats_of(self._me)
        is_new, self._was_seated = bool(seats) and not self._was_seated, bool(seats)
        if is_new and room.hosting.by_post:
            self._talk.say(_BEING_TOLD)
        elif is_new and room.setup.people - seats:
            options = [
                Option("Wait for me", ASK),
                Option("While I am away, roll for me up to a real choice", AWAY),
                Option("Always roll for me", ALWAYS),
            ]
            title = typed(f"You have a seat. {wording.how_long_others_wait(room)}")
            rolling = await choose(self._talk, title, options)
            await attempt(self._talk, partial(seating.set_rolling, room, self._me, seats, rolling))
        return is_new

    def _has_only_to_wait(self) -> bool:
        """Then Enter must not start without a guest, withdraw a request, or ask for a seat that was just given up."""
        hosting, me = self._room.hosting, self._me
        awaits_guests = hosting.creator == me and hosting.invitations and not hosting.started
        return bool(awaits_guests or hosting.has_asked(me) or (me in hosting.former and not hosting.is_invited(me)))

    def _seats(self) -> list[str]:
        return [about_seat(self._room, seat) for seat in range(len(self._room.setup.seats))]

    def _tell_changes(self) -> None:
        heard, self._heard = self._heard, self._seats()
        self._talk.say(*(seat for seat in self._heard if seat not in heard))

    def _next_step(self) -> Line:
        return typed(wording.next_step(self._room, self._me) or "The table")

    def _question(self) -> object:
        room, (first, rest) = self._room, self._options()
        step = None if room.hosting.started else self._next_step()  # a game's every move would change it
        return [each.label for each in (*first, *rest)], step, room.hosting.started, self._has_only_to_wait()

    def _options(self) -> tuple[list[Option[Action]], list[Option[Action]]]:
        """What the table is waiting for them to do, and the rest."""
        room, me, hosting = self._room, self._me, self._room.hosting
        is_mine, seats = hosting.creator == me, range(len(room.setup.seats))
        changes = {seat: found for seat in seats if (found := seat_changes.changes_to(room, me, seat))}
        has_links = self._visit.player.web_address
        first: list[Option[Action]] = []
        if any(matter.answers for matter in matters_for(room, me)):
            first.append(Option("Answer the request" if is_mine else "Answer the invitation", self.answer))
        elif not room.belongs_to(me):
            first += [self._way_to_sit(seat, changes[seat][0]) for seat in room.open_seats if seat in changes]
        if is_mine and not hosting.started:
            first.append(Option("Start the game", self._start))
        rest: list[tuple[object, Option[Action]]] = [
            (True, Option("Hear the seats again", self.describe)),
            (seat_changes.seats_to_offer(room, me), Option("Invite a player", self._invite)),
            (is_mine and room.open_seats and has_links, Option("Make an invitation link", self._make_link)),
            (room.seats_of(me) and changes, Option("Give up my seat", self._give_up)),
            (room.belongs_to(me) and changes.keys() - room.seats_of(me), Option("Change a seat", self._change_seat)),
            (is_mine, Option("Terms", partial(change_terms, self._talk, room, me), "name, timer and clock")),
            (is_mine, Option("Close the table", self._close)),
        ]
        return first, [option for offered, option in rest if offered]

    def _way_to_sit(self, seat: int, change: SeatChange) -> Option[Action]:
        which = f"seat {seat + 1}" + (f", {self._room.setup.seats[seat].name}" if self._room.hosting.started else "")
        label = {SIT: f"Sit in {which}", seat_changes.ASK: f"Ask for {which}"}.get(change, change.label)
        return Option(label, partial(self._make, change, seat))

    async def _put(self, matter: Matter) -> None:
        """Enter is harmless, in case it was meant for something else."""
        self._raised.add(matter)
        if not matter.answers:
            self._talk.say(typed(matter.text))
            return
        options: list[Option[Action]] = [Option(each.label, each.give) for each in matter.answers]
        options.append(Option("Decide later", _nothing))
        await (await choose(self._talk, matter.text, options, default=len(options) - 1))()

    async def _start(self) -> None:
        room = self._room
        if room.hosting.started:
            raise Refused("the game has started already")
        missing = wording.who_is_missing(room) if room.hosting.creator == self._me else ""
        by_default = not room.hosting.invitations
        if not missing or await confirm(self._talk, f"{missing} Start, with an AI in each?", default=by_default):
            await seating.start(room, self._me)

    async def _invite(self, name: str = "") -> None:
        room = self._room
        if not (seats := seat_changes.seats_to_offer(room, self._me)):
            raise Refused("only whoever runs the table can invite, and only to an open seat or an AI's")
        seat = seats[0] if room.open_seats else await self._which(seats)
        if seat is not None and (name := name or await self._talk.ask(wording.whom_to_invite(room, seat).rstrip(":"))):
            await invitations.invite(room, self._me, seat, name)

    async def _make_link(self) -> None:
        link = await self._visit.player.links.invitation(self._visit.player.account, self._room)
        self._talk.say("Here is the link.", Said(link), link_wording.INVITATION)

    async def _give_up(self) -> None:
        if (seat := await self._which(sorted(self._room.seats_of(self._me)))) is not None:
            await self._make(GIVE_UP, seat)

    async def _change_seat(self) -> None:
        room, me = self._room, self._me
        seats = [seat for seat in range(len(room.setup.seats)) if seat_changes.changes_to(room, me, seat)]
        if (seat := await self._which([seat for seat in seats if seat not in room.seats_of(me)])) is None:
            return
        changes = seat_changes.changes_to(room, me, seat)
        options: list[Option[Action]] = [Option(each.label, partial(self._make, each, seat)) for each in changes]
        await do_one(self._talk, about_seat(room, seat), options)

    async def _which(self, seats: Sequence[int]) -> int | None:
        if len(seats) < 2:
            return next(iter(seats), None)
        options: list[Option[int | None]] = [Option(about_seat(self._room, seat), seat) for seat in seats]
        return await choose(self._talk, "Which seat?", [*options, Option("Back", None)], default=len(seats))

    async def _make(self, change: SeatChange, seat: int) -> None:
        room = self._room
        if change is GIVE_UP:
            self._talk.say(seat_changes.giving_up_means(room, self._me))
            if not await confirm(self._talk, f"Give up {room.setup.seats[seat].name}'s seat?"):
                return
        await change.make(room, self._me, seat)

    async def _close(self) -> None:
        self._talk.say(_CLOSING)
        if await confirm(self._talk, "Close this table?"):
            await seating.close(self._room, self._me)


async def _nothing() -> None:
    pass
