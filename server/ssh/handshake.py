"""What asyncssh has no option for, in greeting a client. This leans on its private names.

tests/server/test_real_clients.py fails if any of them changes.
"""

import asyncio
from collections import OrderedDict
from collections.abc import Sequence
from copy import copy

import asyncssh
from asyncssh.constants import MSG_KEXINIT, MSG_USERAUTH_REQUEST
from asyncssh.packet import Boolean, Byte, SSHPacket, String

_COOKIE_BYTES = 16
_LISTEN_SECONDS = 2
_PLAIN = "plain"


class Handshake(asyncssh.SSHServerConnection):
    """A connection that hears the client's algorithms before it names its own, and takes any user name or password."""

    _has_offered = False
    _listening: asyncio.TimerHandle | None = None
    _keys_again = False

    @classmethod
    def take_over(cls, connection: asyncssh.SSHServerConnection) -> "Handshake":
        connection.__class__ = cls  # asyncssh makes its connections itself, and takes no factory for them
        assert isinstance(connection, cls)
        return connection

    @property
    def can_repeat_keys(self) -> bool:
        return str(self.get_extra_info("client_version")).startswith("SSH-2.0-OpenSSH")

    @property
    def asks_for_plain(self) -> bool:
        """By the user name, which has no other use."""
        return bool(self.get_extra_info("username") == _PLAIN)

    def ask_for_keys_again(self) -> None:
        """Call the next refusal a partial success. OpenSSH then offers its other keys, and after them this one."""
        self._keys_again = True

    def send_userauth_failure(self, partial_success: bool) -> None:
        again, self._keys_again = self._keys_again, False
        super().send_userauth_failure(partial_success or again)

    def _send_kexinit(self) -> None:
        if self._has_offered:
            super()._send_kexinit()
        else:  # a client may wait for the server to speak first
            self._listening = self._loop.call_later(_LISTEN_SECONDS, self._offer, [b"curve25519-sha256"], [])

    def _offer(self, exchanges: Sequence[bytes], key_types: Sequence[bytes]) -> None:
        if self._listening:
            self._listening.cancel()
        if self._has_offered or self.is_closed():
            return
        self._has_offered = True
        # Dropbear starts its favorite exchange unasked. Unless ours is the same, it and asyncssh disagree on whether
        # that start counts.
        self._kex_algs = sorted(self._kex_algs, key=lambda exchange: exchange not in exchanges[:1])
        # A client that can use the main key may have it on file, and would take a spare for an impostor's.
        keys = self._server_host_keys
        main = next(iter(keys.values()))
        usable = [each for each in key_types if each in keys]
        offered = [each for each in usable if keys[each] is main] or usable or main.host_key_algorithms
        self._server_host_key_algs = offered
        # Copies, because asyncssh notes this client's choice of hash in the key.
        self._server_host_keys = OrderedDict((each, copy(keys[each])) for each in offered)
        super()._send_kexinit()

    async def _hear_algorithms(self, kind: int, number: int, packet: SSHPacket) -> None:
        theirs = copy(packet)
        theirs.get_bytes(_COOKIE_BYTES)
        self._offer(theirs.get_namelist(), theirs.get_namelist())
        await self._process_kexinit(kind, number, packet)

    def _hear_request(self, kind: int, number: int, packet: SSHPacket) -> object:
        request = _Anonymous(packet.get_full_payload())
        request.get_byte()
        return self._process_userauth_request(kind, number, request)

    _packet_handlers = asyncssh.SSHServerConnection._packet_handlers | {  # type: ignore[assignment]
        MSG_KEXINIT: _hear_algorithms,
        MSG_USERAUTH_REQUEST: _hear_request,
    }


class _Anonymous(SSHPacket):
    """A request to authenticate, whose user name and password read as plain words. A signature covers the real bytes.

    Only the name `plain` means anything to us, and asyncssh would hang up on many others: Hebrew with a digit, an
    emoji, anything that is not UTF-8.
    """

    def get_string(self) -> bytes:
        before, text = self.get_consumed_payload(), super().get_string()
        if before == Byte(MSG_USERAUTH_REQUEST):
            return _PLAIN.encode() if text.lower() == _PLAIN.encode() else b"visitor"
        return b"visitor" if before.endswith(String("password") + Boolean(False)) else text
