"""The lobby and its tables, as they should be heard."""

import re

from paytable.core.text.words import count, sentence
from paytable.saves.hosted import ChatLine
from paytable.saves.table_summary import TableSummary
from paytable.server.player import Player
from paytable.server.tables import wording
from paytable.server.tables.room import Room
from paytable.server.tables.waiting import span
from paytable.server.tables.wording import Group
from paytable.session.words.text import Line, Part, line, plain
from paytable.tui.plain.speech import Said, name, spoken, stopped

_STANDING = {
    Group.MY_TURN: "Your turn at",
    Group.TO_ANSWER: "You are needed at",
    Group.MINE: "Your table",
    Group.OPEN: "Open table",
    Group.LEFT: "You played at",
    Group.TO_WATCH: "Watch",
    Group.FINISHED: "Finished table",
}
_KEYS = [
    (re.compile(pattern), words)
    for pattern, words in (
        ("press Enter on an open seat", "choose an open seat"),
        ("press any key", "press Enter"),
        ("Press r to", "Type rematch to"),
        (r"Press (?=[a-z]\b)", "Type "),
        (r"press (?=[a-z]\b)", "type "),
        ("Change this later with o", "To change this later, type orders"),
    )
]


def typed(text: Part) -> Line:
    """Each key that the tables' own wording names is a word here, to be typed."""
    spans = line(text)
    for pattern, words in _KEYS:
        spans = tuple((pattern.sub(words, piece), roles) for piece, roles in spans)
    return spans


def headline(table: TableSummary, account: int) -> str:
    return f'{_STANDING[wording.group_of(table, account)]} "{table.title}"'


def about_table(table: TableSummary, player: Player) -> str:
    hosting, lobby = table.hosting, player.lobby
    is_my_turn, unread = wording.group_of(table, player.id) == Group.MY_TURN, player.unread(table.id)
    parts = (
        "" if is_my_turn else wording.table_need(table, player.id, lobby.clock, lobby.presence),
        "" if table.over else plain(wording.table_progress(table)),
        "by post" * hosting.by_post,
        "private" * hosting.private,
        count(unread, "unread message") if unread else "",
        "seats: " + ", ".join(table.names),
    )
    return " ".join(sentence(part) for part in parts if part)


def about_seat(room: Room, seat: int) -> str:
    hosting, sitter, state = room.hosting, room.setup.seats[seat], spoken(wording.seat_state(room, seat))
    holder, about = hosting.holders[seat], stopped(wording.seat_holder(room, seat))
    if seat not in room.setup.people:
        return f"Seat {seat + 1}: {sitter.name}, the {sitter.level} AI."
    if holder is None and not hosting.started:
        return f"Seat {seat + 1}: {state}. {about}"
    if sitter.name == room.services.presence.name_of(holder) and not sitter.level:
        return f"Seat {seat + 1}: {sitter.name}, {state}{', runs the table' * (holder == hosting.creator)}."
    return f"Seat {seat + 1}: {sitter.name}, {state}. {about}"


def message(said: ChatLine, now: float) -> Said:
    """People's words come between ours, so that no message can pass for a prompt or for the game's own sentence."""
    age = now - (said.sent_at or now)
    when = f", {span(age)} ago" if age >= 60 else ""
    return name(f'Chat from {said.name}{when}: "{said.text}"')


def closed(room: Room, account: int) -> str:
    if account == room.hosting.creator and not room.closed_by_host:
        return "The table is closed."
    return f"{'The host' if room.closed_by_host else room.creator_name} has closed this table."
