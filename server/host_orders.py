"""The host's commands only write to the database. The server notices, and does the rest."""

from paytable.server.accounts.admission import BANNED, Admission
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

    async def obey_if_new(self) -> None:
        """Cheap unless another process has written since the last call. Raises StoreError."""
        version = await self._storage.do(self._storage.database.rows, "PRAGMA data_version")
        if version != self._obeyed:
            await self._obey()
            self._obeyed = version

    async def _obey(self) -> None:
        accounts = {account.id: account for account in await self._lobby.catch_up()}
        for connection in self._connections:
            then = connection.identity.account
            if then and (now := accounts.get(then.id)):
                if now.banned:
                    connection.end(BANNED)
                elif now.password_hash not in (then.password_hash, self._admission.own_changes.get(now.id)):
                    connection.end("the host has reset your password; please connect again")
        await self._lobby.pass_on_from({account.id for account in accounts.values() if account.banned})
