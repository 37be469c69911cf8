"""Bytes to an SSH client."""

from contextlib import suppress

import asyncssh

from paytable.server.connections.link import State


class SshLink:
    def __init__(self, ssh: asyncssh.SSHServerConnection) -> None:
        self.channel: asyncssh.SSHServerChannel[bytes] | None = None
        self._ssh = ssh

    @property
    def unsent_bytes(self) -> int:
        """asyncssh minds only the window that the client claims to have, and not its own socket."""
        transport = getattr(self._ssh, "_transport", None)  # private, so a test tells us if it goes
        return sum(each.get_write_buffer_size() for each in (self.channel, transport) if each)

    def send(self, data: bytes) -> None:
        if self.channel:
            with suppress(OSError):  # the channel has closed, and the app is on its way out
                self.channel.write(data)

    def announce(self, state: State) -> None:
        """A terminal has no use for it."""

    def finish(self, *, failed: bool) -> None:
        if self.channel:
            self.channel.exit(int(failed))

    def turn_away(self, reason: str) -> None:
        self._ssh.disconnect(asyncssh.DISC_BY_APPLICATION, reason)

    def cut_off(self) -> None:
        self._ssh.abort()
