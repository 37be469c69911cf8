"""Who remarks on a big moment, and what they say. It follows from the moves alone, so every viewer hears the same."""

from zlib import crc32

from paytable.core.records.setup import HUMAN
from paytable.session.narrator import Narrator
from paytable.session.scene import BigMoment
from paytable.session.words.text import Line, fill, line, quiet, quote

_SETBACKS = ("loan", "knockout")
_OPENING_MOVES = 12
_RIVALS_TURN = 3  # of so many of an AI's own moments, one is left to another AI


def remark_on(narrator: Narrator, big: BigMoment, move: int) -> Line:
    """Empty with no AI at the table. It names the level, and has no chat's mark, so it cannot pass for a person's."""
    from paytable.session.remarks.voices import VOICES  # no game's first frame needs them

    history, name = narrator.history, narrator.name.at(move)
    dice = crc32(f"{move} {big.kind}".encode())
    speaker = _speaker(narrator, big.seat, move, dice)
    if speaker is None:
        return ()
    level = history.setup.seats[speaker].player
    voice, setback = VOICES[level], big.kind in _SETBACKS
    by_kind = voice.own if speaker == big.seat else voice.rival
    lines = (by_kind.get(big.kind) or by_kind["bad" if setback else "good"]).split("|")
    words = fill(lines[(_place(narrator, big, move) + speaker) % len(lines)], name=name(big.seat))
    cheers = voice.cheers.split("|")
    pick = dice // _RIVALS_TURN % (2 * len(cheers))  # half the time, there is none
    cheer = f"{cheers[pick]} " if pick < len(cheers) and not setback else ""
    return line(name(speaker), quiet(f", {level} AI: "), quote(line("“", cheer, words, "”")))


def _speaker(narrator: Narrator, whose: int, move: int, dice: int) -> int | None:
    """An AI that stands in for a person puts no words in their mouth."""
    setup = narrator.history.setup
    bots = [n for n, seat in enumerate(setup.seats) if seat.player != HUMAN and setup.name_at(n, move) == seat.name]
    rivals = [seat for seat in bots if seat != whose]
    if whose in bots and (dice % _RIVALS_TURN or not rivals):
        return whose
    return rivals[dice // 100 % len(rivals)] if rivals else None


def _place(narrator: Narrator, big: BigMoment, move: int) -> int:
    """Lines go round with the months, so that none comes back soon. Each game starts the round somewhere else."""
    history = narrator.history
    opening = crc32(" ".join(step.move for step in history.steps[: min(move, _OPENING_MOVES)]).encode())
    return opening + (history.chapter_at(move) - 1) // (narrator.season_length if big.kind == "season" else 1)
