"""A saved game in a list, in words."""

import time
from collections.abc import Sequence
from datetime import datetime

from rich.cells import cell_len, set_cell_size

from paytable.core.table.store import EVERYONE
from paytable.core.text.words import count
from paytable.saves.library import Listing
from paytable.session.words.levels import with_level
from paytable.session.words.text import Line, line, notice, quiet, strong, warning

_LEADER_CELLS = 24


def name_of(game: Listing) -> Line:
    return line(strong(game.title), quiet(f" · {game.game_title}")) if game.title else strong(game.game_title)


def state_of(game: Listing) -> Line:
    return warning("! Unreadable") if game.fault else (quiet if game.over else notice)(game.progress)


def leader_of(game: Listing) -> Line:
    return line(quiet("Won by " if game.over else "Leader: "), game.leader)


def seats_of(game: Listing, players: Sequence[str], form: int = 0) -> list[str]:
    """The names, with each AI's level."""
    if len(players) != len(game.seats):
        return list(game.seats)
    return [with_level(name, player, form) for name, player in zip(game.seats, players, strict=True)]


def who_leads(leader: str) -> str:
    """From a summary's `leader`, in at most 32 cells. Nothing while all are level."""
    if not leader or leader.startswith(f"{EVERYONE} "):
        return ""
    return f"Leader: {leader if cell_len(leader) <= _LEADER_CELLS else set_cell_size(leader, _LEADER_CELLS - 1) + '…'}"


def ago(moment: float) -> str:
    minutes = int(time.time() - moment) // 60
    if minutes < 60:
        return f"{count(minutes, 'minute')} ago" if minutes > 0 else "just now"
    if minutes < 24 * 60:
        return f"{count(minutes // 60, 'hour')} ago"
    if minutes < 14 * 24 * 60:
        return f"{count(minutes // (24 * 60), 'day')} ago"
    return f"{datetime.fromtimestamp(moment):%Y-%m-%d}"
