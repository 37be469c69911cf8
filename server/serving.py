"""The server as a process: what it prints, what it logs, and how it stops."""

import asyncio
import logging
import signal
import sys
from collections.abc import Sequence

from paytable.saves.database import Database
from paytable.server.connections.collector import Collector
from paytable.server.limits import Limits
from paytable.server.notices.addresses import Address, is_loopback
from paytable.server.notices.sender import Senders
from paytable.server.server import Server
from paytable.server.web_options import WebOptions

log = logging.getLogger(__name__)


def serve_until_stopped(
    database: Database,
    host: str,
    port: int,
    limits: Limits,
    *,
    is_open: bool,
    on_wait: Sequence[str],
    senders: Senders,
    public: Address | None,
    web: WebOptions | None = None,
) -> None:
    # Bound to the real stream now, before any app redirects it.
    logging.basicConfig(stream=sys.stderr, level=logging.WARNING, format="%(asctime)s %(levelname)s %(message)s")
    logging.getLogger("paytable").setLevel(logging.INFO)

    async def serve() -> None:
        stop = _stop_on_signals()
        server = Server(database, limits, is_open=is_open, on_wait=on_wait, senders=senders)
        print(_instructions(server, host, await server.start(host, port, public, web), web), flush=True)
        if web and web.warning:
            log.warning("%s (docs/browser.md has a recipe for https)", web.warning)
        Collector.take_over()
        await stop.wait()
        log.info("stopping")
        await server.stop()

    asyncio.run(serve())


def _stop_on_signals() -> asyncio.Event:
    stop, loop = asyncio.Event(), asyncio.get_running_loop()
    for name in ("SIGTERM", "SIGINT", "SIGHUP"):
        number = getattr(signal, name, None)
        # Under nohup, a closing terminal must not stop the server.
        if number and not (name == "SIGHUP" and signal.getsignal(number) == signal.SIG_IGN):
            signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
    return stop


def _instructions(server: Server, host: str, port: int, web: WebOptions | None) -> str:
    reach = (
        f"Only this machine can connect{' by SSH' if web else ''}. To open it to your network, add --host 0.0.0.0"
        if is_loopback(host)
        else f"To reach it from outside your network, forward TCP port {port} on your router, or use a tunnel"
    )
    main, *spares = (key.get_fingerprint() for key in server.host_keys)
    spare_lines = "\n".join(f"  {spare}" for spare in spares)
    also = f", and for browsers on {web.host}:{server.web_port}" if web else ""
    or_open = f"\n  Or they open:  {server.web_url}" if web else ""
    return f"""Paytable is listening on {host}:{port}{also}

  Friends type:  {server.ssh_command}{or_open}
  Invite code:   {"none needed (--open)" if server.admission.is_open else server.invite_code}
  Host key:      {main}

{reach}
(docs/hosting.md has the details). Ctrl+C stops the server; every game is saved.

An older client that cannot use that host key is shown one of these:
{spare_lines}
"""
