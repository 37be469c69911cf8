"""Personal links, invitation links, and the browsers that they leave remembered."""

import logging
from contextlib import suppress
from dataclasses import dataclass, field

from paytable.core.errors import PaytableError
from paytable.saves.accounts import Account
from paytable.saves.tokens import LINK_HOURS, Grant, hash_token
from paytable.saves.web_address import link_to, set_web_address
from paytable.server.accounts.admission import Admission
from paytable.server.accounts.browser_names import browser_name
from paytable.server.accounts.sign_ins import SignIn
from paytable.server.limits import Refused, network_of
from paytable.server.tables import invitations
from paytable.server.tables.lobby import Lobby
from paytable.server.tables.room import Room

_NO_WEB = "this server has no web address, so it has no links; its host can start it with --web"
_FORGOTTEN = "this browser has been signed out; sign in with your password, or with a new link"
_NO_GOOD = f"this link no longer works: a link is good for one use, within {LINK_HOURS} hours. Ask for a new one"

log = logging.getLogger(__name__)


class DeadLink(Refused):
    """Spent, expired, revoked or made up. Nobody is told which."""


@dataclass(frozen=True)
class Offer:
    """What a link would do."""

    name: str
    """Whose link it is, or who sent the invitation."""
    table: int | None = None
    """Only an invitation has one."""
    title: str = ""


@dataclass(frozen=True)
class Arrival:
    browser: str = field(repr=False)
    """The token for the browser's cookie."""
    table: int | None = None
    """Where an invitation leads."""


@dataclass(frozen=True)
class Browser:
    """One that is remembered: a player's, or that of a guest who has yet to make an account."""

    id: int
    account: Account | None = None
    invitation: Offer | None = None


class Links:
    """Every method may raise PaytableError, whose message is safe to show. `address` is always the client's."""

    def __init__(self, admission: Admission, lobby: Lobby) -> None:
        self._admission = admission
        self._lobby = lobby
        self._storage = lobby.storage
        self._do = lobby.storage.do
        self._tokens = lobby.storage.tokens

    async def serve_at(self, url: str) -> None:
        """At every start: where browsers reach the server, or "" if they do not."""
        self._storage.web_address = url.rstrip("/")
        await self._do(set_web_address, self._storage.database, self._storage.web_address)

    # Making them

    async def personal(self, account: Account) -> str:
        """`account` is what `admission.confirm` has just returned."""
        self._check_web()
        _, token = await self._do(self._tokens.issue, "link", account.id, account.password_hash)
        log.info("%r made a personal link", account.name)
        return link_to(self._storage.web_address, token)

    async def invitation(self, account: Account, room: Room) -> str:
        self._check_web()
        invitations.allow_link(room, account.id)
        now = await self._do(self._storage.accounts.with_id, account.id)
        password_hash = now.password_hash if now and not self._admission.was_reset(account, now) else ""
        _, token = await self._do(self._tokens.issue, "invitation", account.id, password_hash, room.id)
        log.info("%r made an invitation link to table %d", account.name, room.id)
        return link_to(self._storage.web_address, token)

    async def remember(self, sign_in: SignIn, password_hash: str) -> None:
        """Hand a ticket to a browser in which someone has proved their password. Its page spends it as a link."""
        if sign_in.hand_over:
            sign_in.browser = None  # a new password has revoked what it came by, but it stays
            with suppress(PaytableError):  # it will be asked for the password again
                account = sign_in.account.id
                sign_in.browser, ticket = await self._do(self._tokens.issue, "ticket", account, password_hash)
                sign_in.hand_over(ticket)

    # Using them

    async def look(self, address: str, token: str) -> Offer:
        """Spends nothing. Raises DeadLink, or Refused after too many of those."""
        return (await self._check(address, token))[1]

    async def spend(self, address: str, token: str, user_agent: str, browser: str | None = None) -> Arrival:
        """Raises as `look` does. `browser` is the token that the browser holds already, if any."""
        grant, offer = await self._check(address, token)
        before = await self._do(self._tokens.find, browser) if browser else None
        if browser and before and before.kind == "browser" and offer.table:
            await self._accept_as_player(grant, offer.table, before.account)
            return Arrival(browser, offer.table)
        successor = await self._do(self._tokens.spend, token, browser_name(user_agent))
        if successor is None:
            raise DeadLink(_NO_GOOD)
        if before and before.kind == "browser":  # its cookie is about to be replaced
            await self._do(self._tokens.revoke, before)
        await self.send_away_forgotten()  # that one, or the oldest of too many
        log.info("%s: used %r's %s", address, offer.name, grant.kind)
        return Arrival(successor, offer.table)

    async def recognize(self, address: str, token: str) -> Browser | None:
        """As with an SSH key, a good token gets in whatever else its address has tried. Raises Refused."""
        grant, account = await self._do(self._read, token)
        if grant and account and grant.kind == "browser":
            return Browser(grant.id, account)
        if grant and account and grant.kind == "guest" and (offer := self.offer(grant, account)):
            return Browser(grant.id, invitation=offer)
        guesser = ("browsers", network_of(address))
        self._admission.guess(guesser)
        self._admission.guessed_wrong(hash_token(token), guesser)
        return None

    async def account_of(self, address: str, token: str) -> Account | None:
        browser = await self.recognize(address, token)
        return browser.account if browser else None

    async def keep_seat(self, invitation: Offer, account: Account) -> None:
        """For a guest who now has an account. If the seats have gone meanwhile, they can still watch."""
        if invitation.table and self._lobby.directory.get(invitation.table):
            self._lobby.presence.learn_names([account])
            await invitations.keep_any_seat(await self._lobby.open(invitation.table), account.id)

    def offer(self, grant: Grant, account: Account) -> Offer | None:
        """An invitation lapses with its table, and when its sender no longer runs that."""
        if grant.kind not in ("invitation", "guest"):
            return Offer(account.name)
        table = self._lobby.directory.get(grant.table)
        if table is None or table.over or table.hosting.creator != account.id:
            return None
        return Offer(account.name, table.id, table.title)

    # Ending them

    async def forget(self, token: str) -> None:
        """A browser signs itself out."""
        if (grant := await self._do(self._tokens.find, token)) and grant.kind in ("browser", "guest"):
            await self.revoke(grant)

    async def revoke(self, grant: Grant) -> None:
        """Connections that came by it end too."""
        await self._do(self._tokens.revoke, grant)
        await self.send_away_forgotten()

    async def send_away_forgotten(self) -> None:
        """End each connection whose browser is no longer remembered, whichever process forgot it."""
        sign_ins = self._admission.sign_ins
        before = {each.browser for each in sign_ins if each.browser}  # not those that are remembered meanwhile
        if before:
            gone = before - await self._do(self._tokens.ids)
            for each in sign_ins:
                if each.browser in gone:
                    sign_ins.end(each, _FORGOTTEN)

    def _check_web(self) -> None:
        if not self._storage.web_address:
            raise Refused(_NO_WEB)

    async def _check(self, address: str, token: str) -> tuple[Grant, Offer]:
        network = network_of(address)
        self._admission.guess(network)
        grant, account = await self._do(self._read, token)
        if grant and account and grant.kind not in ("browser", "guest") and (offer := self.offer(grant, account)):
            self._admission.guessed_right(network)
            return grant, offer
        self._admission.guessed_wrong(hash_token(token), network)
        log.warning("%s: a link that does not work", address)
        raise DeadLink(_NO_GOOD)

    def _read(self, token: str) -> tuple[Grant | None, Account | None]:
        """The token is looked at again, or a reset in between would pass for the password that it came with."""
        grant = self._tokens.find(token)
        account = self._storage.accounts.with_id(grant.account) if grant else None
        return self._tokens.find(token), account

    async def _accept_as_player(self, invitation: Grant, table_id: int, account: int) -> None:
        """Someone who is at the table already, such as a sender who tries their own link, does not use it up."""
        room = await self._lobby.open(table_id)
        if room.belongs_to(account) or room.hosting.is_invited(account):
            return
        if not room.open_seats:
            raise Refused(f"{room.title} has no open seat left")
        if not await self._do(self._tokens.revoke, invitation):
            raise DeadLink(_NO_GOOD)
        await invitations.keep_any_seat(room, account)
