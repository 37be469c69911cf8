"""Who gets in: by a verified key, a password, or the invite code."""

import asyncio
import logging
from collections.abc import Callable, Hashable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

from paytable.core.text.checks import check_new_name
from paytable.saves.accounts import Account, folded
from paytable.saves.secrets import check_password, code_matches, hash_password, password_matches
from paytable.server.accounts.sign_ins import SignIns
from paytable.server.limits import Allowance, Limits, Refused, TooOften, network_of
from paytable.server.storage import Storage

T = TypeVar("T")

BANNED = "the host has banned this account"
DELETED = "this account has been deleted"
_NO_MATCH = "that name and password do not match. If you have forgotten your password, ask the host to reset it"

log = logging.getLogger(__name__)


class WrongCode(Refused):
    """The invite code was not the host's."""


class Admission:
    """Each way in raises Refused, or BadSetup for a name or password that cannot be used."""

    def __init__(self, storage: Storage, limits: Limits, *, is_open: bool) -> None:
        self.is_open = is_open
        self.sign_ins = SignIns()
        self.own_changes: dict[int, list[str]] = {}
        """The hashes that each player has set for themselves, as against one that the host has."""
        self._storage = storage
        self._accounts = storage.accounts
        self._guesses = Allowance(limits.guesses, 600)
        self._wrong_tokens = Allowance(1, 600)
        self._newcomers = Allowance(limits.new_accounts, 3600)
        self._hasher = ThreadPoolExecutor(1, thread_name_prefix="scrypt")  # one, so that guessers get one core at most

    async def knows_key(self, fingerprint: str) -> bool:
        return await self._storage.do(self._accounts.with_key, fingerprint) is not None

    async def by_key(self, fingerprint: str) -> Account | None:
        account = await self._storage.do(self._accounts.with_key, fingerprint)
        return account and _unless_banned(account)

    async def by_password(self, address: str, name: str, password: str, new_key: str | None) -> Account:
        guessers = (network_of(address), ("name", folded(name)))
        self.guess(*guessers)
        account = await self._storage.do(self._accounts.named, name)
        if not await self._hashing(password_matches, password, account and account.password_hash) or account is None:
            log.warning("%s: a wrong name or password", address)
            raise Refused(_NO_MATCH)
        self.guessed_right(*guessers)
        return await self._storage.do(self._finish_signing_in, account, new_key)

    async def by_invitation(
        self, address: str, code: str, name: str, password: str, key: str | None, guest: int | None = None
    ) -> Account:
        """`guest` is the ID of an invitation link's token, which stands in for the code."""
        check_new_name(name)
        check_password(password)
        network = network_of(address)
        if not self.is_open and guest is None:
            self.guess(network)
            if not code_matches(code, await self._storage.do(self._accounts.invite_code)):
                log.warning("%s: a wrong invite code", address)
                raise WrongCode("that is not the invite code; ask the host for it")
            self.guessed_right(network)
        if not self._newcomers.take(network):
            raise TooOften("too many new accounts from your address; try again in an hour")
        hashed = await self._hashing(hash_password, password)
        return await self._storage.do(self._accounts.create, name, hashed, key, guest)

    async def confirm(self, account: Account, password: str) -> Account:
        """Someone who is signed in proves that the account is theirs, and gets it as it is now. Raises Refused."""
        # Counted for each key or browser, so that a lost laptop cannot use up the guesses that would revoke it.
        guesser = ("confirming", account.id, self.sign_ins.key_of(account), self.sign_ins.browser_of(account))
        self.guess(guesser)
        now = await self._storage.do(self._accounts.named, account.name)
        if not await self._hashing(password_matches, password, now and now.password_hash) or now is None:
            log.warning("%r: a wrong password", account.name)
            raise Refused("that is not your password; if you have forgotten it, ask the host to reset it")
        self.guessed_right(guesser)
        return now

    async def hash_new_password(self, account: Account, password: str) -> str:
        check_password(password)
        if not self._guesses.take(("changes", account.id)):
            raise TooOften("too many changes of password; try again in ten minutes")
        hashed = await self._hashing(hash_password, password)
        self.own_changes.setdefault(account.id, []).append(hashed)
        return hashed

    def was_reset(self, then: Account, now: Account) -> bool:
        """Whether the host has changed its password in between."""
        return now.password_hash not in (then.password_hash, *self.own_changes.get(now.id, ()))

    def guess(self, *guessers: Hashable) -> None:
        """Counted before it is checked, so that guesses made side by side all count."""
        if not self._guesses.take(*guessers):
            raise TooOften("too many wrong guesses; try again in ten minutes")

    def guessed_right(self, *guessers: Hashable) -> None:
        self._guesses.give_back(*guessers)

    def guessed_wrong(self, token_hash: str, guesser: Hashable) -> None:
        """A browser tries an old token again and again by itself, which counts as one guess."""
        if not self._wrong_tokens.take((guesser, token_hash)):
            self._guesses.give_back(guesser)

    def _finish_signing_in(self, checked: Account, new_key: str | None) -> Account:
        """The password may have changed, or the account gone, while the hash was worked out."""
        account = self._accounts.named(checked.name)
        if account is None or account.password_hash != checked.password_hash:
            raise Refused(_NO_MATCH)
        _unless_banned(account)
        if new_key:
            self._accounts.add_key(account.id, new_key)
        return account

    async def _hashing(self, work: Callable[..., T], *args: Any) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._hasher, work, *args)


def _unless_banned(account: Account) -> Account:
    if account.banned:
        raise Refused(BANNED)
    return account
