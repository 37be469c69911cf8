"""An SSH session's channel: a terminal, and nothing else."""

import asyncssh

from paytable.server.connections.connection import Connection
from paytable.server.ssh.link import SshLink

_NO_TERMINAL = "this server is a game, and needs a terminal: connect with `ssh -t`"


class Channel(asyncssh.SSHServerSession[bytes]):
    """The base class refuses commands and subsystems, SFTP among them."""

    def __init__(self, connection: Connection, link: SshLink, key: str | None) -> None:
        self._connection = connection
        self._link = link
        self._key = key

    def connection_made(self, chan: asyncssh.SSHServerChannel[bytes]) -> None:
        self._channel = self._link.channel = chan

    def shell_requested(self) -> bool:
        return True

    def session_started(self) -> None:
        if (term := self._channel.get_terminal_type()) is None:
            self._connection.say_goodbye(_NO_TERMINAL, failed=True)
        else:
            columns, rows, *_ = self._channel.get_terminal_size()
            self._connection.open({**self._channel.get_environment(), "TERM": term}, columns, rows, self._key)

    def terminal_size_changed(self, width: int, height: int, pixwidth: int, pixheight: int) -> None:
        self._connection.resize(width, height)

    def data_received(self, data: bytes, datatype: asyncssh.DataType) -> None:
        self._connection.receive(data)

    def eof_received(self) -> bool:
        self._connection.input_ended()
        return True  # the way out stays open, for restoring the terminal

    def connection_lost(self, exc: Exception | None) -> None:
        self._connection.input_ended()
