"""A saved game in a list, in words."""

import time
from datetime import datetime

from paytable.core.text.words import count
from paytable.saves.library import Listing
from paytable.session.words.text import Line, line, notice, quiet, strong, warning


def name_of(game: Listing) -> Line:
    return line(strong(game.title), quiet(f" · {game.game_title}")) if game.title else strong(game.game_title)


def state_of(game: Listing) -> Line:
    return warning("! Unreadable") if game.fault else (quiet if game.over else notice)(game.progress)


def leader_of(game: Listing) -> Line:
    return line(quiet("Won by " if game.over else "Leader: "), game.leader)


def ago(moment: float) -> str:
    minutes = int(time.time() - moment) // 60
    if minutes < 60:
        return f"{count(minutes, 'minute')} ago" if minutes > 0 else "just now"
    if minutes < 24 * 60:
        return f"{count(minutes // 60, 'hour')} ago"
    if minutes < 14 * 24 * 60:
        return f"{count(minutes // (24 * 60), 'day')} ago"
    return f"{datetime.fromtimestamp(moment):%Y-%m-%d}"
