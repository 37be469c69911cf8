"""The flags of `serve --web`, and the files that it serves."""

import hashlib
import re
import socket
import subprocess
import sys
from pathlib import Path

import pytest

import paytable.server.web
from paytable.core.errors import BadSetup
from paytable.server.web_options import WebOptions
from tests.server.process import serving
from tests.terminal import run

pytestmark = pytest.mark.browser

VENDOR = Path(paytable.server.web.__file__).with_name("page") / "vendor"


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        ("--web 0 --web-host 0.0.0.0", "needs --public-url"),
        ("--public-url https://games.example", "--public-url needs --web"),
        ("--web 0 --trust-proxy nginx", "IP address"),
    ],
)
def test_serve_names_what_is_wrong_with_its_flags(flags, words):
    result = run("serve", "--port", 0, *flags.split())
    assert result.returncode
    assert words in result.stderr


@pytest.mark.parametrize("url", ["games.example", "ftp://games.example", "https://a@b.example", "https://a.example/x"])
def test_a_public_url_is_a_site_and_no_more(url):
    with pytest.raises(BadSetup, match="--public-url needs a URL"):
        WebOptions.read(0, None, url, ())


def test_a_public_url_is_spelled_as_a_browser_would_spell_it():
    assert WebOptions.read(0, None, "HTTPS://Games.Example:443/", ()).public_url == "https://games.example"
    assert WebOptions.read(0, None, "http://[2001:db8::1]:81", ()).public_url == "http://[2001:db8::1]:81"


@pytest.mark.parametrize(
    ("host", "url", "warns"),
    [
        (None, None, False),
        (None, "http://localhost:9000", False),
        (None, "https://games.example", False),
        (None, "http://games.example", True),
        ("0.0.0.0", "http://192.0.2.1:8080", True),
        ("0.0.0.0", "https://games.example", True),
    ],
)
def test_it_warns_when_opened_to_a_network_without_https(host, url, warns):
    assert ("without https" in (WebOptions.read(0, host, url, ()).warning or "")) == warns


def test_the_banner_gives_the_address_and_the_warning_is_logged():
    with serving("--web", "0", "--public-url", "http://games.example") as server:
        assert "Or they open:  http://games.example" in server.banner
        assert re.search(r"for browsers on 127\.0\.0\.1:[1-9]", server.banner)
        assert "without https" in server.stderr.readline()


def test_a_web_port_that_is_taken_is_named():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "pick another with --web" in run("serve", "--port", 0, "--web", taken.getsockname()[1]).stderr


def test_a_server_without_browsers_does_not_load_aiohttp():
    code = "import sys, paytable.cli.serve, paytable.server.serving; sys.exit('aiohttp' in sys.modules)"
    assert subprocess.run([sys.executable, "-P", "-c", code]).returncode == 0


async def test_files_are_compressed_and_kept_until_they_change(served):
    caller = served.caller()
    page = await caller.get("/")
    assert (await caller.get("/", {"If-None-Match": page.headers["ETag"]})).status == 304
    folder = re.search(r"/static/\w+", page.words)[0]
    script = await caller.get(f"{folder}/vendor/xterm/xterm.mjs")
    assert script.words == (VENDOR / "xterm" / "xterm.mjs").read_text()
    assert script.content_length < len(script.words) / 3
    assert "immutable" in script.headers["Cache-Control"]
    for path in ("/static/older/page.css", f"{folder}/..%2Ffiles.py"):
        assert (await caller.get(path)).status == 404


def test_xterm_is_as_it_was_published():
    listed = {name: digest for digest, name in map(str.split, (VENDOR / "SHA256SUMS").read_text().splitlines())}
    found = {
        f"{path.parent.name}/{path.name}": hashlib.sha256(path.read_bytes()).hexdigest() for path in VENDOR.glob("*/*")
    }
    assert found == listed
