"""From a terminal's bytes to events."""

import random
import string

import pytest
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.screen import Screen
from textual.widgets import Input

from paytable.saves.settings import Settings
from paytable.tui.app import PaytableApp
from paytable.tui.terminal.keys import KeyReader
from paytable.tui.terminal.output import Terminal
from tests.keystrokes import EIGHT_BIT_REPLIES, REPLIES, in_eight_bits, pasted

KEYS = {
    b"b": "b",
    "さ".encode(): "さ",
    "Л".encode(): "Л",  # its second byte is also the 8-bit CSI
    b"\x9bA": "up",
    b"\xc2\x8fB": "down",
    in_eight_bits(pasted("Лb").encode(), "latin-1"): "Лb",
    b"\r\n": "enter",
    b"\x03": "ctrl+c",
    b"\x1b[A": "up",
    b"\x1bOB": "down",
    b"\x1bOm": "minus",
    b"\x1b[1;5C": "ctrl+right",
    b"\x1b[Z": "shift+tab",
    b"\x1b[6~": "pagedown",
    b"\x1b[[A": "f1",
    b"\x1b[3$": "shift+delete",
    b"\x1bb": "ctrl+left",
    b"\x1b[<0;3;4M": "MouseDown",
    b"\x1b[O": "AppBlur",
    pasted("b\x1b[1mb\r\x1b").encode(): "b\x1b[1mb\r\x1b",
}


def read(*reads, gap=0.0):
    """Each key's name, each paste's text, and the class of anything else."""
    now, found = 0.0, []
    reader = KeyReader(lambda: now)
    for data in reads:
        found += reader.feed(data)
        now += gap
        found += reader.tick()
    return [getattr(event, "key", None) or getattr(event, "text", type(event).__name__) for event in found]


@pytest.mark.parametrize("name", REPLIES)
def test_a_reply_is_no_key_wherever_a_slow_link_cuts_it(name):
    reply = REPLIES[name]
    assert read(b"h" + reply + b"x") == ["h", "x"]
    for cut in range(2, len(reply)):
        assert read(reply[:cut], reply[cut:] + b"x", gap=1) == ["x"]


def test_nor_is_a_reply_in_eight_bit_controls():
    for name, reply in EIGHT_BIT_REPLIES.items():
        for cut in range(len(reply)):
            assert read(b"h" + reply[:cut], reply[cut:] + b"x", gap=1) == ["h", "x"], name


@pytest.mark.parametrize("name", [name for name in REPLIES if name != "SOS"])
def test_a_reply_that_comes_long_after_its_esc_types_nothing(name):
    assert read(b"\x1b", REPLIES[name][1:] + b"x", gap=1) == ["escape", "x"]


def test_keys_among_replies_all_arrive_however_the_reads_fall():
    rng = random.Random(1)
    for _ in range(200):
        sent = rng.choices([*KEYS, *REPLIES.values(), *EIGHT_BIT_REPLIES.values()], k=12)
        data = b"".join(sent)
        cuts = sorted(rng.sample(range(1, len(data)), rng.randrange(len(data))))
        reads = [data[start:end] for start, end in zip([0, *cuts], [*cuts, len(data)], strict=True)]
        assert read(*reads) == [KEYS[each] for each in sent if each in KEYS]


def test_after_any_noise_and_a_pause_keys_work():
    rng = random.Random(2)
    for _ in range(300):
        noise = bytes(rng.choices(b"\x1b\x1b\x1b[[]PO_M<;:$0129u~\x07\\\xd0\xff\xc2\x8f\x9b\x9c\x9d", k=20))
        assert read(noise, b"x", gap=6)[-1] == "x"


@pytest.mark.parametrize(
    ("reads", "gap", "keys"),
    [
        ([b"\n\n"], 0, ["enter"] * 2),
        ([b"\r\r"], 0, ["enter"] * 2),
        ([b"\r", b"\n\r\n"], 1, ["enter"] * 2),
        ([b"\r\x1b[B\n"], 0, ["enter", "down", "enter"]),
        ([b"\x1b", b"P"], 0.2, ["escape", "P"]),
        ([b"\x1b\x1b"], 0.2, ["escape"] * 2),
        ([b"\x1b]11;rgb", b"\x03"], 0, ["ctrl+c"]),
        ([b"\x1b]", b"b"], 3, ["b"]),
        ([b"\x1b[200~b", b"b\x1b[201~"], 3, ["bb"]),
        ([b"\x1b[200~never ended", b"b"], 6, ["b"]),
        ([b"\x1b]52;", *[b"b" * 4096] * 9, b"\x1b", b"\\x"], 0, ["x"]),
    ],
)
def test_enter_esc_and_unfinished_sequences(reads, gap, keys):
    assert read(*reads, gap=gap) == keys


def test_a_huge_paste_keeps_its_start_and_types_nothing():
    text, key = read(b"\x1b[200~start", *[b"b" * 4096] * 99, b"\x1b[20", b"1~x")
    assert (text[:6], len(text), key) == ("startb", 4096, "x")


async def test_every_letter_reaches_its_binding_and_a_stock_field_keeps_what_was_typed():
    alphabet = "фисвуапршолдьтщзйкыегмцчня"  # a to z on a Russian keyboard
    typed, pressed = string.ascii_uppercase + alphabet + alphabet.upper(), []

    class Letters(Screen):
        AUTO_FOCUS = ""
        BINDINGS = tuple(Binding(letter, f"note('{letter}')") for letter in string.ascii_lowercase)

        def compose(self) -> ComposeResult:
            yield Input()

        def action_note(self, letter):
            pressed.append(letter)

    async def type_all():
        for event in KeyReader().feed(typed.encode()):
            assert isinstance(event, events.Key)
            app.post_message(event)
        await pilot.pause(0)
        while app.type_ahead.busy:
            await pilot.pause(0.01)

    app = PaytableApp(Settings(), Terminal())
    async with app.run_test() as pilot:
        await app.push_screen(Letters())
        await type_all()
        field = app.screen.query_one(Input)
        app.screen.set_focus(field)
        await type_all()
        assert ("".join(pressed), field.value) == (string.ascii_lowercase * 3, typed)
