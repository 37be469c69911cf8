"""What one terminal can show.

Every app renders in true color and Unicode, because Textual caches escape codes on styles that all the apps in a
process share. Each terminal's output is cut down to size as it is written.
"""

import re
from collections.abc import Mapping
from functools import lru_cache

from msgspec import Struct

from paytable.tui.terminal.ascii import to_ascii
from paytable.tui.terminal.colors import Depth, downgrade

_SGR = re.compile(r"\x1b\[([0-9;]{2,})m")
_TRUE_COLOR_TERMS = ("direct", "kitty", "ghostty", "alacritty", "wezterm", "foot")


class Terminal(Struct, frozen=True):
    depth: Depth = "true"
    unicode: bool = True

    @classmethod
    def described_by(cls, environ: Mapping[str, str]) -> "Terminal":
        """From TERM, COLORTERM, NO_COLOR and the locale. UTF-8 is assumed unless the locale says otherwise."""
        console = environ.get("TERM", "").startswith("linux")  # its fonts hold 256 or 512 shapes, and few of ours
        return cls(_depth(environ), _is_utf_8(environ) and not console)

    def adapt(self, text: str, *, dark: bool, ascii_only: bool) -> str:
        text = text if self.depth == "true" else _recolored(text, self.depth, dark)
        return to_ascii(text) if ascii_only else text


@lru_cache(maxsize=16)  # the others at a table are usually about to be sent the same frame
def _recolored(text: str, depth: Depth, dark: bool) -> str:
    parts = _SGR.split(text)
    parts[1::2] = [f"\x1b[{downgrade(codes, depth, dark=dark)}m" for codes in parts[1::2]]
    return "".join(parts)


def _is_utf_8(environ: Mapping[str, str]) -> bool:
    locale = next((environ[name] for name in ("LC_ALL", "LC_CTYPE", "LANG") if environ.get(name)), "")
    if "." in locale:
        return "utf8" in locale.lower().replace("-", "")
    return locale not in ("C", "POSIX") and not locale.endswith("@euro")  # which stands for ISO 8859-15


def _depth(environ: Mapping[str, str]) -> Depth:
    term = environ.get("TERM", "")
    if environ.get("NO_COLOR") or term.startswith(("dumb", "vt")):
        return "none"
    if term.startswith("linux"):
        return "16"
    if environ.get("COLORTERM") in ("truecolor", "24bit") or any(name in term for name in _TRUE_COLOR_TERMS):
        # GNU screen inherits COLORTERM from the terminal outside it, but garbles true color. tmux may share its TERM.
        in_screen = environ.get("STY") or (term.startswith("screen") and not environ.get("TMUX"))
        return "256" if in_screen else "true"
    return "256" if "256" in term or not term else "16"
