"""Saved games as a list."""

import time
from datetime import datetime

from paytable.core.text.words import count
from paytable.saves.library import Listing
from paytable.tui.old.ink import Line, fit, line, spread, width_of
from paytable.tui.old.widgets.card_list import CardList

_ROOM_FOR_COLUMNS = 70


class GameList(CardList[Listing]):
    empty = "No saved games yet. Every game that you start is saved here by itself."

    def card(self, game: Listing, width: int) -> tuple[Line, Line]:
        name = line((game.title or game.game_title, "bold"), (f" · {game.game_title}" if game.title else "", "muted"))
        state = ("! Unreadable", "bold loss") if game.fault else (game.progress, "muted" if game.over else "accent")
        when = line((f"  #{game.id} · {ago(game.played_at)}", "muted"))
        when = fit(when, 24, "right") if width >= _ROOM_FOR_COLUMNS else when
        lead = line(("Won by " if game.over else "Leader: ", "muted"), game.leader)
        lead = fit(lead, min(width // 2, width_of(lead)))
        second = line((game.fault, "loss")) if game.fault else spread((", ".join(game.seats), "muted"), lead, width)
        return spread(name, line(state, when), width), second


def ago(moment: float) -> str:
    minutes = int(time.time() - moment) // 60
    if minutes < 60:
        return f"{count(minutes, 'minute')} ago" if minutes > 0 else "just now"
    if minutes < 24 * 60:
        return f"{count(minutes // 60, 'hour')} ago"
    if minutes < 14 * 24 * 60:
        return f"{count(minutes // (24 * 60), 'day')} ago"
    return f"{datetime.fromtimestamp(moment):%Y-%m-%d}"
