"""Clients in the plain mode."""

import re

import asyncssh

from tests.server.clients import dial, eventually


class Recorder:
    """A link that keeps what it is given."""

    def __init__(self):
        self.sent, self.states, self.unsent_bytes = b"", [], 0

    def send(self, data):
        self.sent += data

    def announce(self, state):
        self.states.append(state)


class Listener(asyncssh.SSHClientSession):
    raw = b""
    closed = False
    exit_status = None
    _heard = _since_prompt = _longest_wait = 0

    @classmethod
    async def connect(cls, host, name=None, *, term="xterm", username="plain", window=2**21, env=None):
        """With a name, by that player's key. With no `term`, it has no pty."""
        if name:
            host.enrol(name)
        client = cls()
        client.connection = await dial(host.port, host.keys.get(name), username=username)
        client.channel, _ = await client.connection.create_session(
            lambda: client, term_type=term, encoding=None, window=window, env=env or {}
        )
        host.clients.append(client)
        return client

    def data_received(self, data, datatype):
        self.raw += data
        self._since_prompt += data.removeprefix(b"\r").removeprefix(b"\n").count(b"\n")
        self._longest_wait = max(self._longest_wait, self._since_prompt)
        if not data.endswith(b"\n"):  # a prompt, or what is being typed at one
            self._since_prompt = 0

    def exit_status_received(self, status):
        self.exit_status = status

    def connection_lost(self, exc):
        self.closed = True
        self.connection.close()

    @property
    def text(self):
        return self.raw.decode(errors="replace").replace("\r\n", "\n")

    @property
    def prompt(self):
        return self.text.rpartition("\n")[2]

    def send(self, keys):
        self.channel.write(keys if isinstance(keys, bytes) else keys.encode())

    async def until(self, condition):
        await eventually(condition, lambda: self.text[-3000:])

    async def hears(self, text):
        """Since the last answer, and then a prompt or the end. Returns all that was said since that answer."""
        await self.until(lambda: text in self.text[self._heard :] and (self.prompt or self.closed))
        return self.text[self._heard :]

    async def answer(self, line, then=""):
        await self.until(lambda: self.prompt)
        self._heard = len(self.text)
        self.send(f"{line}\r")
        await self.until(lambda: "\n" in self.text[self._heard :])
        return await self.hears(then)

    def check(self):
        """What holds for every transcript."""
        assert not re.search("[\x00-\x07\x0b-\x1f\x7f-\x9f\u2190-\u2bff]", self.text)
        assert not re.search(r"[Pp]ress (?:[a-z]|any key)\b|ctrl\+", self.text)
        assert self._longest_wait < 20
