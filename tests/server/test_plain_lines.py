"""The plain mode's line editing, echo and limits, on a link that only records."""

import asyncio

import pytest

from paytable.server.connections import output
from paytable.server.limits import Limits
from paytable.server.plain.console import RemoteConsole
from paytable.tui.plain.console import BadLine
from tests.keystrokes import ALL_REPLIES
from tests.server.clients import eventually
from tests.server.listeners import Recorder


def console_with(*packets, echo=True):
    link = Recorder()
    console = RemoteConsole(link, Limits(keys=1000), echo=echo)
    for packet in packets:
        console.keyboard.receive(packet)
    return console, link


async def open_prompt(console, link, prompt, **options):
    asking = asyncio.create_task(console.ask(prompt, **options))
    await eventually(lambda: prompt.encode() in link.sent.rpartition(b"\n")[2])
    return asking


@pytest.mark.parametrize(
    ("packets", "lines"),
    [
        ([b"a\rb\nc\r\nd\r\0\r\r"], ["a", "b", "c", "d", "", ""]),
        ([b"a\r", b"\nb\r", b"\n", b"\n"], ["a", "b", ""]),
        ([b"Fax\x7f\bO\x08ox\r", b"\x7f\x7fwrong\x15right\r"], ["Fox", "right"]),
        ([b"a\x1b[A\x1bOB\x1b[1;5C\x1b[3~\x1b[[A\x1bxb\x1b\r"], ["ab"]),
        ([b"a\x1b", b"[", b"1;5", b"Db\r"], ["ab"]),
        ([b"\x1b[200~a\tb\x1b[201~\x07\x04\xc2\x9b\r"], ["a b"]),
        ([b"\xf0\x9f", b"\xa6\x8a\r", b"\x04never\r"], ["🦊"]),
        ([b"one\runfinished"], ["one"]),
        ([b"a", ALL_REPLIES, b"b\r"], ["ab"]),
    ],
    ids=["ends", "split-ends", "editing", "sequences", "split-sequence", "controls", "ctrl-d", "hung-up", "replies"],
)
async def test_keys_become_lines(packets, lines):
    console, link = console_with(*packets)
    console.keyboard.end()
    assert [await console.ask("? ") for _ in lines] == lines
    with pytest.raises(EOFError):
        await console.ask("? ")
    console.flush()
    assert not set(link.sent) & (set(range(32)) - set(b"\b\r\n"))


async def test_a_wide_letter_is_rubbed_out_whole():
    console, link = console_with("a狐\x7f\x7f\x7f\r".encode())
    await console.ask("? ")
    console.flush()
    assert link.sent.decode() == "? a狐" + "\b \b" * 3 + "\r\n"


async def test_a_pipe_gets_no_echo_and_its_last_line_needs_no_end():
    console, link = console_with(b"one\ntwo", echo=False)
    console.keyboard.end()
    assert [await console.ask("? "), await console.ask("? ")] == ["one", "two"]
    console.flush()
    assert link.sent == b"? \n? \n"


async def test_a_password_is_hidden_even_if_it_was_typed_ahead():
    console, link = console_with(b"Fox\rsesamX\x7fe\r")
    assert [await console.ask("Name: "), await console.ask("Password: ", secret=True)] == ["Fox", "sesame"]
    console.flush()
    assert link.sent == b"Name: Fox\r\nPassword: \r\n"
    assert [state.secret for state in link.states] == [False, True, False]


async def test_what_was_typed_outlasts_news_and_a_new_prompt_unless_it_is_a_secret():
    console, link = console_with(b"say hel")
    asking = await open_prompt(console, link, "One: ")
    console.say("News.")
    await eventually(lambda: link.sent == b"One: say hel\r\nNews.\r\nOne: say hel")
    asking.cancel()
    await asyncio.wait([asking])
    console.keyboard.receive(b"lo\rsesame")
    assert await console.ask("Two: ") == "say hello"
    asking = await open_prompt(console, link, "Password: ", secret=True)
    console.say("More news.")
    asking.cancel()
    await asyncio.wait([asking])
    console.keyboard.receive(b"\r")
    assert await console.ask("Three: ") == ""
    console.flush()
    assert b"sesame" not in link.sent


@pytest.mark.parametrize(("junk", "why"), [(b"x" * 3000, "too long"), (b"Ren\xe9", "not UTF-8")])
async def test_a_bad_line_is_refused_whole(junk, why):
    console, link = console_with(junk + b"\rnext\r")
    with pytest.raises(BadLine, match=why):
        await console.ask("? ")
    assert await console.ask("? ") == "next"
    console.flush()
    assert len(link.sent) < 700


async def test_a_flood_is_dropped_whole_and_said_once():
    console, link = console_with(b"1\r" * 2000, b"1\r" * 2000, b"1\r")
    asking = await open_prompt(console, link, "? ")
    await eventually(lambda: not console.keyboard.flooded)
    console.keyboard.receive(b"2\r")
    assert await asking == "2"
    assert link.sent.count(b"Too much was sent") == 1


async def test_a_client_that_stops_reading_is_sent_nothing_more_and_answers_nothing(monkeypatch):
    monkeypatch.setattr(output, "_STALL_CHECK_SECONDS", 0.01)
    console, link = console_with()
    watching, asking = asyncio.create_task(console.watch_for_stalls()), await open_prompt(console, link, "? ")
    link.unsent_bytes = 10**6
    console.say("The last that fits.")
    console.flush()
    held = link.sent
    console.say("Lost.")
    console.keyboard.receive(b"1\r")
    await eventually(lambda: not console.keyboard.changed.is_set())
    assert (link.sent, asking.done()) == (held, False)
    link.unsent_bytes = 0
    assert await asking == "1"
    console.flush()
    assert link.sent.removeprefix(held).startswith(b"Some lines were left out")
    watching.cancel()
