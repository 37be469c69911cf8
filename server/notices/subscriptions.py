"""A player's own changes to their notices. Each raises PaytableError in words that they may be shown."""

import asyncio
import base64
import logging
import secrets
from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from paytable.saves.accounts import Account
from paytable.saves.notices import Channel, Choices, Kind, QuietHours, StoredChoices, Unconfirmed
from paytable.saves.secrets import code_matches, new_code
from paytable.server.accounts.admission import Admission
from paytable.server.limits import Allowance, Refused, TooOften
from paytable.server.notices import wording
from paytable.server.notices.addresses import check_email, inbox_of
from paytable.server.notices.quiet_hours import find_zone
from paytable.server.notices.sender import Message, NotSent, Senders
from paytable.server.storage import Storage

CODE_MINUTES = 60

log = logging.getLogger(__name__)


class Subscriptions:
    """What the players of one server share: its services, and the limits on using them."""

    def __init__(self, storage: Storage, senders: Senders, now: Callable[[], float]) -> None:
        self.storage = storage
        self.senders = senders
        self.now = now
        self.way_in = ""
        self.codes_an_hour = Allowance(3, 3600)
        self.codes_a_day = Allowance(10, 86400)
        self.trials = Allowance(5, 600)


class Subscriber:
    """Have the player confirm their password before `new_topic`, `ask_for_email` and `turn_off`."""

    def __init__(self, shared: Subscriptions, admission: Admission, account: Account) -> None:
        self._shared = shared
        self._admission = admission
        self._account = account
        self._stored = StoredChoices(shared.storage.database)
        self.choices = Choices()
        """As of the latest `read` or change."""

    def offers(self, channel: Channel) -> bool:
        return channel in self._shared.senders

    @property
    def channels(self) -> list[Channel]:
        """Those that reach this player."""
        return [channel for channel in self._shared.senders if self.choices.destination(channel)]

    @property
    def push_link(self) -> str:
        return self._shared.senders["push"].link(self.choices.topic)

    @property
    def unconfirmed(self) -> Unconfirmed | None:
        asked = self.choices.unconfirmed
        return asked if asked and self._shared.now() < asked.expires_at else None

    async def read(self) -> None:
        self.choices = await self._shared.storage.do(self._stored.of, self._account.id)

    async def new_topic(self) -> None:
        """Turns push on. Any old topic gets nothing more."""
        self._check_offered("push")
        await self._set(topic=base64.b32encode(secrets.token_bytes(16)).decode().rstrip("=").lower())

    async def turn_off(self, channel: Channel) -> None:
        await (self._set(topic="") if channel == "push" else self._set(email="", unconfirmed=None))

    async def ask_for_email(self, email: str) -> None:
        """Sends a code there. Until it is confirmed, notices go where they did."""
        self._check_offered("email")
        check_email(email)
        shared, askers = self._shared, (self._account.id, inbox_of(email))
        if not shared.codes_an_hour.take(*askers):
            raise TooOften("too many codes have been sent for you or to that address; try again in an hour")
        if not shared.codes_a_day.take(*askers):
            shared.codes_an_hour.give_back(*askers)
            raise TooOften("too many codes have been sent for you or to that address; try again tomorrow")
        code = new_code(2)
        await self._send("email", email, wording.confirmation(code, CODE_MINUTES))
        await self._set(unconfirmed=Unconfirmed(email, code, shared.now() + 60 * CODE_MINUTES))

    async def confirm_email(self, code: str) -> None:
        guesser = ("email", self._account.id)
        self._admission.guess(guesser)
        await self.read()
        if (asked := self.unconfirmed) is None:
            raise Refused("that code has run out; ask for a new one")
        if not code_matches(code, asked.code):
            raise Refused("that is not the code in the latest email")
        self._admission.guessed_right(guesser)
        await self._set(email=asked.email, unconfirmed=None)

    async def switch(self, kind: Kind, *, on: bool) -> None:
        await self._change(lambda now: replace(now, off=now.off - {kind} if on else now.off | {kind}))

    async def set_quiet_hours(self, place: str, start: int, end: int) -> None:
        """`place` is anything that `find_zone` takes, or empty for no quiet hours."""
        if not place:
            await self._set(quiet=None)
        elif start == end:
            raise Refused("quiet hours must end at another hour than they start")
        else:
            await self._set(quiet=QuietHours(await asyncio.to_thread(find_zone, place, self._shared.now()), start, end))

    async def send_test(self, channel: Channel) -> None:
        """At once, even in quiet hours."""
        await self.read()
        if channel not in self.channels:
            raise Refused(f"turn on {channel} first")
        if not self._shared.trials.take((self._account.id, channel)):
            raise TooOften("too many tests; try again in ten minutes")
        message = wording.trial(self._account.name, self._shared.way_in, self._shared.storage.web_address)
        await self._send(channel, self.choices.destination(channel), message)

    def _check_offered(self, channel: Channel) -> None:
        if not self.offers(channel):
            raise Refused(f"this server's host has not set up {channel}")

    async def _send(self, channel: Channel, to: str, message: Message) -> None:
        try:
            await self._shared.senders[channel].send(to, message)
        except NotSent as error:
            log.warning("%s for %r was not sent: %s", channel, self._account.name, error)
            raise Refused(f"the {channel} could not be sent; the host's log says why") from None

    async def _set(self, **changes: Any) -> None:
        await self._change(lambda now: replace(now, **changes))

    async def _change(self, change: Callable[[Choices], Choices]) -> None:
        self.choices = await self._shared.storage.do(self._stored.change, self._account.id, change)
