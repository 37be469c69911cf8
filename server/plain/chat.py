"""A table's chat: said as it arrives, and sent with a word."""

from paytable.core.text.words import count
from paytable.saves.hosted import ChatLine
from paytable.server.limits import Refused
from paytable.server.plain.wording import message
from paytable.server.tables.room import Room
from paytable.session.chat import NOTHING_SAID, ONLY_PLAYERS_TALK
from paytable.tui.plain.menus import Word
from paytable.tui.plain.talk import Talk

_MOST_UNASKED = 4


class Chat:
    def __init__(self, talk: Talk, room: Room, account: int) -> None:
        self._talk = talk
        self._room = room
        self._account = account
        self._heard_until = 0.0
        self.words = [
            Word(("say", "t"), "talk to the table, as in: say hello", self.send),
            Word(("chat", "c"), "hear the chat, newest first", self._read_back),
        ]

    def hear(self) -> None:
        """Say what is new. Of a long backlog only the latest is said, and it all stays unread until it is asked for."""
        unread = self._room.unread_chat(self._account)
        new = [said for said in unread if (said.sent_at or 0) > self._heard_until]
        if not new:
            return
        self._heard_until = self._room.last_said_at
        if len(new) > _MOST_UNASKED:
            self._talk.say(f"{count(len(new), 'unread message')}; type chat to hear them all. The latest:")
        elif len(new) == len(unread):
            self._room.mark_chat_read(self._account)
        self._say(new[-_MOST_UNASKED:])

    async def send(self, text: str = "") -> None:
        if not self._room.may_talk(self._account):
            raise Refused(ONLY_PLAYERS_TALK.rstrip("."))
        if text := text or await self._talk.ask("Your message (Enter for none)"):
            self._room.say(self._account, text)
            self._talk.say("Sent.")

    async def _read_back(self, rest: str) -> None:
        if rest:  # "chat hello" can only mean one thing
            await self.send(rest)
        elif chat := self._room.chat_for(self._account):
            self._talk.say(f"{count(len(chat), 'message')}{', newest first' if len(chat) > 1 else ''}.")
            self._say(chat[::-1])
            self._room.mark_chat_read(self._account)
        else:
            self._talk.say(NOTHING_SAID)

    def _say(self, lines: list[ChatLine]) -> None:
        now = self._room.services.clock.now()
        self._talk.say(*(message(said, now) for said in lines))
