"""The host's commands only write to the database. The server notices, and does the rest."""

from contextlib import suppress

from paytable.core.table.store import StoreError
from paytable.saves.accounts import Account
from paytable.saves.host_orders import closed_by_host, host_notice
from paytable.server.accounts.admission import BANNED, DELETED, Admission
from paytable.server.accounts.links import Links
from paytable.server.connections.registry import Connections
from paytable.server.storage import Storage
from paytable.server.tables.lobby import Lobby


class HostOrders:
    def __init__(self, storage: Storage, admission: Admission, lobby: Lobby, connections: Connections) -> None:
        self._storage = storage
        self._admission = admission
        self._lobby = lobby
        self._connections = connections
        self._obeyed: object = None
        self._removed: set[int] = set()

    async def obey_if_new(self) -> None:
        """Cheap unless another process has written since the last call. Raises StoreError."""
        version = await self._storage.do(self._storage.database.rows, "PRAGMA data_version")
        if version == self._obeyed:
            return
        storage = self._storage
        await self._lobby.catch_up()
        accounts = await storage.do(storage.accounts.all)  # afresh: catching up can take a while
        self._send_away({account.id: account for account in accounts})
        await Links(self._admission, self._lobby).send_away_forgotten()  # as by a ban that was lifted at once
        self._connections.host_notice.post(await storage.do(host_notice, storage.database))
        with suppress(StoreError):  # logged, and tried again: one damaged game must not stop the server from starting
            await self._change_tables(accounts)
            self._obeyed = version

    async def _change_tables(self, accounts: list[Account]) -> None:
        """Each step is safe to repeat, so a restart finishes whatever was cut short."""
        storage, lobby = self._storage, self._lobby
        for table_id in await storage.do(closed_by_host, storage.database):
            if lobby.directory.get(table_id):
                await lobby.close_table(table_id)
        for account_id in {account.id for account in accounts if account.removed} - self._removed:
            await lobby.remove_account(account_id)
            self._removed.add(account_id)
        await lobby.pass_on_from({account.id for account in accounts if account.banned})

    def _send_away(self, accounts: dict[int, Account]) -> None:
        sign_ins = self._admission.sign_ins
        for sign_in in sign_ins:
            then = sign_in.account
            now = accounts.get(then.id, then)
            if now.removed:
                sign_ins.end(sign_in, DELETED)
            elif now.banned:
                sign_ins.end(sign_in, BANNED)
            elif self._admission.was_reset(then, now):
                sign_ins.end(sign_in, "the host has reset your password; please connect again")
