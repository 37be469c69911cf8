"""The lobby and its tables, put into words."""

from collections.abc import Iterable
from enum import IntEnum

from msgspec import Struct
from rich.cells import cell_len

from paytable.core.text.words import count, duration, listed, option_words
from paytable.saves.table_summary import TableSummary
from paytable.server.tables.clock import Clock
from paytable.server.tables.presence import Presence
from paytable.server.tables.room import Room
from paytable.server.tables.rounds import needs, waits_to_be_started_by
from paytable.server.tables.seats import needs_approval
from paytable.server.tables.waiting import result_in_words, wait_in_words
from paytable.session.words.levels import level_note
from paytable.session.words.listings import who_leads
from paytable.session.words.text import Line, gain, heading, joined, line, marked, notice, quiet, say, strong

NO_TABLES = "No tables yet. Press n to set one up, or j if a friend has given you a code."

BEING_TOLD = "To be told when it is your turn, press p in the lobby, and choose Notices."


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
    if needs(table, account):
        return Group.MY_TURN if table.awaited_account == account else Group.TO_ANSWER
    if table.hosting.belongs_to(account):
        return Group.MINE
    if account in table.hosting.former:
        return Group.LEFT
    return Group.OPEN if table.open_seats else Group.TO_WATCH


def in_lobby_order(tables: Iterable[TableSummary], account: int) -> list[TableSummary]:
    """Other people's finished games are left out."""
    shown = (table for table in tables if not table.over or table.hosting.concerns(account))
    return sorted(shown, key=lambda table: (group_of(table, account), -table.played_at * table.over, -table.id))


class Listed(Struct, frozen=True):
    """A table in one player's lobby. It is drawn again only when this changes, so that an idle lobby does not tick."""

    table: TableSummary
    unread: int
    holiday_until: float | None
    """Of the awaited player."""
    hour: int
    """Keeps the length of a wait roughly right; 0 if nobody is awaited."""

    @classmethod
    def of(cls, table: TableSummary, unread: int, clock: Clock) -> "Listed":
        if (awaited := table.awaited_account) is None:
            return cls(table, unread, None, 0)
        hours = (clock.now() - (table.awaited_since or 0)) // 3600
        return cls(table, unread, clock.holiday_until(awaited), int(hours))


def table_tag(table: TableSummary, account: int) -> Line:
    group = group_of(table, account)
    if group == Group.TO_ANSWER and table.hosting.is_invited(account):
        return marked("highlight", " INVITED ")
    if waits_to_be_started_by(table, account):
        return marked("highlight", " START IT ")
    return heading(" Asked") if table.hosting.has_asked(account) and not table.over else TAGS[group]


def table_name(table: TableSummary) -> Line:
    hosting = table.hosting
    return line(strong(table.title), quiet(" · by post" * hosting.by_post + " · private" * hosting.private))


def table_progress(table: TableSummary) -> Line:
    return notice("Game over" if table.over else table.progress if table.hosting.started else "Not started")


def table_players(table: TableSummary, cells: int | None = None) -> Line:
    """The leader comes first, as a narrow lobby cuts off the end, and is left out if `cells` would cut their score."""
    seats = zip(table.names, table.turn.levels, strict=True)
    names = (f"{name} ({level} AI)" if level else name for name, level in seats)
    leader = "" if table.over else who_leads(table.leader)
    fits = cells is None or cell_len(leader) < cells
    return line(f"{leader} · " if leader and fits else "", quiet(", ".join(names)))


def table_need(table: TableSummary, account: int, clock: Clock, presence: Presence) -> str:
    """What it is waiting for, or how it ended."""
    hosting = table.hosting
    if table.over:
        return result_in_words(table)
    if hosting.is_invited(account):
        return f"{presence.name_of(hosting.creator)} invites you{' to a rematch' if hosting.is_rematch else ''}"
    if hosting.requests and account == hosting.creator:
        return f"{presence.name_of(hosting.requests[0].account)} asks for a seat"
    if hosting.has_asked(account):
        return f"{presence.name_of(hosting.creator)} will decide"
    if waits_to_be_started_by(table, account):
        return "everyone is seated"
    is_awaited_first = table.awaited_account is not None and hosting.belongs_to(account)
    if table.open_seats and not is_awaited_first:
        return count(len(table.open_seats), "open seat")
    if hosting.invitations and not hosting.started:
        return f"{count(len(hosting.invitations), 'invitation')} to be answered"
    if hosting.yet_to_accept:
        return "a new length is proposed"
    return wait_in_words(table, clock)


def who_is_online(presence: Presence) -> Line:
    names = presence.online
    return line(heading(f"Online ({len(names)}): "), ", ".join(names))


def terms(room: Room) -> str:
    hosting = room.hosting
    words = [f"{room.setup.edition['name']} edition", *option_words(room.setup.options)]
    words.append("hints allowed" if hosting.hints else "no hints")
    words.append("by post" if hosting.by_post else "live")
    if hosting.timer and not hosting.by_post:
        words.append(f"{duration(hosting.timer)} a decision")
    if hosting.clock_days:
        words.append(f"{count(hosting.clock_days, 'day')} a sitting")
    if not hosting.watchers_talk:
        words.append("only players talk")
    return ", ".join(words)


def description(room: Room, account: int) -> Line:
    hosting = room.hosting
    text = say("{}: {}. ", strong(room.setup.kind.title), terms(room))
    if not hosting.is_invited(account):
        text += say("{} code is {}. ", "It is private: its" if hosting.private else "Its", heading(hosting.code))
    if room.watchers:
        text += say("Watching: {}. ", joined(sorted(map(room.services.presence.name_of, room.watchers))))
    return text


def next_step(room: Room, account: int) -> str:
    hosting, creator = room.hosting, room.creator_name
    if room.history.game.over:
        return f"{result_in_words(room.summary())}."
    if hosting.is_invited(account):
        return f"{creator} has kept a seat for you. Press a to answer."
    if hosting.has_asked(account):
        return f"You have asked for a seat. {creator} will decide; you need not wait here."
    if hosting.requests and account == hosting.creator:
        return seat_request_news(room, "a")
    if account in hosting.turned_away and not room.belongs_to(account):
        return f"{creator} has said no to your request for a seat."
    if room.open_seats and not room.belongs_to(account):
        asks = all(needs_approval(hosting, seat) for seat in room.open_seats)
        return "To ask for a place, press Enter on an open seat." if asks else "To play, press Enter on an open seat."
    if hosting.started:
        waiting = wait_in_words(room.summary(), room.services.clock)
        return waiting and f"The table is {waiting}."
    if hosting.is_rematch and hosting.invitations and not room.open_seats:
        guests = dict.fromkeys(room.services.presence.name_of(each.account) for each in hosting.invitations)
        return f"The rematch starts once {listed(list(guests))} {'has' if len(guests) == 1 else 'have'} accepted."
    if account != hosting.creator:
        return f"{creator} will start the game.{' You need not wait here.' if hosting.by_post else ''}"
    if hosting.invitations:
        return "Press s to start, once your guests have answered. You need not wait here."
    if room.open_seats:
        return "Press s to start; an AI takes any empty seat. Press i to invite someone."
    return "Everyone is seated. Press s to start."


def seat_request_news(room: Room, key: str) -> str:
    """For the creator, while there is a request."""
    return f"{room.services.presence.name_of(room.hosting.requests[0].account)} asks for a seat. Press {key} to answer."


def who_is_missing(room: Room) -> str:
    """Why the creator might not want to start yet."""
    guests = list(dict.fromkeys(room.services.presence.name_of(each.account) for each in room.hosting.invitations))
    unanswered = [f"{listed(guests)} {'has' if len(guests) == 1 else 'have'} not answered yet."] if guests else []
    empty = [f"This table still has {count(len(room.open_seats), 'open seat')}."] if room.open_seats else []
    return " ".join([*empty, *unanswered])


def whom_to_invite(room: Room, seat: int) -> str:
    whose = f"Seat {seat + 1}" if seat in room.open_seats else f"{room.setup.seats[seat].name}'s seat"
    return f"{whose} will be kept for them. Their name on this server:"


def seat_state(room: Room, seat: int) -> Line:
    if (holder := room.hosting.holders[seat]) is not None:
        if room.services.presence.is_online(holder):
            return gain("● online")
        return quiet("○ on holiday" if room.services.clock.holiday_until(holder) else "○ away")
    if room.hosting.invited_to(seat) is not None:
        return notice("invited")
    return heading("open") if seat in room.open_seats else level_note(room.setup.seats[seat])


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
