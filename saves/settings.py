"""A player's preferences."""

from contextlib import suppress
from pathlib import Path
from typing import Any, Literal

import msgspec
from msgspec import Struct

from paytable.core.errors import BadFile, PaytableError
from paytable.core.records.setup import Seat
from paytable.core.text.files import read_text, write_text
from paytable.core.text.schema import convert

Pace = Literal["slow", "normal", "fast", "instant"]
ThemeName = Literal["dark", "light", "high-contrast", "color-blind"]

_MAX_BYTES = 64 * 1024


class LastSetup(Struct, frozen=True):
    """The New game form as it was last accepted."""

    game: str
    seats: tuple[Seat, ...]
    first: int | None = 0
    """Who starts; None to draw lots."""
    options: dict[str, dict[str, Any]] = {}
    editions: dict[str, str] = {}
    allow_undo: bool = False


class Settings(Struct, frozen=True):
    theme: ThemeName = "dark"
    pace: Pace = "normal"
    motion: bool = True
    bell: bool = True
    ascii: bool = False
    """Draw in ASCII on every terminal."""
    unicode: bool = False
    """Unless `ascii` is set, draw in Unicode even on a terminal that seems unable to show it."""
    tutor: bool = False
    last_setup: LastSetup | None = None
    plain: bool = False
    """Use the plain mode, which only adds lines, in place of the full screen."""
    lessons: bool = True
    """Explain each thing as it first comes up, in the first game of each kind."""
    taught: tuple[str, ...] | None = None
    """The lessons given, and the kinds of game that need no more. None until earlier games have been looked at."""
    slow_reader: bool = False
    """Wait for a key at each of a person's own letters, and at each step of their pay slip."""
    remarks: bool = True
    """Let AI seats say something at a big moment."""


def changes_for(setting: str, value: Any) -> dict[str, Any]:
    """All that changes when a player sets one thing. Lessons that are turned on start afresh."""
    return {setting: value, "taught": ()} if setting == "lessons" and value else {setting: value}


def format_settings(settings: Settings) -> str:
    return msgspec.json.format(msgspec.json.encode(settings).decode()) + "\n"


def parse_settings(text: str) -> Settings:
    """Raises PaytableError."""
    try:
        return convert(msgspec.json.decode(text), Settings)
    except (msgspec.DecodeError, RecursionError) as error:
        raise BadFile(str(error)) from None


def load_settings(path: Path) -> tuple[Settings, str | None]:
    """The settings; or, if the file is damaged, the defaults and a notice for the player."""
    try:
        return (parse_settings(read_text(path, _MAX_BYTES)) if path.exists() else Settings()), None
    except (PaytableError, OSError) as error:
        notice = f"Using the default settings, as {path} could not be read: {error}."
    with suppress(OSError):
        notice += f" It is kept as {path.replace(path.with_suffix('.damaged.json')).name}."
    return Settings(), notice


def prefers_plain(path: Path) -> bool:
    """A damaged file is left for `load_settings` to report."""
    with suppress(PaytableError, OSError):
        return parse_settings(read_text(path, _MAX_BYTES)).plain
    return False


def save_settings(path: Path, settings: Settings) -> None:
    """Raises BadFile."""
    with suppress(OSError):  # writing will report it
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    write_text(path, format_settings(settings), overwrite=True)
