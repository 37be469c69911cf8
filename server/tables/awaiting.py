"""The prompt while a table waits for somebody else."""

from msgspec.structs import replace

from paytable.core.records.setup import HUMAN
from paytable.core.text.words import duration
from paytable.server.tables import nudges
from paytable.server.tables.clock import DAY
from paytable.server.tables.room import Room
from paytable.server.tables.rounds import needs
from paytable.server.tables.waiting import clock_in_words, span
from paytable.session.scene import Choice, Question, Scene
from paytable.session.words.text import Line, Part, heading, line, notice, say, strong

NEXT_TABLE = Choice("f", "Next table", "next_table")

_LONG_WAIT_SECONDS = 7 * DAY


def waiting_prompt(room: Room, account: int, seat: int, name: Part, usual: Scene, way_out: Choice) -> Question:
    """`seat` is the awaited one, and `name` is its name."""
    table, mine = room.table, room.seats_of(account)
    is_away, text = seat not in table.present, _who_is_awaited(room, account, seat, name)
    scene = replace(usual, art=None) if is_away else usual
    choices = [] if nudges.why_not(room, account) else [Choice("n", "Nudge", "nudge")]
    if mine & table.covered.keys():
        text = notice("Your time ran out: press any key to take your seat back from the AI. ") + text
        return Question(replace(usual, text=text, art=None))
    if any(table.setup.seats[each].stand_in for each in mine):
        scene, text = replace(usual, art=None), notice("An AI is playing your seat: press o to take it back. ") + text
    elif room.hosting.by_post and mine:
        has_played = any(step.seat in mine and step.made_by == HUMAN for step in room.history.steps)
        done = "You are done for now" if has_played else "It is not your turn yet"
        if is_away:
            scene, text = replace(scene, title=heading(done), tone="notice"), text + strong(" You can leave.")
        else:  # the title and the picture stay those of the move being made
            text += strong(f" {done}, so you can leave.")
        scene = replace(scene, foot=line("every move is saved · ctrl+q signs out"))
        choices = [*([NEXT_TABLE] if is_needed_elsewhere(room, account) else []), *choices, way_out]
    return Question(replace(scene, text=text, choices=tuple(choices)), start=None)


def is_needed_elsewhere(room: Room, account: int) -> bool:
    return any(needs(table, account) for table in room.services.directory if table.id != room.id)


def _who_is_awaited(room: Room, account: int, seat: int, name: Part) -> Line:
    hosting, is_away = room.hosting, seat not in room.table.present
    waited = 0.0
    if (invited := hosting.invited_to(seat)) is not None:
        text = say("Waiting for {} to accept {}'s seat.", room.services.presence.name_of(invited), name)
    elif seat in room.open_seats:
        text = say("Waiting for someone to take {}'s seat. The table's code is {}.", name, strong(hosting.code))
    elif is_away and not room.absence.timing:
        summary, clock = room.summary(), room.services.clock
        waited = clock.now() - (summary.awaited_since or clock.now())
        away, how_long = "" if hosting.by_post else ", who is away", f", for {span(waited)} so far"
        state = clock_in_words(summary, clock)
        text = say("Waiting for {}{}{}{}.", name, away, how_long if waited >= 60 else "", state and f" ({state})")
    else:
        text = say("Waiting for {}{}.", name, ", who is away" if is_away else "")
    if room.absence.timing:
        return text + line(f" An AI decides after {duration(hosting.timer)}.")
    is_overdue = not hosting.by_post or hosting.holders[seat] is None or waited >= _LONG_WAIT_SECONDS
    if is_away and is_overdue and room.may_cover(account, seat):
        text += line(" If they are not coming back, press k to give the seat away.")
    return text
