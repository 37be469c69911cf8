"""Textual's driver for one SSH session."""

from typing import TYPE_CHECKING

from textual.driver import Driver

if TYPE_CHECKING:
    from paytable.server.ssh.channel import Session

# The alternate screen, no cursor, no wrapping, marked pastes, and mouse reports.
_ENTER = "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?2004h\x1b[?1000h\x1b[?1003h\x1b[?1006h"
RESTORE = "\x1b[?1006l\x1b[?1003l\x1b[?1000l\x1b[?2004l\x1b[?7h\x1b[0m\x1b[?1049l\x1b[?25h"


def driver_for(session: "Session") -> type[Driver]:
    class SshDriver(Driver):
        def start_application_mode(self) -> None:
            session.start_screen(_ENTER, self.process_message)

        def write(self, data: str) -> None:
            session.draw(data)

        def disable_input(self) -> None:
            """The session stops delivering when the app has ended."""

        def stop_application_mode(self) -> None:
            """The session restores the terminal itself, so that it happens however the app ends."""

    return SshDriver
