"""Textual's driver for a terminal that is somewhere else."""

from collections.abc import Callable

from textual.driver import Driver
from textual.message import Message

Deliver = Callable[[Message], None]


def remote_driver(start: Callable[[Deliver], None], draw: Callable[[str], None]) -> type[Driver]:
    """`start` is given the way to deliver input to the app."""

    class RemoteDriver(Driver):
        def start_application_mode(self) -> None:
            start(self.process_message)

        def write(self, data: str) -> None:
            draw(data)

        def disable_input(self) -> None:
            """Whoever runs the app stops delivering when it has ended."""

        def stop_application_mode(self) -> None:
            """Whoever runs the app restores the terminal, so that it happens however the app ends."""

    return RemoteDriver
