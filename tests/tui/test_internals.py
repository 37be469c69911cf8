"""The private parts of Textual that tui/terminal/internals.py leans on."""

import asyncio
import gc
import os
import signal
import sys
import weakref

import pyte
import pytest
from rich.segment import Segment
from textual._styles_cache import StylesCache
from textual.color import BLACK, WHITE
from textual.css.stylesheet import Stylesheet
from textual.geometry import Offset
from textual.screen import Screen
from textual.strip import Strip
from textual.widgets import Static

from paytable.server.connections.driver import remote_driver
from paytable.tui.terminal.internals import (
    FooterKey,
    KeyParser,
    QuietApp,
    divide_line,
    quicken_frames,
    quicken_styling,
    release_closed_widgets,
    share_parsed_stylesheets,
    stop_strip_cycles,
)
from tests.server.clients import eventually
from tests.terminal import Tty


def test_a_used_parser_can_be_collected():
    parser = KeyParser()
    assert [event.key for event in parser.feed("\x1b[97;5u")] == ["ctrl+a"]
    alive = weakref.ref(parser)
    del parser
    gc.collect()
    assert alive() is None


@pytest.mark.parametrize("in_worker", [False, True])
def test_a_crash_is_kept_and_not_printed(capfd, in_worker):
    async def fail():
        raise RuntimeError("boom")

    class Crashing(QuietApp):
        async def on_mount(self):
            if in_worker:
                self.run_worker(fail)
            else:
                await fail()

    app = Crashing()
    app.run(headless=True)
    assert str(app.crash) == "boom"
    assert capfd.readouterr() == ("", "")


class Tiny(QuietApp):
    def compose(self):
        yield Static("x")


class Busy(Screen):
    def compose(self):
        yield Static("x")

    async def keep_writing(self):
        while True:
            self.query_one(Static).update("y")
            await asyncio.sleep(0)


@pytest.mark.parametrize("late", [False, True], ids=["started before", "started as it closes"])
async def test_a_closing_screens_work_ends_before_its_widgets_go(late):
    app, busy = Tiny(), Busy()
    async with app.run_test():
        await app.push_screen(busy)
        if late:
            closed = busy.remove()
        busy.run_worker(busy.keep_writing)
        await (closed if late else app.pop_screen())
        assert (app.crash, busy.is_attached, len(app.workers)) == (None, False, 0)


def test_the_stock_driver_writes_to_the_file_that_we_give_it_and_says_when_it_is_suspended():
    script = """
import sys
from textual.drivers.linux_driver import LinuxDriver
from paytable.tui.terminal.internals import QuietApp, is_suspended, set_output

class Shouting:
    def write(self, text):
        sys.__stderr__.write(text.replace("quiet", "LOUD"))
    def flush(self):
        sys.__stderr__.flush()

class Driver(LinuxDriver):
    def start_application_mode(self):
        set_output(self, Shouting())
        super().start_application_mode()
        self.write(f"quiet start, suspended: {is_suspended(self)}")
    def resume_application_mode(self):
        print(f"woken, suspended: {is_suspended(self)}", file=sys.__stderr__, flush=True)
        super().resume_application_mode()

QuietApp(driver_class=Driver).run()
"""
    with Tty("-c", script, command=[sys.executable]) as tty:
        tty.until(lambda: b"LOUD start, suspended: False" in tty.raw)
        tty.process.send_signal(signal.SIGTSTP)
        tty.until(lambda: os.waitid(os.P_PID, tty.process.pid, os.WSTOPPED | os.WNOHANG))
        tty.process.send_signal(signal.SIGCONT)
        tty.until(lambda: b"LOUD start, suspended: False" in tty.raw.partition(b"woken, suspended: True")[2])


def test_dividing_a_strip_leaves_no_cycle_and_gives_what_textual_would(monkeypatch):
    stock = Strip.divide
    monkeypatch.setattr(Strip, "divide", stock)  # to be put back
    stop_strip_cycles()
    strip = Strip([Segment("abcd")])
    for cuts in ([4], [4, 9], [1, 4]):
        assert strip.divide(cuts) == stock(Strip([Segment("abcd")]), cuts)
    assert not any(part is strip for key in strip._divide_cache.keys() for part in strip._divide_cache[key])  # noqa: SIM118


def test_a_closed_widgets_rows_are_let_go_and_its_colors_are_what_textual_would_give(monkeypatch):
    def colors_and_whether_kept():
        cache = StylesCache()
        colors, alive = cache.get_inner_outer(BLACK, WHITE), weakref.ref(cache)
        del cache
        return colors, alive() is not None

    monkeypatch.setattr(StylesCache, "get_inner_outer", StylesCache.get_inner_outer)  # to be put back
    colors, kept = colors_and_whether_kept()
    release_closed_widgets()
    assert (kept, colors_and_whether_kept()) == (True, (colors, False))


async def test_a_screen_takes_the_frame_rate_that_we_set(monkeypatch):
    periods, set_interval = [], Screen.set_interval

    def noting(self, interval, *args, **options):
        periods.append(interval)
        return set_interval(self, interval, *args, **options)

    monkeypatch.setattr(Screen, "set_interval", noting)
    monkeypatch.setattr("textual.screen.UPDATE_PERIOD", 1 / 60)  # to be put back
    quicken_frames()
    async with Tiny().run_test():
        assert periods == [1 / 500]


async def test_an_app_can_write_only_while_it_runs_and_holds_nothing_back():
    app = Tiny()
    assert not app.can_write
    async with app.run_test():
        assert app.can_write
        with app.batch_update():
            assert not app.can_write
        assert app.can_write
    assert not app.can_write


async def test_writing_at_once_puts_the_pen_and_the_cursor_back():
    screen = pyte.Screen(80, 24)
    stream = pyte.Stream(screen)
    app = Tiny(driver_class=remote_driver(lambda _: None, stream.feed))
    async with app.run_test(headless=False) as pilot:
        app.cursor_position = Offset(7, 3)
        app.refresh()
        await pilot.pause()
        await eventually(lambda: (screen.cursor.x, screen.cursor.y) == (7, 3))
        app.write_now("\x1b[10;20H\x1b[1mhere")
        assert screen.display[9][19:23] == "here"
        assert (screen.cursor.x, screen.cursor.y, screen.cursor.attrs.bold) == (7, 3, False)


async def test_a_footer_key_shows_its_label_as_text_and_a_click_presses_its_key():
    pressed = []

    class Keyed(QuietApp):
        def compose(self):
            yield FooterKey("x", "X", "[b]Label", "")

        def on_key(self, event):
            pressed.append(event.key)

    async with Keyed().run_test() as pilot:
        assert pilot.app.query_one(FooterKey).render_line(0).text.split() == ["X", "[b]Label"]
        await pilot.click(FooterKey)
        await eventually(lambda: pressed == ["x"])


@pytest.mark.parametrize(
    ("text", "breaks"), [("fits", []), ("one two three", [8]), ("abcdefghijkl", [8]), ("日本語 日本語", [4])]
)
def test_a_line_is_divided_between_words_by_cells(text, breaks):
    assert divide_line(text, 8) == breaks


def test_apps_with_one_theme_share_their_parsed_stylesheets_and_others_do_not(monkeypatch):
    monkeypatch.setattr(Stylesheet, "_parse_rules", Stylesheet._parse_rules)
    share_parsed_stylesheets()

    def rule_with(color):
        sheet = Stylesheet(variables={"ink": color})
        sheet.add_source(".words { color: $ink; }")
        return sheet.rules[0]

    assert rule_with("red") is rule_with("red")
    assert [rule_with(color).styles.color.hex for color in ("red", "blue")] == ["#FF0000", "#0000FF"]


async def test_a_screen_has_no_tooltip_or_toast_rack():
    app, found = QuietApp(), []

    async def look(_pilot):
        found.extend(app.screen.walk_children(with_self=True))
        app.exit()

    await app.run_async(headless=True, auto_pilot=look)
    assert [type(widget) for widget in found] == [Screen]


def test_rules_are_still_told_apart_by_identity():
    quicken_styling()
    sheet = Stylesheet()
    sheet.add_source("Static { color: red; } Static { color: red; }")
    first, second = sheet.rules
    assert (hash(first), len({first, second, first})) == (object.__hash__(first), 2)
