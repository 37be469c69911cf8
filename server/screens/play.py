"""A game at one of the server's tables."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import replace

from textual.widget import Widget

from paytable.core.errors import PaytableError
from paytable.core.table.viewer import Prompt
from paytable.core.text.words import duration
from paytable.saves.hosted import ChatLine
from paytable.server.player import Player
from paytable.server.room import Room
from paytable.server.screens.chat import ChatField, spoken
from paytable.server.screens.room import RoomPage, leave_closed_table
from paytable.tui.old.ink import HIGHLIGHT, Line, Part, joined, line, say
from paytable.tui.old.scene import Remark, Scene
from paytable.tui.old.screens.dialog import trouble
from paytable.tui.old.screens.page import Command
from paytable.tui.screens.play import PlayPage

_SECONDS_COUNTED = 100
_HURRY_SECONDS = 10


class RemotePlay(PlayPage):
    LEAVE = "Lobby"
    CAN_BE_AWAY = True

    def __init__(self, player: Player, room: Room) -> None:
        super().__init__(room.table, room.seats_of(player.id))
        self.hints = room.hosting.hints
        self._player = player
        self._room = room
        self._chat = ChatField(room, player.id, self.tell)
        self._heard: ChatLine | None = None
        self._said: list[Remark] = []
        self._unread: Remark | None = None
        self._answered_at = len(room.history.steps)
        self._hear_chat()

    def content(self) -> Iterable[Widget]:
        yield from (*super().content(), self._chat)

    def on_mount(self) -> None:
        self._room.listeners.add(self._room_changed)
        self._room.arrive(self._player.id, self.viewer)
        if self._room.hosting.timer:
            self.set_interval(1, self._tick)

    def on_unmount(self) -> None:
        self._room.listeners.discard(self._room_changed)
        self._room.depart(self.viewer)

    def on_screen_resume(self) -> None:
        self._room_changed()

    def status(self) -> Part:
        watching = f"{len(self._room.watchers)} watching  " if self._room.watchers else ""
        return line(self._countdown(), (watching, "muted"), super().status())

    def _tick(self) -> None:
        if self.app.screen is self:  # under a dialog, any change would send the whole screen
            self.draw_title()

    def _countdown(self) -> Line:
        if not self._room.absence.timing:
            return []
        seconds = self._room.absence.seconds_left
        left = f"{seconds} s" if seconds < _SECONDS_COUNTED else f"{math.ceil(seconds / 60)} min"
        return line((f" {left} left ", HIGHLIGHT if seconds <= _HURRY_SECONDS else "bold accent"), " ")

    def seat_mark(self, seat: int) -> Part:
        if seat in self.table.covered:
            return "(AI)", "muted"
        if self.history.setup.seats[seat].level:
            return super().seat_mark(seat)
        if seat in self._room.open_seats:
            return "open", "accent"
        return ("●", "gain") if seat in self.table.present else ("○ away", "muted")

    def remarks(self) -> Sequence[Remark]:
        return [*super().remarks(), *self._said]

    def aside(self) -> Line:
        """The log is short on a small screen, so a message stays under it until the player's next move."""
        scrolled_away = self._unread.text if self._unread and self._unread.at != self.frame.told[0] else []
        return super().aside() or self._rematch_news() or scrolled_away

    def table_commands(self) -> list[Command]:
        seats = Command(
            "k",
            "Table",
            lambda: self.open(RoomPage(self._player, self._room, None)),
            "its code, and who holds which seat",
        )
        return [Command("t", "Chat", self._chat.begin), *super().table_commands(), seats]

    def trouble_commands(self) -> list[Command]:
        return [Command("q", self.LEAVE, self.close)]  # the room tries again by itself

    def endgame_commands(self) -> list[Command]:
        rematch = [Command("r", "Rematch", self._rematch)] if self._room.belongs_to(self._player.id) else []
        return [*rematch, Command("t", "Chat", self._chat.begin)]

    def news(self) -> Line:
        chat = self._room.chat
        unheard = [spoken(chat[-1])] if chat and chat[-1] is not self._heard else []
        return joined(filter(None, [self._rematch_news(), *unheard]), "  ")

    def _rematch_news(self) -> Line:
        room = self._room
        again = room.hall.rooms.get(room.hosting.rematch or 0)
        if again is None or again.history.game.over or not room.belongs_to(self._player.id):
            return []
        return line((f"{again.creator_name} has begun a rematch. Press r to join.", "accent"))

    @property
    def may_pause(self) -> bool:
        return self._room.belongs_to(self._player.id)

    def waiting_scene(self, seat: int) -> Scene:
        room, name = self._room, self.cast.name(seat)
        if seat in room.seats_of(self._player.id):
            again = [Command("c", "Continue here", lambda: room.arrive(self._player.id, self.viewer))]
            return self.offer(
                self.cast.badge(seat), line("It is your turn, but you opened this table in another terminal."), again
            )
        if seat in room.open_seats:
            text = say(
                "Waiting for someone to take {}'s seat. The table's code is {}.", name, (room.hosting.code, "bold")
            )
        else:
            text = say("Waiting for {}{}.", name, "" if seat in self.table.present else ", who is away")
        if room.absence.timing:
            text += line(f" An AI decides after {duration(room.hosting.timer)}.")
        elif seat not in self.table.present and room.may_cover(self._player.id, seat):
            text += line(" If they are not coming back, press k to give the seat away.")
        mine = [self.history.setup.seats[each] for each in self.viewer.seats]
        scene = replace(super().waiting_scene(seat), text=text)
        if self.viewer.seats & self.table.covered.keys():
            mishap = "Your time ran out: press any key to take your seat back from the AI. "
        elif any(each.stand_in for each in mine):
            mishap = "An AI is playing your seat: press o to take it back. "
        else:
            return scene if seat in self.table.present else replace(scene, art=None)
        return replace(scene, text=line((mishap, "accent"), text), art=None)

    def your_turn(self) -> None:
        others = any(step.seat not in (None, *self.viewer.seats) for step in self.history.steps[self._answered_at :])
        if others and self.app.settings.bell:
            self.app.bell()

    def answer(self, prompt: Prompt, move: str) -> None:
        self._answered_at, self._unread = len(self.history.steps), None
        super().answer(prompt, move)

    def press(self, key: str) -> bool:
        if self.viewer.seats:
            self._room.stir(self._player.id)
        return self._chat.display or super().press(key)

    def _room_changed(self) -> None:
        self.call_later(self._show_room)

    def _show_room(self) -> None:
        if self._room.closed:
            leave_closed_table(self, self._room, self._player.id)
        elif self.results and self.results.is_active:
            self.results.show_news()
        elif self.is_active:
            if self._hear_chat():
                self._unread = self._said[-1]
                self.tell([])  # in place of the recap, which would hide it
            self.draw()

    def _hear_chat(self) -> bool:
        chat = list(self._room.chat)
        new = chat[next((n + 1 for n, said in enumerate(chat) if said is self._heard), 0) :]
        if new:
            self._heard = new[-1]
            # A slow viewer hears it now, not when the replay of earlier moves gets that far.
            self._said += [Remark(min(said.at, self.frame.told[0]), spoken(said)) for said in new]
            del self._said[: -len(chat)]
        return bool(new)

    async def _rematch(self) -> None:
        try:
            self.replace_with(RemotePlay(self._player, await self._player.hall.rematch(self._room, self._player.id)))
        except PaytableError as error:
            self.open(trouble("The rematch could not start", error))
