"""A command on a real pty, with pyte standing in for the terminal."""

import fcntl
import os
import pty
import re
import select
import signal
import struct
import subprocess
import sys
import termios
import time
from contextlib import contextmanager
from functools import cache

import pyte
from pyte.charsets import LAT1_MAP
from pyte.modes import IRM
from pyte.screens import Char, wcwidth

PAYTABLE = (sys.executable, "-P", "-m", "paytable.cli")  # -P: the installed package, whatever the directory
RARELY = 200_000  # new objects between two garbage collections
SELDOM_COLLECTING = (
    *(sys.executable, "-P", "-c"),
    f"import gc, paytable.cli.__main__; gc.set_threshold({RARELY}); paytable.cli.__main__.start()",
)
"""The command, for a visitor who draws more screens in a minute than anyone would in a day."""
PATIENCE = 30
ENTER, ESC, UP, DOWN, RIGHT, LEFT = "\r", "\x1b", "\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D"
# Styles, which take pyte longest and which tests look for in `raw`.
_NOT_EMULATED = re.compile(rb"\x1b\[[0-9;]*m")
_BLANK = Char(" ")
_ASKS = re.compile(r"(▸|─ \S+) Fox · |space Continue")  # the title of a prompt for Fox, or of a statement


def run(*args, **options):
    """Run a command that needs no terminal."""
    options = {"capture_output": True, "text": True, "timeout": PATIENCE, "stdin": subprocess.DEVNULL} | options
    return subprocess.run([*PAYTABLE, *map(str, args)], **options)


class QuickScreen(pyte.Screen):
    """pyte builds each cell afresh, which takes most of its time. This looks up a run of narrow characters at once."""

    def draw(self, data):
        cursor, cells = self.cursor, list(map(_narrow_cell, data))
        ordinary = cursor.attrs == _BLANK and not self.charset and self.g0_charset is LAT1_MAP and IRM not in self.mode
        if not ordinary or cursor.x + len(cells) > self.columns or not all(cells):
            return super().draw(data)
        self.buffer[cursor.y].update(enumerate(cells, cursor.x))
        cursor.x += len(cells)
        self.dirty.add(cursor.y)
        return None


@cache
def _narrow_cell(character):
    return _BLANK._replace(data=character) if wcwidth(character) == 1 else None


class Display:
    """The text that a terminal shows, and every byte that it was sent."""

    def __init__(self, columns, rows):
        self.screen = QuickScreen(columns, rows)
        self._rows = {}
        self._emulating = True
        self.raw = b""
        self.bells = []
        self.screen.bell = lambda: self.bells.append(len(self.raw))
        self._stream = pyte.ByteStream(self.screen)

    def feed(self, data):
        self.raw += data
        if self._emulating:
            self._stream.feed(_NOT_EMULATED.sub(b"", data))

    @contextmanager
    def unemulated(self):
        """Keep only the bytes. The emulator takes longer over a large screen than the app does."""
        self._emulating = False
        yield
        self._emulating = True

    @property
    def text(self):
        screen = self.screen
        for y in screen.dirty:
            self._rows[y] = "".join([screen.buffer[y][x].data for x in range(screen.columns)])
        screen.dirty.clear()
        return "\n".join(self._rows[y] for y in range(screen.lines))


class Tty(Display):
    def __init__(self, *args, size=(80, 24), env=None, command=PAYTABLE, before=None, controlling=True):
        super().__init__(*size)
        self.master, self.slave = pty.openpty()
        self._set_size(*size)

        def in_child():
            if controlling:
                fcntl.ioctl(0, termios.TIOCSCTTY, 0)
            if before:
                before()

        unset = ("COLUMNS", "LINES", "NO_COLOR", "LC_ALL", "LC_CTYPE", "STY", "TMUX")
        environ = {name: value for name, value in os.environ.items() if name not in unset}
        environ |= {"TERM": "xterm-256color", "COLORTERM": "truecolor", "LANG": "C.UTF-8"} | (env or {})
        streams = dict.fromkeys(("stdin", "stdout", "stderr"), self.slave)
        self.process = subprocess.Popen(
            [*command, *map(str, args)], **streams, env=environ, start_new_session=True, preexec_fn=in_child
        )

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        self.hang_up()

    def send(self, keys):
        os.write(self.master, keys if isinstance(keys, bytes) else keys.encode())

    def read(self, seconds):
        """Take in what has been written, waiting this long for the first byte. Says whether there was any."""
        if not select.select([self.master], [], [], seconds)[0]:
            return False
        self.feed(os.read(self.master, 1 << 16))
        return True

    def until(self, condition, what="a change"):
        deadline = time.monotonic() + PATIENCE
        while not condition():
            assert time.monotonic() < deadline, f"gave up waiting for {what}, at:\n{self.text}"
            self.read(0.02)

    def shows(self, *texts):
        """Wait for any of these."""
        self.until(lambda: any(text in self.text for text in texts), " or ".join(map(repr, texts)))

    def press(self, keys, then):
        self.send(keys)
        self.shows(then)

    def play_until(self, text):
        """As Fox, press Enter once at each prompt and statement of a game at the instant pace."""
        answered = None
        while True:
            self.until(lambda seen=answered: self._at_rest(text, seen), f"a new prompt or {text!r}")
            if text in self.text:
                return
            answered = self._prompt_state
            self.send(ENTER)

    @property
    def _prompt_state(self):
        return self.text.splitlines()[:-1]  # the key bar follows a moment later

    def _at_rest(self, ending, answered):
        asks = _ASKS.search(self.text) and self._prompt_state != answered
        return ending in self.text or (asks and not self.read(0.02))

    def exit_code(self):
        self.until(lambda: self.process.poll() is not None)
        while self.read(0):
            pass
        return self.process.returncode

    def resize(self, columns, rows):
        """Blanks the screen too, so that only what is drawn anew can be seen."""
        self._set_size(columns, rows)
        self.screen.resize(rows, columns)
        self.screen.erase_in_display(2)
        self.process.send_signal(signal.SIGWINCH)

    def hang_up(self):
        for end in (self.master, self.slave):
            if end is not None:
                os.close(end)
        self.master = self.slave = None

    @property
    def restored(self):
        """Whether the terminal is off the alternate screen, with mouse reports off and echo on."""
        undone = all(self.raw.rfind(b"\x1b[?%dl" % mode) > self.raw.rfind(b"\x1b[?%dh" % mode) for mode in (1049, 1003))
        return undone and bool(termios.tcgetattr(self.slave)[3] & termios.ECHO)

    def _set_size(self, columns, rows):
        fcntl.ioctl(self.master, termios.TIOCSWINSZ, struct.pack("HHHH", rows, columns, 0, 0))
