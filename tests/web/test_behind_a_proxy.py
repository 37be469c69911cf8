"""The manual's recipe, with a real nginx and https, on loopback."""

import os
import re
import shutil
import socket
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
import trustme

from tests.server.clients import eventually

NGINX = shutil.which("nginx", path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin")
MANUAL = Path(__file__).parents[2] / "docs" / "browser.md"

pytestmark = [pytest.mark.browser, pytest.mark.skipif(not NGINX, reason="nginx is not installed")]


@pytest.fixture
def port():
    """Held, so that it is given to nobody else. As nothing listens on it, nginx may still bind it."""
    with socket.socket() as held:
        held.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        held.bind(("127.0.0.1", 0))
        yield held.getsockname()[1]


@contextmanager
def nginx(folder, port, web_port):
    """Only the ports and the certificate differ from the manual's."""
    trustme.CA().issue_cert("localhost").private_key_and_cert_chain_pem.write_to_path(folder / "site.pem")
    site = re.search(r"```nginx\n(.*?)```", MANUAL.read_text(), re.DOTALL)[1]
    site = site.replace("listen 443", f"listen 127.0.0.1:{port}").replace(":8080", f":{web_port}")
    site = re.sub(r"/etc/letsencrypt/\S+\.pem", "site.pem", site)
    scratch = "".join(f"{kind}_temp_path {kind};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
    # It calls from another loopback address than the browser does, so that the two can be told apart.
    http = f"access_log access.log; proxy_bind 127.0.0.2; {scratch} {site}"
    (folder / "nginx.conf").write_text(f"daemon off; master_process off; pid pid; events {{}} http {{ {http} }}")
    with subprocess.Popen([NGINX, "-p", folder, "-c", "nginx.conf", "-e", "stderr"]) as process:
        try:
            yield
        finally:
            process.kill()


@pytest.mark.skipif(os.uname().sysname != "Linux", reason="only Linux has all of 127.0.0.0/8 on loopback")
async def test_a_guest_plays_over_https_and_the_proxy_logs_no_token(host, browse, tmp_path, port):
    await host.start(public_url=f"https://localhost:{port}", proxies=("127.0.0.2",))
    await host.table()
    link = await host.link("Fox")
    with nginx(tmp_path, port, host.server.web_port):
        await eventually((tmp_path / "pid").exists)
        fox = await browse(link, ignore_https_errors=True)
        await fox.button("Continue as Fox").click()
        await fox.shows("Your turn")
        await fox.press("Space", "Which die?")
        assert host.connection_of("Fox").identity.address == "127.0.0.1"
        (cookie,) = await fox.page.context.cookies()
        assert (cookie["secure"], cookie["httpOnly"], cookie["sameSite"]) == (True, True, "Strict")
    log = (tmp_path / "access.log").read_text()
    assert "POST /links/spend" in log
    assert link.rpartition("#")[2] not in log
