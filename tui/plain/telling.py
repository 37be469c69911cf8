"""What has happened, as a line or two for each turn; and a summary, when that is too much to hear at once."""

import re
from collections.abc import Iterator

from msgspec import Struct

from paytable.core.engine.game import ROLL, GameOver
from paytable.core.payday.rules import events
from paytable.session.narrator import Narrator
from paytable.session.story import change_of_hands
from paytable.session.words.text import line, say
from paytable.tui.plain.figures import bottom_line, changes
from paytable.tui.plain.speech import Said, spoken
from paytable.tui.plain.talk import rows

_LONGEST = 160  # characters, past which a turn goes on in a new line
_ROLL = re.compile("^rolls .* and (?=lands on)")
_MOVES_WEIGHED = 400  # for a summary; far more than could be heard

_GO_WITHOUT_SAYING = (events.Offered, events.Displayed, events.Reshuffled, events.WentHome, GameOver)
"""What follows each of these says it all again, or else it makes no difference to anyone."""


class Passage(Struct):
    text: Said
    landmark: bool = False
    """It is about the whole table, and is the last to be left out."""
    subject: str = ""
    """The name that its last sentence starts with, if that is so simple that another can be joined to it."""


def passages(narrator: Narrator, start: int, end: int) -> list[Passage]:
    told: list[Passage] = []
    for move in range(start, end):
        fresh = narrator.history.steps[move].move == ROLL
        if fresh and told and told[-1].text:
            told.append(Passage(Said()))
        for each in _sentences(narrator, move):
            last = told[-1] if told else None
            if last and not (each.landmark or last.landmark) and len(last.text) + len(each.text) < _LONGEST:
                told[-1] = _run_on(last, each)
            else:
                told.append(each)
    return [each for each in told if each.text]


def in_full(narrator: Narrator, start: int, end: int) -> list[Said]:
    return [each.text for each in passages(narrator, start, end)]


def in_brief(narrator: Narrator, start: int, end: int, room: int) -> tuple[list[Said], bool]:
    """In at most `room` rows, if a summary fits that; and whether anything was left out."""
    recent = max(start, end - _MOVES_WEIGHED)
    told = passages(narrator, recent, end)
    if recent == start and rows(each.text for each in told) <= room:
        return [each.text for each in told], False
    history = narrator.history
    moved = changes(narrator, history.game_at(start).scores(), history.game_at(end).scores())
    summary = spoken(line("Some play is left out; type last to hear it.", say(" In all: {}.", moved) if moved else ""))
    room -= rows([summary])
    # The latest leads into the question, and the first is what came of the player's own choice.
    latest_first = list(reversed(range(len(told))))
    landmarks = [n for n in latest_first if told[n].landmark][:3]
    kept = set()
    for n in dict.fromkeys([*latest_first[:1], *landmarks, *latest_first[-1:] * (recent == start), *latest_first]):
        if (room := room - rows([told[n].text])) < 0:
            break
        kept.add(n)
    gap = next((n for n in range(len(told)) if n not in kept), 0) if recent == start else 0
    lines = [told[n].text for n in sorted(kept)]
    return [*lines[:gap], summary, *lines[gap:]], True


def _run_on(first: Passage, second: Passage) -> Passage:
    """As in "Fox throws 6 and wins", for two sentences about Fox."""
    if first.subject and first.subject == second.subject and not first.text.endswith("!"):
        return Passage(Said(f"{first.text[:-1]} and{second.text.removeprefix(first.subject)}"))
    return Passage(Said(f"{first.text} {second.text}".strip()), subject=second.subject)


def _sentences(narrator: Narrator, move: int) -> Iterator[Passage]:
    setup, happened = narrator.history.setup, narrator.history.steps[move].events
    missed = any(isinstance(event, events.NothingHappened) and event.why == "no-winner" for event in happened)
    jackpot = False
    for event, beat in zip(happened, narrator.beats(move), strict=True):
        if missed or not (beat and beat.logged) or isinstance(event, _GO_WITHOUT_SAYING):
            continue
        text = beat.text
        if jackpot and isinstance(event, events.Moved):  # the roll was told with the win
            text = tuple((_ROLL.sub("", piece) if not roles else piece, roles) for piece, roles in text)
        jackpot = isinstance(event, events.Paid) and event.reason == "jackpot"
        figures = line(" ", bottom_line(beat.sheet())) if beat.sheet else ()
        is_landmark = bool(beat.sheet) or isinstance(event, events.TwistDrawn | events.LengthAgreed)
        said = spoken(line(text, figures))
        simple = "name-" in text[0][1] and not re.search(r" and |[.!?] |: \D|[^.!]$", said)
        yield Passage(said, is_landmark, spoken(text[:1]) if simple else "")
    for change in setup.name_changes():
        if change.at == move + 1:
            yield Passage(spoken(change_of_hands(change, narrator.name)), landmark=True)
