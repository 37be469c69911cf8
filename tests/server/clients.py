"""Clients of a server in this process."""

import asyncio
import time

import asyncssh

from tests.terminal import DOWN, ENTER, PATIENCE, Display

PASSWORD = "correct horse"


def new_key():
    return asyncssh.generate_private_key("ssh-ed25519")


async def dial(port, key=None, **options):
    options = {"username": "anyone", "client_keys": [key] if key else None, "password": None if key else ""} | options
    return await asyncssh.connect("127.0.0.1", port, known_hosts=None, config=None, agent_path=None, **options)


async def eventually(condition, describe=str):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline, f"gave up waiting:\n{describe()}"
        await asyncio.sleep(0.01)


def skip_ahead(monkeypatch, seconds):
    """Move the event loop's clock on, so that a deadline can be long enough for a slow machine."""
    loop = asyncio.get_running_loop()
    monkeypatch.setattr(loop, "time", lambda now=loop.time: now() + seconds)


class Remote(Display):
    """A terminal on the far side of any way in, which provides `send` and `closed`."""

    def paste(self, text):
        self.send(f"\x1b[200~{text}\x1b[201~")

    async def until(self, condition):
        await eventually(condition, lambda: self.text)

    async def shows(self, text):
        await self.until(lambda: text in self.text)

    async def press(self, keys, then):
        self.send(keys)
        await self.shows(then)

    async def enter_table(self):
        """Open the lobby's first table, and wait for its prompt box to have a title."""
        await self.press(ENTER, "t Chat")
        await self.until(lambda: any(top in self.text for top in ("\n╭─ ", "\n+- ", "\n ▸ ", "\n > ")))

    async def fill(self, *texts):
        """Type into a form's fields in turn, and accept it."""
        for number, text in enumerate(texts):
            self.send(DOWN * bool(number))
            self.paste(text)
        self.send(ENTER)

    async def leaves_with(self, words):
        await self.until(lambda: self.closed)
        farewell = self.raw.rpartition(b"\x1b[?1049l")[2]
        assert words.encode() in farewell, farewell


class Client(Remote, asyncssh.SSHClientSession):
    exit_status = None
    closed = False

    @classmethod
    async def connect(cls, port, key=None, *, term="xterm-256color", size=(80, 24), env=None, window=2**21, **options):
        client = cls(*size)
        client.connection = await dial(port, key, **options)
        client.channel, _ = await client.connection.create_session(
            lambda: client, term_type=term, term_size=size, env=env or {}, encoding=None, window=window
        )
        return client

    def data_received(self, data, datatype):
        self.feed(data)

    def exit_status_received(self, status):
        self.exit_status = status

    def connection_lost(self, exc):
        self.closed = True
        self.connection.close()

    def send(self, keys):
        self.channel.write(keys if isinstance(keys, bytes) else keys.encode())
