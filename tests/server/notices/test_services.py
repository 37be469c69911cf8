"""Names that end in .invalid are only ever parsed. Whatever is contacted was started by the test, on loopback."""

import asyncio
import subprocess
import sys
from contextlib import asynccontextmanager
from dataclasses import replace

import pytest
from click.testing import CliRunner

from paytable.cli.serve import serve
from paytable.core.errors import BadSetup
from paytable.server import serving
from paytable.server.notices import ntfy, smtp
from paytable.server.notices.ntfy import Ntfy
from paytable.server.notices.sender import Message, NotSent
from paytable.server.notices.smtp import Smtp

pytestmark = pytest.mark.notices

HELLO = Message("Hello", "Hello")
LOGIN = {"PAYTABLE_SMTP_USER": "host@den.example", "PAYTABLE_SMTP_PASSWORD": "open sesame"}


@pytest.mark.parametrize(
    ("url", "security", "port"),
    [
        ("smtp://127.0.0.1", "none", 25),
        ("smtp://[::1]:2525", "none", 2525),
        ("smtp://LOCALHOST/", "none", 25),
        ("smtp://mail.invalid", "starttls", 587),
        ("smtp://localhost.invalid:25", "starttls", 25),
        ("smtp://127.0.0.1.invalid", "starttls", 587),
        ("smtps://mail.invalid", "tls", 465),
    ],
)
def test_mail_goes_without_tls_only_on_loopback(url, security, port):
    service = Smtp.at(url, "", LOGIN)
    assert (service.security, service.port) == (security, port)
    assert "sesame" not in repr(service)


@pytest.mark.parametrize("security", ["tls", "starttls"])
async def test_tls_is_verified_before_the_password_is_sent(mail, certificate, security):
    async def send(context):
        await mail.start(**{security: context})
        await replace(Smtp.at(mail.url, "", LOGIN), security=security).send("fox@den.example", HELLO)

    for context in (certificate(trusted=False), certificate("other.invalid")):
        with pytest.raises(NotSent, match="certificate verify failed"):
            await send(context)
    with pytest.raises(NotSent, match=r"STARTTLS|SSL"):
        await send(None)
    assert (mail.logins, mail.received) == ([], [])
    await send(certificate())
    assert mail.logins == [("host@den.example", "open sesame")]
    assert [each["From"] for each in mail.received] == ["Paytable <host@den.example>"]


async def test_a_wrong_password_is_named_but_not_shown(mail):
    with pytest.raises(NotSent, match=r"^the mail server answered 535; check PAYTABLE_SMTP_USER and \w+$"):
        await Smtp.at(mail.url, "", LOGIN | {"PAYTABLE_SMTP_PASSWORD": "wrong"}).send("fox@den.example", HELLO)


async def test_names_stay_text_in_mail(office, mail):
    for title in ("=?utf-8?q?=0D=0ABcc:_a@b.example?=", "巣" * 30, "<b>{detail}</b> %s", "a\r\nBcc: a@b.example\r\n."):
        await office.tell("invited", "=?utf-8?q?Owl?=", title=title)
        await office.after()
        sent, shown = mail.received.pop(), title.replace("\r\n", "")
        assert sent["Subject"] == f"=?utf-8?q?Owl?= invites you to {shown}"
        assert f"kept a seat for you at {shown}." in sent.get_content()
        assert (sent.recipients, sent["Bcc"], sent.get_content_type()) == (["fox@den.example"], None, "text/plain")


@asynccontextmanager
async def answering(reply, tls=None):
    """A server that gives every request one reply. Yields its URL and the requests."""
    requests = []

    async def answer(reader, writer):
        requests.append(await reader.readuntil(b"}"))
        writer.write(reply)
        writer.close()

    async with await asyncio.start_server(answer, "127.0.0.1", 0, ssl=tls) as server:
        yield f"http{'s' if tls else ''}://127.0.0.1:{server.sockets[0].getsockname()[1]}", requests


@pytest.mark.parametrize("status", [301, 302, 307, 308])
async def test_a_redirect_is_not_followed(status):
    async with (
        answering(b"HTTP/1.1 200 OK\r\n\r\n") as (elsewhere, followed),
        answering(f"HTTP/1.1 {status} Moved\r\nLocation: {elsewhere}\r\n\r\n".encode()) as (url, requests),
    ):
        with pytest.raises(NotSent, match="redirects are not followed"):
            await Ntfy.at(f"{url}/ntfy/", {"PAYTABLE_NTFY_TOKEN": "tk_sesame"}).send("topic", HELLO)
    assert followed == []
    assert requests[0].startswith(b"POST /ntfy/ ")
    assert b"Authorization: Bearer tk_sesame\r\n" in requests[0]


@pytest.mark.parametrize(
    ("reply", "words"),
    [(b"", "hung up"), (b"tk_sesame\r\n\r\n", "not HTTP"), (b"HTTP/1.1 403 tk_sesame\r\n\r\n", "check PAYTABLE_NTFY")],
)
async def test_an_odd_answer_is_explained_and_not_repeated(reply, words):
    async with answering(reply) as (url, _):
        with pytest.raises(NotSent, match=words) as failure:
            await Ntfy(url, "tk_sesame").send("topic", HELLO)
    assert "sesame" not in str(failure.value)


async def test_an_ntfy_servers_certificate_is_verified(certificate):
    async with answering(b"HTTP/1.1 200 OK\r\n\r\n", certificate(trusted=False)) as (url, requests):
        with pytest.raises(NotSent, match="certificate verify failed"):
            await Ntfy(url, "tk_sesame").send("topic", HELLO)
    assert requests == []


async def test_a_silent_service_is_not_waited_for(monkeypatch):
    callers = []
    async with await asyncio.start_server(lambda _, writer: callers.append(writer), "127.0.0.1", 0) as silent:
        place = f"127.0.0.1:{silent.sockets[0].getsockname()[1]}"
        for module, service in [(ntfy, Ntfy(f"http://{place}")), (smtp, Smtp.at(f"smtp://{place}", "", {}))]:
            monkeypatch.setattr(module, "PATIENCE", 0.05)
            with pytest.raises(NotSent, match="did not answer"):
                await service.send("fox@den.example", HELLO)
        for caller in callers:
            caller.close()


@pytest.mark.parametrize(
    ("options", "environ", "words"),
    [
        (["--ntfy", ""], {}, "--ntfy needs a URL like https://"),
        (["--ntfy", "ntfy.invalid"], {}, "--ntfy needs a URL like https://"),
        (["--ntfy", "https://"], {}, "--ntfy needs a URL"),
        (["--ntfy", "https://[::1"], {}, "--ntfy needs a URL"),
        (["--ntfy", "https://a b.invalid"], {}, "--ntfy needs a URL"),
        (["--ntfy", "https://ntfy.invalid/?auth=sesame"], {}, "put secrets in PAYTABLE_NTFY_TOKEN"),
        (["--ntfy", "https://ntfy.invalid/" + "a" * 60], {}, "QR code"),
        (["--ntfy", "http://ntfy.invalid"], {"PAYTABLE_NTFY_TOKEN": "sesame"}, "unencrypted"),
        (["--ntfy", "https://ntfy.invalid"], {"PAYTABLE_NTFY_TOKEN": "open\nsesame"}, "no token has"),
        (["--smtp", "smtp://me:sesame@mail.invalid"], {}, "put secrets in PAYTABLE_SMTP_USER"),
        (["--smtp", "smtp://me:sesame"], {}, "--smtp needs a URL like smtps://"),
        (["--smtp", "https://mail.invalid"], {}, "--smtp needs a URL"),
        (["--smtp", "smtp://mail.invalid:99999"], {}, "--smtp needs a URL"),
        (["--smtp", "smtp://mail.invalid/inbox"], {}, "nothing after"),
        (["--smtp", "smtp://mail.invalid"], {"PAYTABLE_SMTP_PASSWORD": "sesame"}, "set both"),
        (["--smtp", "smtp://mail.invalid", "--mail-from", "me"], {}, "not an email address"),
        (["--mail-from", "me@den.example"], {}, "needs --smtp"),
        (["--public-address", "ssh://games.invalid"], {}, "needs HOST or HOST:PORT"),
        (["--public-address=-oX"], {}, "needs HOST or HOST:PORT"),
    ],
)
def test_a_bad_option_is_refused_before_the_server_starts(options, environ, words, monkeypatch):
    monkeypatch.delattr(serving, "serve_until_stopped")
    refusal = CliRunner().invoke(serve, options, env=environ).exception
    assert isinstance(refusal, BadSetup)
    assert words in str(refusal)
    assert "sesame" not in str(refusal)


def test_a_server_that_names_no_service_loads_none_of_their_libraries():
    code = (
        "import sys, paytable.cli.serve, paytable.server.serving, paytable.server.screens.notices; print(*sys.modules)"
    )
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert not {"aiohttp", "aiosmtplib", "segno"} & set(loaded)


def test_the_options_and_the_environment_reach_the_server(monkeypatch):
    given = {}
    monkeypatch.setattr(serving, "serve_until_stopped", lambda *_, **options: given.update(options))
    options = (
        "--ntfy https://ntfy.invalid/ --smtp smtp://mail.invalid --mail-from a@b.invalid --public-address [::1]:22"
    )
    CliRunner().invoke(serve, options, env=LOGIN | {"PAYTABLE_NTFY_TOKEN": "tk_sesame"}, catch_exceptions=False)
    assert given["public"] == ("::1", 22)
    assert given["senders"] == {
        "push": Ntfy("https://ntfy.invalid", "tk_sesame"),
        "email": Smtp("mail.invalid", 587, "starttls", "a@b.invalid", *LOGIN.values()),
    }
