"""The private parts of Textual that tui/terminal/internals.py leans on."""

import gc
import inspect
import weakref

from rich.segment import Segment
from textual._styles_cache import StylesCache
from textual.color import BLACK, WHITE
from textual.drivers.linux_driver import LinuxDriver
from textual.screen import Screen
from textual.strip import Strip

from paytable.tui.terminal.internals import KeyParser, QuietApp, release_closed_widgets, stop_strip_cycles


def test_a_used_parser_can_be_collected():
    parser = KeyParser()
    assert [event.key for event in parser.feed("\x1b[97;5u")] == ["ctrl+a"]
    alive = weakref.ref(parser)
    del parser
    gc.collect()
    assert alive() is None


def test_a_crash_is_kept_and_not_printed(capfd):
    class Crashing(QuietApp):
        def on_mount(self):
            raise RuntimeError("boom")

    app = Crashing()
    app.run(headless=True)
    assert str(app.crash) == "boom"
    assert capfd.readouterr() == ("", "")


def test_the_stock_driver_still_writes_to_the_file_that_we_replace():
    assert "WriterThread(self._file)" in inspect.getsource(LinuxDriver.start_application_mode)


def test_the_stock_driver_still_marks_a_suspension_by_the_name_that_we_read():
    assert "self._must_signal_resume = True" in inspect.getsource(LinuxDriver._sigtstp_application)
    assert "self._must_signal_resume = False" in inspect.getsource(LinuxDriver.start_application_mode)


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


def test_screens_still_take_their_frame_rate_from_the_name_that_we_set():
    assert "UPDATE_PERIOD, self._on_timer_update" in inspect.getsource(Screen)
