"""Sizes, color depths, themes and ASCII."""

import re
from itertools import combinations
from pathlib import Path

import pytest
from rich.cells import cell_len
from textual.color import Color

import paytable.server
import paytable.tui
from paytable.saves.paths import settings_path
from paytable.saves.settings import load_settings
from paytable.styles.palettes import PALETTES
from paytable.tui.terminal.ascii import to_ascii
from paytable.tui.terminal.colors import downgrade, nearest_256
from paytable.tui.terminal.letters import latin_key
from paytable.tui.terminal.output import Terminal
from tests.games import history_of
from tests.terminal import Tty
from tests.tui.driving import playing
from tests.tui.prompts import PROMPTS

TILES = ("mail", "deal", "buyer", "prize", "fee")
SEATS = [f"seat{number}" for number in range(6)]
READABLE = [
    *((text, ground) for text in ("text", "muted", "accent", "gain", "loss", *SEATS) for ground in ("ground", "panel")),
    *(("tile-text", tile) for tile in TILES),
    *(("ground", seat) for seat in SEATS),
    *((f"shape{number}", f"space{number}") for number in range(6)),
    ("text", "raised"),
    ("ink", "gold"),
    ("ink", "paper"),
]


def rgb(theme, role):
    return Color.parse(PALETTES[theme].colors[role]).rgb


def luminance(color):
    linear = [part / 3294 if part < 10 else ((part / 255 + 0.055) / 1.055) ** 2.4 for part in color]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


@pytest.mark.parametrize("theme", PALETTES)
def test_text_stands_out_from_its_ground_at_every_depth(theme):
    for text, ground in READABLE:
        front, back = rgb(theme, text), rgb(theme, ground)
        darker, lighter = sorted(luminance(color) + 0.05 for color in (front, back))
        assert lighter / darker >= 4.5, (text, ground)
        codes = "38;2;{};{};{};48;2;{};{};{}".format(*front, *back)
        sixteen = list(map(int, downgrade(codes, "16", dark=PALETTES[theme].dark).split(";")))
        assert sixteen[0] % 10 != sixteen[1] % 10, (text, ground)


@pytest.mark.parametrize("theme", PALETTES)
def test_tiles_and_seats_stay_apart_in_256_colors(theme):
    for roles in ((*TILES, "gold", "ground"), SEATS):
        for one, other in combinations(roles, 2):
            assert nearest_256(rgb(theme, one)) != nearest_256(rgb(theme, other)), (one, other)


@pytest.mark.parametrize(
    ("environ", "terminal"),
    [
        ({"TERM": "xterm-256color", "COLORTERM": "truecolor"}, Terminal("true")),
        ({"TERM": "tmux-256color", "LANG": "de_DE.utf8"}, Terminal("256")),
        ({"TERM": "linux", "LANG": "en_US.UTF-8", "LC_ALL": "C"}, Terminal("16", unicode=False)),
        ({"TERM": "linux", "LANG": "en_US.UTF-8", "COLORTERM": "truecolor"}, Terminal("16", unicode=False)),
        ({"TERM": "xterm", "LANG": "en_IN"}, Terminal("16")),
        ({"TERM": "xterm", "LANG": "sr_RS@latin"}, Terminal("16")),
        ({"TERM": "xterm", "LANG": "C", "LC_CTYPE": "UTF-8"}, Terminal("16")),
        ({"TERM": "xterm", "LANG": "de_DE@euro"}, Terminal("16", unicode=False)),
        ({"TERM": "screen", "COLORTERM": "truecolor"}, Terminal("256")),
        ({"TERM": "screen.xterm-kitty"}, Terminal("256")),
        ({"TERM": "xterm-256color", "COLORTERM": "truecolor", "STY": "1.pts-0"}, Terminal("256")),
        ({"TERM": "screen-256color", "COLORTERM": "truecolor", "TMUX": "default,1,0"}, Terminal("true")),
        ({"TERM": "xterm-kitty", "NO_COLOR": "1", "LANG": "fr_FR.ISO-8859-1"}, Terminal("none", unicode=False)),
    ],
)
def test_a_terminal_is_judged_by_its_environment(environ, terminal):
    assert Terminal.described_by(environ) == terminal


def test_every_symbol_that_is_drawn_has_an_ascii_stand_in():
    folders = [Path(package.__file__).parent for package in (paytable.tui, paytable.server)]
    source = "".join(file.read_text(encoding="utf-8") for folder in folders for file in folder.rglob("*.py"))
    symbols = {symbol for symbol in source if latin_key(symbol) == symbol}  # the Russian letters are only read
    assert {symbol for symbol in symbols if symbol != "?" and to_ascii(symbol) == "?"} == set()


@pytest.mark.parametrize("name", ["Zoë", "Zoe\u0308", "山田", "👩‍🚀!", "❤\ufe0f", "1\ufe0f\u20e3"])
def test_in_ascii_a_name_keeps_its_width(name):
    assert to_ascii(name).isascii()
    assert len(to_ascii(name)) == cell_len(name)


def test_in_a_locale_without_utf_8_names_are_ascii_too_and_color_stays():
    seats = ("--seat", "Zoë", "--seat", "山田:easy")
    with Tty("play", "payday", *seats, env={"LC_ALL": "en_US.ISO-8859-1"}) as tty:
        tty.shows("Zoe . Your turn")
        tty.send("c")
        tty.shows("Highlights")
        assert tty.raw.isascii()
        assert re.search(rb"[\[;][34]8;", tty.raw)


@pytest.mark.parametrize("name", ["deal", "repay", "knockout"])
async def test_a_decision_survives_every_resize(name):
    async with playing(PROMPTS[name][0]()) as fox:
        await fox.press("left")
        highlighted = fox.page.session.picture.scene.highlighted
        for size in ((200, 50), (40, 10), (120, 40), (170, 24), (80, 45), (80, 24)):
            await fox.pilot.resize_terminal(*size)
            await fox.until(lambda size=size: (cell_len(fox.rows[0]), len(fox.rows)) == size)
            await fox.sees("needs 40×18" if size == (40, 10) else "▸ ")
        assert fox.page.session.picture.scene.highlighted == highlighted
        assert "╰──" in fox.rows[-2]


async def test_a_larger_terminal_gets_full_names_and_a_pane_for_the_log():
    async with playing(history_of(), size=(120, 40)) as fox:
        assert all(words in fox.text for words in ("Groceries", "Wednesday", "Log ──"))


async def test_settings_apply_at_once_and_are_remembered_but_a_pace_for_one_run_is_not():
    async with playing() as fox:
        await fox.press("s")
        await fox.sees("Theme")
        await fox.press("down", "right")
        await fox.until(settings_path().exists)
        assert fox.app.palette is PALETTES["light"]
    settings, _ = load_settings(settings_path())
    assert (settings.theme, settings.pace) == ("light", "normal")
