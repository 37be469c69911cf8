"""A client in the plain mode, from its first line to its last."""

from collections.abc import Mapping
from contextlib import suppress

from paytable.server.connections.identity import Identity
from paytable.server.connections.link import Link
from paytable.server.connections.services import Services
from paytable.server.plain.asking import Interruption
from paytable.server.plain.console import RemoteConsole
from paytable.server.plain.lobby import PlainLobby
from paytable.server.plain.preferences import Preferences
from paytable.server.plain.signing_in import let_in
from paytable.server.plain.visit import Visit
from paytable.tui.plain.talk import Talk
from paytable.tui.terminal.ascii import to_ascii
from paytable.tui.terminal.output import Terminal

_LEAVE_AT_ONCE = (b"\x03", b"\x11")  # Ctrl+C and Ctrl+Q


class PlainTerminal:
    def __init__(self, services: Services, link: Link, environ: Mapping[str, str], *, echo: bool, piped: bool) -> None:
        self._services = services
        self._console = RemoteConsole(link, services.limits, echo=echo)
        self._piped = piped
        self._talk = Talk(self._console)
        self._stopping = Interruption()
        self.input = self._console.keyboard
        self.output = self._console.output
        if not Terminal.described_by(environ).unicode:
            self._console.adapt = to_ascii

    async def run(self, identity: Identity) -> None:
        stalls = self._services.lobby.tasks.start(self._console.watch_for_stalls())
        try:
            with suppress(EOFError):
                await self._stopping.cuts_short(self._visit(identity))
        finally:
            stalls.cancel()
            self._talk.flush()
            self._console.end_line()
            self._console.flush()

    def receive(self, data: bytes) -> None:
        self.input.receive(data)
        if not self.input.flooded and any(key in data for key in _LEAVE_AT_ONCE):
            self.stop()

    def stop(self) -> None:
        self._stopping.interrupt()

    def resize(self, columns: int, rows: int) -> None:
        """Lines are left for the client to wrap."""

    async def _visit(self, identity: Identity) -> None:
        services, console, talk = self._services, self._console, self._talk
        console.at_table(None)
        account = identity.account or await let_in(talk, identity, piped=self._piped)
        console.at_table(None)
        visit = Visit(talk, console, identity.player(account), Preferences(services, account), self._piped)
        talk.say(f"Welcome to Paytable, {account.name}.")
        self._tell_notice()
        services.host_notice.listeners.add(self._tell_notice)
        try:
            with suppress(EOFError):
                await PlainLobby(visit).run()
        finally:
            services.host_notice.listeners.discard(self._tell_notice)
        talk.drop_unheard()
        talk.say("Goodbye. Every move is saved.")

    def _tell_notice(self) -> None:
        if text := self._services.host_notice.text:
            self._talk.say(f"From the host: {text}")
