"""Real mail and ntfy servers on loopback, and a post whose clock the test holds."""

import asyncio
import email
import email.policy
import json
import shutil
import socket
import ssl
import subprocess
import time
from datetime import UTC, datetime
from functools import partial
from http.client import HTTPConnection
from pathlib import Path

import pytest
import trustme
from aiosmtpd.smtp import SMTP, AuthResult
from msgspec.structs import replace

from paytable.core.records.history import History
from paytable.saves.hosted import Booking, Hosting, server_database
from paytable.server.accounts.admission import Admission
from paytable.server.limits import Limits
from paytable.server.notices.post import Post, Word
from paytable.server.notices.smtp import Smtp
from paytable.server.notices.subscriptions import Subscriber
from paytable.server.storage import Storage
from tests.games import setup_of
from tests.terminal import PATIENCE

NOON = datetime(2030, 1, 15, 12, tzinfo=UTC).timestamp()
WAY_IN = "ssh -p 2222 games.example"
SETUP = setup_of("payout", ["human", "human"], seed=3)
TOOLS = Path(__file__).parents[3] / ".tools/ntfy/bin"


class MailServer:
    def __init__(self):
        self.received, self.logins, self.listeners = [], [], []
        self.refusal, self.attempts, self.before_accepting = None, 0, None

    async def start(self, *, tls=None, starttls=None):
        def session():
            options = {"tls_context": starttls, "authenticator": self._log_in, "auth_require_tls": False}
            return SMTP(self, hostname="localhost", **options)

        self.listeners.append(await asyncio.get_running_loop().create_server(session, "127.0.0.1", 0, ssl=tls))
        self.port = self.listeners[-1].sockets[0].getsockname()[1]
        self.url = f"smtp{'s' if tls else ''}://127.0.0.1:{self.port}"
        return self

    def _log_in(self, server, session, envelope, mechanism, login):
        self.logins.append((login.login.decode(), login.password.decode()))
        return AuthResult(success=login.password == b"open sesame", handled=False)

    async def handle_DATA(self, server, session, envelope):  # noqa: N802
        self.attempts += 1
        if self.before_accepting:
            await self.before_accepting()
        if self.refusal:
            return self.refusal
        mail = email.message_from_bytes(envelope.content, policy=email.policy.default)
        mail.recipients = envelope.rcpt_tos
        self.received.append(mail)
        return "250 OK"

    def subjects(self):
        """Of what has come since the last call."""
        subjects = [mail["Subject"] for mail in self.received]
        self.received.clear()
        return subjects

    def code(self):
        return self.received.pop().get_content().split()[3]


@pytest.fixture
async def mail():
    server = await MailServer().start()
    yield server
    for listener in server.listeners:
        listener.close()


@pytest.fixture
def certificate(tmp_path, monkeypatch):
    """Makes a server's TLS context. Only what the test's own authority has signed is trusted."""
    authority = trustme.CA()
    authority.cert_pem.write_to_path(tmp_path / "authority.pem")
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "authority.pem"))

    def make(name="127.0.0.1", *, trusted=True):
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        (authority if trusted else trustme.CA()).issue_cert(name).configure_cert(context)
        return context

    return make


class NtfyServer:
    def __init__(self, port):
        self.port, self.url = port, f"http://127.0.0.1:{port}"

    def get(self, path):
        connection = HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)
        try:
            connection.request("GET", path)
            return connection.getresponse().read()
        finally:
            connection.close()

    def messages(self, topic):
        return [json.loads(line) for line in self.get(f"/{topic}/json?poll=1").splitlines()]

    def is_up(self):
        try:
            return b"true" in self.get("/v1/health")
        except ConnectionError:
            return False


@pytest.fixture(scope="session")
def ntfy(tmp_path_factory):
    program = shutil.which("ntfy", path=TOOLS) or shutil.which("ntfy")
    if not program:
        pytest.skip("there is no ntfy server on the PATH or in .tools/ntfy; conda-forge has one")
    settings = tmp_path_factory.mktemp("ntfy") / "server.yml"
    with socket.create_server(("127.0.0.1", 0)) as free:
        server = NtfyServer(free.getsockname()[1])
    settings.write_text(f"listen-http: 127.0.0.1:{server.port}\nvisitor-request-limit-burst: 100000\n")
    with subprocess.Popen([program, "serve", "--config", settings], env={}, stderr=subprocess.DEVNULL) as process:
        try:
            deadline = time.monotonic() + PATIENCE
            while not server.is_up():
                assert process.poll() is None
                assert time.monotonic() < deadline
                time.sleep(0.02)
            yield server
        finally:
            process.kill()


class Office:
    """A post on a real database, with no SSH. Every kind of notice is true of its two tables and two players."""

    def __init__(self, senders):
        self.senders, self.now = senders, NOON
        self.open()
        self.fox, self.owl = (self.storage.accounts.create(name, "", None) for name in ("Fox", "Owl"))
        guests = (Booking(0, self.fox.id), Booking(1, self.owl.id))
        hosting = Hosting(creator=self.fox.id, holders=(None, None), invitations=guests, stall_told=True)
        games = [History(SETUP) for _ in range(2)]
        self.table, self.other_table = (self.storage.tables.host(game, hosting) for game in games)

    def open(self):
        self.storage = Storage(server_database())
        self.admission = Admission(self.storage, Limits(), is_open=True)
        self.post = Post(self.storage, self.senders, lambda: self.now)
        self.post.subscriptions.way_in = WAY_IN

    async def close(self):
        await self.post.stop()
        self.storage.database.close()

    async def restart(self):
        await self.close()
        self.open()

    def subscriber(self, account=None):
        return Subscriber(self.post.subscriptions, self.admission, account or self.fox)

    async def after(self, seconds=0):
        self.now += seconds
        await self.post.deliver()

    async def tell(self, kind, detail="Owl", *, account=None, table=None, title="Den"):
        tables, table = self.storage.tables, table or self.table
        save = partial(tables.set_hosting, table, tables.hosting(self.table))
        await self.post.enclose([Word(account or self.fox.id, kind, detail)], replace(SETUP, title=title), save)

    def amend(self, **changes):
        self.storage.tables.set_hosting(self.table, replace(self.storage.tables.hosting(self.table), **changes))

    def sql(self, statement, *values):
        with self.storage.database.writing() as db:
            return db.execute(statement, values).fetchall()


@pytest.fixture
async def office(mail):
    """Fox has confirmed an email address."""
    office = Office({"email": Smtp.at(mail.url, "", {})})
    await office.subscriber().ask_for_email("fox@den.example")
    await office.subscriber().confirm_email(mail.code())
    mail.attempts = 0
    yield office
    await office.close()
