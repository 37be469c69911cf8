"""The lobby and its tables, put into words."""

from collections.abc import Iterable
from enum import IntEnum

from paytable.core.text.words import count, duration, listed, option_words
from paytable.saves.table_summary import TableSummary
from paytable.server.tables.presence import Presence
from paytable.server.tables.room import Room
from paytable.server.tables.seats import needs_approval
from paytable.session.words.listings import who_leads
from paytable.session.words.text import Line, gain, heading, joined, line, marked, notice, quiet, say, strong

NO_TABLES = "No tables yet. Press n to set one up, or j if a friend has given you a code."


class Group(IntEnum):
    """What a table is to one player, in the order of their lobby."""

    MY_TURN = 0
    TO_ANSWER = 1
    MINE = 2
    OPEN = 3
    LEFT = 4
    TO_WATCH = 5
    FINISHED = 6


TAGS = {
    Group.MY_TURN: marked("highlight", " YOUR TURN "),
    Group.TO_ANSWER: marked("highlight", " ANSWER "),
    Group.LEFT: quiet(" Played"),
    Group.MINE: heading(" Yours"),
    Group.OPEN: strong(gain(" Open")),
    Group.TO_WATCH: quiet(" Watch"),
    Group.FINISHED: quiet(" Finished"),
}


def group_of(table: TableSummary, account: int) -> Group:
    if table.over:
        return Group.FINISHED
    if table.needs(account):
        return Group.MY_TURN if table.awaited_account == account else Group.TO_ANSWER
    if table.hosting.belongs_to(account):
        return Group.MINE
    if account in table.hosting.former:
        return Group.LEFT
    return Group.OPEN if table.open_seats else Group.TO_WATCH


def in_lobby_order(tables: Iterable[TableSummary], account: int) -> list[TableSummary]:
    """Other people's finished games are left out."""
    shown = (table for table in tables if not table.over or table.hosting.concerns(account))
    return sorted(shown, key=lambda table: (group_of(table, account), -table.id))


def table_name(table: TableSummary) -> Line:
    return line(strong(table.title), quiet(" · private" if table.hosting.private else ""))


def table_progress(table: TableSummary) -> Line:
    return notice("Game over" if table.over else table.progress if table.hosting.started else "Not started")


def table_players(table: TableSummary) -> Line:
    """The leader comes first, as a narrow lobby cuts off the end."""
    names = (f"{name} (AI)" if seat in table.turn.played_by_ai else name for seat, name in enumerate(table.names))
    leader = "" if table.over else who_leads(table.leader)
    return line(f"{leader} · " if leader else "", quiet(", ".join(names)))


def table_need(table: TableSummary) -> str:
    """What it is waiting for."""
    if table.hosting.requests and not table.over:
        return "someone asks for a seat"
    if table.open_seats:
        return count(len(table.open_seats), "open seat")
    if table.hosting.invitations and not table.hosting.started:
        return f"{count(len(table.hosting.invitations), 'invitation')} to be answered"
    if table.hosting.yet_to_accept and not table.over:
        return "a new length is proposed"
    if table.awaited_seat is None:
        return ""
    return f"waiting for {table.names[table.awaited_seat]}{', on the clock' if table.on_the_clock else ''}"


def who_is_online(presence: Presence) -> Line:
    names = presence.online
    return line(heading(f"Online ({len(names)}): "), ", ".join(names))


def description(room: Room, account: int) -> Line:
    hosting = room.hosting
    terms = [f"{room.setup.edition['name']} edition", *option_words(room.setup.options)]
    terms.append("hints allowed" if hosting.hints else "no hints")
    if hosting.by_post:
        terms.append("by post")
    elif hosting.timer:
        terms.append(f"{duration(hosting.timer)} a decision")
    if hosting.clock_days:
        terms.append(f"{count(hosting.clock_days, 'day')} a sitting")
    if not hosting.watchers_talk:
        terms.append("only players talk")
    text = say("{}: {}. ", strong(room.setup.kind.title), ", ".join(terms))
    if not hosting.is_invited(account):
        text += say("{} code is {}. ", "It is private: its" if hosting.private else "Its", heading(hosting.code))
    if room.watchers:
        text += say("Watching: {}. ", joined(sorted(map(room.services.presence.name_of, room.watchers))))
    return text


def next_step(room: Room, account: int) -> str:
    if room.hosting.is_invited(account):
        return f"{room.creator_name} has kept a seat for you."
    if room.hosting.has_asked(account):
        return f"You have asked for a seat. {room.creator_name} will decide."
    if room.open_seats and not room.belongs_to(account):
        return "To play, press Enter on an open seat."
    if room.hosting.started:
        return ""
    if account == room.hosting.creator:
        return "Press s to start; an AI takes any empty seat."
    return f"{room.creator_name} will start the game."


def seat_state(room: Room, seat: int) -> Line:
    if (holder := room.hosting.holders[seat]) is not None:
        return gain("● online") if room.services.presence.is_online(holder) else quiet("○ away")
    if room.hosting.invited_to(seat) is not None:
        return notice("invited")
    return heading("open") if seat in room.open_seats else quiet("AI")


def seat_holder(room: Room, seat: int) -> Line:
    holder, level = room.hosting.holders[seat], room.setup.seats[seat].level
    about, name_of = "", room.services.presence.name_of
    if (invited := room.hosting.invited_to(seat)) is not None:
        about = f"Kept for {name_of(invited)}. "
    elif asking := [name_of(each.account) for each in room.hosting.requests if each.seat == seat]:
        about = f"Asked for by {listed(asking)}. "
    elif seat in room.open_seats:
        about = "Anyone can ask for it. " if needs_approval(room.hosting, seat) else "Anyone can sit here. "
    if holder is not None:
        role = ", who runs the table" if holder == room.hosting.creator else ""
        about = f"Held by {name_of(holder)}{role}. "
    return quiet(about + (f"The {level} AI plays it." if level else ""))


def how_long_others_wait(room: Room) -> str:
    timer = room.hosting.timer
    patience = f"for {duration(timer)}; then an AI stands in" if timer else "for days if need be"
    return f"The others wait for you, {patience}. The game can roll for you instead. Change this later with o."
