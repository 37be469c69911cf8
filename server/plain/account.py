"""A player's own account: notices, holiday, ways in, password, and deleting it."""

from functools import partial

from paytable.saves.accounts import Key
from paytable.saves.tokens import Grant
from paytable.saves.web_address import records_address
from paytable.server.accounts import link_wording, wording
from paytable.server.accounts.own_account import OwnAccount
from paytable.server.accounts.sign_ins import SignIn
from paytable.server.plain.asking import Action, do_one, new_password
from paytable.server.plain.notices import NoticesMenu
from paytable.server.plain.visit import Visit
from paytable.tui.plain.menus import Option, confirm, pick
from paytable.tui.plain.speech import Said


class AccountMenu:
    def __init__(self, visit: Visit) -> None:
        self._visit = visit
        self._talk = visit.talk
        self._player = player = visit.player
        self._own = OwnAccount(player.account, player.admission, player.lobby)

    async def run(self) -> None:
        heard: set[str] = set()
        while await do_one(self._talk, "Your account", await self._options(), heard):
            pass

    async def _options(self) -> list[Option[Action]]:
        own = self._own
        keys, grants = await own.keys(), await own.browsers_and_links()
        web: list[Option[Action]] = [
            Option("Play in a browser", self._make_link, "a link for your phone"),
            Option("Browsers and links", self._browsers, link_wording.summary(grants)),
        ]
        return [
            Option("Notices", NoticesMenu(self._visit).run, "hear when it is your turn"),
            Option("Holiday", self._holiday, wording.holiday_state(await own.holiday_until())),
            Option("Keys and connections", self._ways_in, wording.ways_in(len(keys), len(own.other_connections))),
            Option("New password", self._password, "signs out your other connections"),
            Option("Records", self._records, "how to download your games"),
            *(web if self._player.web_address else web[1:] if grants else []),
            Option("Delete this account", self._delete, "for good"),
        ]

    async def _holiday(self) -> None:
        field = wording.holiday_field(await self._own.holiday_until())
        self._talk.say(wording.HOLIDAY)
        if (days := await pick(self._talk, field)) != field.value:
            await self._player.lobby.set_holiday(self._player.id, days)

    async def _ways_in(self) -> None:
        own, keys = self._own, await self._own.keys()
        options: list[Option[Action]] = []
        for key in keys:
            name = "This computer's key" if key.fingerprint == own.this_key else f"Key {key.fingerprint[:19]}"
            options.append(Option(name, partial(self._revoke, key), wording.key_history(key)))
        for other in own.other_connections:
            has_key = any(key.fingerprint == other.key for key in keys)
            history = wording.connection_history(other, has_key)
            options.append(Option(f"Connection from {other.address}", partial(self._sign_out, other, has_key), history))
        if options:
            await do_one(self._talk, "Choose one to revoke or to sign out", options)
        else:
            self._talk.say("You have no SSH keys here, and no other connections.")

    async def _revoke(self, key: Key) -> None:
        if await self._visit.confirmed(wording.revoking(key, is_this_one=key.fingerprint == self._own.this_key)):
            await self._own.revoke(key.fingerprint)
            self._talk.say("The key is revoked.")

    async def _sign_out(self, other: SignIn, has_key: bool) -> None:
        if await self._visit.confirmed(wording.signing_out(other, has_key)):
            self._own.sign_out(other)
            self._talk.say("It is signed out.")

    async def _password(self) -> None:
        own, visit = self._own, self._visit
        if not await visit.confirmed("First the password that you have now."):
            return
        if password := await new_password(self._talk, "New password"):
            keys = await own.keys()
            field = wording.revoking_field(keys, own.this_key, own.other_connections)
            revoking = await pick(self._talk, field) if keys else field.value
            self._talk.say(wording.password_changed(await own.change_password(password, revoking)))

    async def _records(self) -> None:
        if address := self._player.web_address:
            self._talk.say("Your records are at this address.", Said(records_address(address)), link_wording.RECORDS)
        else:
            self._talk.say(link_wording.RECORDS_FROM_HOST)

    async def _make_link(self) -> None:
        if account := await self._visit.confirmed(link_wording.BEFORE_PERSONAL):
            link = Said(await self._player.links.personal(account))
            self._talk.say("Here is your link.", link, link_wording.PERSONAL)

    async def _browsers(self) -> None:
        own = self._own
        options: list[Option[Action]] = [
            Option(
                own.name_of(grant) + ", this browser" * (grant.id == own.this_browser),
                partial(self._forget, grant),
                link_wording.history(grant),
            )
            for grant in await own.browsers_and_links()
        ]
        if options:
            await do_one(self._talk, "Choose one to forget it", options)
        else:
            self._talk.say("No browser is remembered, and you have no unused links.")

    async def _forget(self, grant: Grant) -> None:
        own = self._own
        self._talk.say(link_wording.forgetting(grant, is_this_one=grant.id == own.this_browser))
        if await (
            self._visit.confirmed() if own.needs_password_to_forget(grant) else confirm(self._talk, "Forget it?")
        ):
            await own.forget(grant)

    async def _delete(self) -> None:
        if await self._visit.confirmed(wording.DELETING) and await confirm(self._talk, "Delete it for good?"):
            await self._own.delete()
