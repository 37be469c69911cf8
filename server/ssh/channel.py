"""An SSH session's channel: a terminal or the plain mode's pipe, and nothing else."""

import asyncssh

from paytable.server.connections.connection import Connection
from paytable.server.ssh.link import SshLink

_NO_TERMINAL = "this server is a game, and needs a terminal: connect with `ssh -t`, or as the user `plain`"


class Channel(asyncssh.SSHServerSession[bytes]):
    """The base class refuses commands and subsystems, SFTP among them."""

    def __init__(self, connection: Connection, link: SshLink, key: str | None, *, plain: bool) -> None:
        self._connection = connection
        self._link = link
        self._key = key
        self._plain = plain

    def connection_made(self, chan: asyncssh.SSHServerChannel[bytes]) -> None:
        self._channel = self._link.channel = chan

    def shell_requested(self) -> bool:
        return True

    def session_started(self) -> None:
        term = self._channel.get_terminal_type()
        if (piped := term is None) and not self._plain:
            self._connection.say_goodbye(_NO_TERMINAL, failed=True)
        else:
            columns, rows, *_ = self._channel.get_terminal_size()
            environ = {**self._channel.get_environment(), "TERM": term or ""}
            self._connection.open(environ, columns, rows, self._key, plain=self._plain, echo=not piped, piped=piped)

    def terminal_size_changed(self, width: int, height: int, pixwidth: int, pixheight: int) -> None:
        self._connection.resize(width, height)

    def data_received(self, data: bytes, datatype: asyncssh.DataType) -> None:
        self._connection.receive(data)

    def eof_received(self) -> bool:
        self._connection.input_ended()
        return True  # the way out stays open, for restoring the terminal

    def connection_lost(self, exc: Exception | None) -> None:
        self._connection.abandoned()
