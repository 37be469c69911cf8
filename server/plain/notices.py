"""Where a player chooses how to be told of their turn."""

from functools import partial

from paytable.saves.notices import Channel, Kind, QuietHours
from paytable.server.limits import Refused
from paytable.server.notices import summary
from paytable.server.notices.subscriptions import Subscriber
from paytable.server.notices.wording import KINDS
from paytable.server.plain.asking import Action, attempt, do_one
from paytable.server.plain.visit import Visit
from paytable.session.fields import Field, as_written
from paytable.tui.plain.menus import Option, pick
from paytable.tui.plain.speech import Said

_HOURS = as_written(range(24))


class NoticesMenu:
    def __init__(self, visit: Visit) -> None:
        player = visit.player
        self._visit = visit
        self._talk = visit.talk
        self._shared = player.lobby.notices.subscriptions
        self._subscriber = Subscriber(self._shared, player.admission, player.account)

    async def run(self) -> None:
        if not self._shared.senders:
            raise Refused("this server sends no notices. Its host can turn them on with --ntfy or --smtp")
        subscriber, heard = self._subscriber, set[str]()
        while True:
            await subscriber.read()
            quiet = summary.about_quiet_hours(subscriber.choices.quiet, self._shared.now())
            options: list[Option[Action]] = [
                Option("Push", self._push, summary.about_push(subscriber)),
                Option("Email", self._email, summary.about_email(subscriber)),
                Option("Quiet hours", self._quiet_hours, quiet),
                Option("Send a test", self._test),
                Option("Which notices", self._kinds, f"{len(KINDS) - len(subscriber.choices.off)} of {len(KINDS)} on"),
            ]
            if not await do_one(self._talk, "Notices", options, heard):
                return

    async def _push(self) -> None:
        if not self._subscriber.offers("push"):
            raise Refused("ask the host to start the server with --ntfy")
        if not self._subscriber.choices.topic:
            await self._new_topic("You will get a private topic to follow in the ntfy app.")
            return
        self._say_topic()
        renew = partial(self._new_topic, "The old topic will get nothing more, so subscribe to the new one.")
        await do_one(
            self._talk, "Push", [Option("New topic", renew), Option("Turn push off", partial(self._stop, "push"))]
        )

    async def _new_topic(self, intro: str) -> None:
        if await self._visit.confirmed(intro):
            await self._subscriber.new_topic()
            self._say_topic()

    def _say_topic(self) -> None:
        intro = "Subscribe to this in the ntfy app. Keep it private: whoever knows it can read your notices."
        self._talk.say(intro, Said(self._subscriber.push_link))

    async def _email(self) -> None:
        subscriber = self._subscriber
        if not subscriber.offers("email"):
            raise Refused("ask the host to start the server with --smtp")
        if not (subscriber.unconfirmed or subscriber.choices.email):
            await self._new_address()
            return
        options: list[Option[Action]] = [Option("Type the code", self._code)] if subscriber.unconfirmed else []
        options += [
            Option("Use another address", self._new_address),
            Option("Turn email off", partial(self._stop, "email")),
        ]
        await do_one(self._talk, summary.about_email(subscriber), options)

    async def _new_address(self) -> None:
        intro = "Your password first, and then the address. A code will be sent there, to check that it is yours."
        if await self._visit.confirmed(intro) and (email := await self._talk.ask("Email address")):
            await self._subscriber.ask_for_email(email)
            await self._code()

    async def _code(self) -> None:
        while code := await self._talk.ask("The code in the email (Enter to type it later)"):
            if await attempt(self._talk, partial(self._subscriber.confirm_email, code)):
                return

    async def _stop(self, channel: Channel) -> None:
        if await self._visit.confirmed(f"Your {'topic' if channel == 'push' else 'address'} will be forgotten."):
            await self._subscriber.turn_off(channel)

    async def _quiet_hours(self) -> None:
        talk, now = self._talk, self._subscriber.choices.quiet or QuietHours("")
        talk.say("Notices wait until your quiet hours end. Name a city such as Berlin, or your time now, as in 18:30.")
        place = await talk.ask(f"Your time zone, or none (Enter for {now.zone or 'none'})") or now.zone
        if place.casefold() in ("", "none"):
            await self._subscriber.set_quiet_hours("", now.start, now.end)
            return
        start = await pick(talk, Field("Quiet from which hour", _HOURS, now.start, "By your own clock."))
        end = await pick(talk, Field("Until which hour", _HOURS, now.end))
        await self._subscriber.set_quiet_hours(place, start, end)

    async def _test(self) -> None:
        if not self._subscriber.channels:
            raise Refused("turn on push or email first")
        for channel in self._subscriber.channels:
            if await attempt(self._talk, partial(self._subscriber.send_test, channel)):
                self._talk.say(f"A test was sent by {channel}.")

    async def _kinds(self) -> None:
        heard: set[str] = set()
        while await do_one(self._talk, "Choose one to turn it on or off", list(map(self._switch, KINDS)), heard):
            pass

    def _switch(self, kind: Kind) -> Option[Action]:
        (name, when), is_off = KINDS[kind], kind in self._subscriber.choices.off
        return Option(name, partial(self._subscriber.switch, kind, on=is_off), f"{'Off' if is_off else 'On'}. {when}")
