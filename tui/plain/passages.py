"""The log, as a line or two for each turn. An eye skips what it has just read, but an ear cannot, so that is cut."""

import re
from collections.abc import Iterator

from msgspec import Struct

from paytable.core.engine.game import ROLL, Event, GameOver
from paytable.core.payday.rules import events
from paytable.session.narrator import Narrator
from paytable.session.remarks.choosing import remark_on
from paytable.session.story import change_of_hands
from paytable.session.words.text import Line, line
from paytable.tui.plain.figures import bottom_line
from paytable.tui.plain.speech import Said, spoken

_LONGEST = 160  # characters, past which a turn goes on in a new line

_GO_WITHOUT_SAYING = (events.Offered, events.Displayed, events.Reshuffled, events.Revalued, events.WentHome, GameOver)
"""What follows each of these says it all again, or else it makes no difference to anyone."""


class Passage(Struct, frozen=True):
    text: Said
    landmark: bool = False
    """It is about the whole table, and is the last to be left out."""
    subject: str = ""
    """The name that its last sentence starts with, if that is simple enough to be joined to another."""
    throw: str = ""
    """Such as "Owl 3", if it ends with a throw in a contest."""


def passages(narrator: Narrator, start: int, end: int, *, remarks: bool = False) -> list[Passage]:
    told: list[Passage] = []
    new_turn = True
    for move in range(start, end):
        new_turn |= narrator.history.steps[move].move == ROLL
        for each in _sentences(narrator, move):
            if new_turn or each.landmark or told[-1].landmark:
                told.append(each)
            else:
                told[-1:] = _run_on(told[-1], each)
            new_turn = False
        if remarks and (said := _remarks(narrator, move)):
            told, new_turn = told + said, True
    return told


def _remarks(narrator: Narrator, move: int) -> list[Passage]:
    said = (remark_on(narrator, beat.big, move) for beat in narrator.beats(move) if beat and beat.big)
    return [Passage(spoken(text)) for text in said if text]


def _run_on(first: Passage, second: Passage) -> list[Passage]:
    if first.throw and second.throw:
        opening = first.text[:-1].removesuffix(" for the commission")
        return [Passage(Said(f"{opening}, {second.throw}."), throw=second.throw)]
    text = str(second.text)
    if day := re.search(r"day \d+: ([^.]+)\.$", first.text):
        text = re.sub(rf"( for|:) {re.escape(day[1])}\.$", ".", text)
    if len(first.text) + len(text) >= _LONGEST:
        return [first, second]
    if first.subject and first.subject == second.subject and not second.throw:
        opening = first.text[:-1].removesuffix(" to another pawn's space")
        return [Passage(Said(f"{opening} and{text.removeprefix(first.subject)}"))]
    return [Passage(Said(f"{first.text} {text}"), subject=second.subject, throw=second.throw)]


def _sentences(narrator: Narrator, move: int) -> Iterator[Passage]:
    happened, name = narrator.history.steps[move].events, narrator.name.at(move)
    missed = any(isinstance(event, events.NothingHappened) and event.why == "no-winner" for event in happened)
    for event, beat in zip(happened, narrator.beats(move), strict=True):
        if missed or not (beat and beat.logged) or isinstance(event, _GO_WITHOUT_SAYING):
            continue
        text = _trimmed(narrator, move, event, beat.text)
        first_season = isinstance(event, events.SeasonEnded) and event.season == 1  # its figures are the totals too
        said = spoken(line(text, " ", bottom_line(beat.sheet()) if beat.sheet and not first_season else ""))
        simple = "name-" in text[0][1] and not re.search(r" and |, for |[.!?] |: [A-Z]|[^.]$", said)
        yield Passage(
            said,
            bool(beat.sheet) or isinstance(event, events.TwistDrawn | events.LengthAgreed),
            spoken(text[:1]) if simple else "",
            spoken(line(name(event.seat), f" {event.die}")) if isinstance(event, events.Rolled) else "",
        )
    for change in narrator.history.setup.name_changes():
        if change.at == move + 1:
            yield Passage(spoken(change_of_hands(change, narrator.name)), landmark=True)


def _trimmed(narrator: Narrator, move: int, event: Event, text: Line) -> Line:
    name, money = narrator.name.at(move), narrator.money
    match event:
        case events.Borrowed():  # the payment that follows says what for
            return line(name(event.seat), f" borrows {money(event.amount)}.")
        case events.Withdrew():
            return line(name(event.seat), f" takes {money(event.amount)} from savings.")
        case events.Moved():
            happened = narrator.history.steps[move].events
            won = any(isinstance(each, events.Paid) and each.reason == "jackpot" for each in happened)
            dice = r"^rolls .* and (?=lands on)" if won else r"^rolls \d and \d, "
            return tuple((piece if roles else re.sub(dice, "", piece), roles) for piece, roles in text)
    return text
