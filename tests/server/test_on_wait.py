import asyncio
import os
import select
from contextlib import suppress

import pytest

from paytable.cli.serve import split_command
from paytable.server.tables import notifier
from tests.server.clients import eventually
from tests.terminal import PATIENCE

pytestmark = pytest.mark.notices


class Pipe:
    """A named pipe, which tells whether any program still has it open."""

    def __init__(self, path):
        os.mkfifo(path)
        self.reader = os.open(path, os.O_RDONLY | os.O_NONBLOCK)
        self.pipeline = ["sh", "-c", '(echo started; sleep 60) | cat > "$0"', str(path)]

    def read(self):
        """None while a writer is silent, and empty when there is no writer."""
        with suppress(BlockingIOError):
            return os.read(self.reader, 100)


@pytest.fixture
def pipe(tmp_path):
    pipe = Pipe(tmp_path / "pipe")
    yield pipe
    os.close(pipe.reader)


async def test_the_timeout_ends_the_whole_pipeline(pipe, monkeypatch, caplog):
    monkeypatch.setattr(notifier, "_SECONDS", 1)
    await notifier.Notifier(pipe.pipeline).waiting_for(player="Fox")
    assert pipe.read() == b"started\n"
    await eventually(lambda: pipe.read() == b"")
    assert "was stopped after" in caplog.text


async def test_stopping_the_server_ends_the_whole_pipeline(host, pipe):
    await host.start(on_wait=pipe.pipeline)
    await host.table()
    await eventually(pipe.read)
    assert pipe.read() is None
    await host.stop()
    host.server = None
    await eventually(lambda: pipe.read() == b"")


async def test_a_pipeline_is_ended_even_if_the_server_stops_as_it_starts(pipe):
    telling = asyncio.create_task(notifier.Notifier(pipe.pipeline).waiting_for(player="Fox"))
    for _ in range(2):  # enough to start the shell, but not for asyncio to hand it over
        await asyncio.sleep(0)
    select.select([pipe.reader], [], [], PATIENCE)
    assert pipe.read() == b"started\n"
    telling.cancel()
    await eventually(lambda: pipe.read() == b"")
    await eventually(telling.cancelled)


async def test_a_command_that_finishes_may_leave_its_delivery_running(tmp_path):
    sent = tmp_path / "sent"
    await notifier.Notifier(["sh", "-c", '(sleep 0.1; touch "$0") &', str(sent)]).waiting_for(player="Fox")
    await eventually(sent.exists)


async def test_commands_that_wait_their_turn_do_not_start_once_the_server_is_stopping(tmp_path, monkeypatch):
    monkeypatch.setattr(notifier, "_AT_ONCE", 1)
    note = tmp_path / "note"
    telling = notifier.Notifier(["sh", "-c", 'echo "$PAYTABLE_PLAYER" >> "$0"', str(note)])
    both = asyncio.gather(telling.waiting_for(player="Fox"), telling.waiting_for(player="Owl"))
    await asyncio.sleep(0)
    telling.silence()
    await both
    assert note.read_text() == "Fox\n"


@pytest.mark.parametrize(
    ("platform", "text", "words"),
    [
        ("win32", r"C:\tools\tell.exe \\nas\share\#1", [r"C:\tools\tell.exe", r"\\nas\share\#1"]),
        ("win32", r'"C:\My Tools\tell.exe" "D:\logs\" x', [r"C:\My Tools\tell.exe", "D:\\logs\\", "x"]),
        ("linux", r"./my\ script 'a b' #family", ["./my script", "a b", "#family"]),
    ],
)
def test_a_backslash_escapes_except_on_windows(platform, text, words):
    assert split_command(text, platform) == words
