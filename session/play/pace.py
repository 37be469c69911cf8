"""Changing the pace in the middle of a game, and the words for it."""

from functools import cache

from paytable.saves.settings import Pace
from paytable.session.play.playback import BEAT_SECONDS
from paytable.session.words.text import Line, line

_PACES = tuple(BEAT_SECONDS)


def shifted(pace: Pace, faster: int, paces: tuple[Pace, ...] = _PACES) -> Pace:
    """The pace that many steps faster, or else the nearest that there is."""
    return paces[max(0, min(paces.index(pace) + faster, len(paces) - 1))]


@cache
def pace_note(pace: Pace) -> Line:
    """For the foot of a beat."""
    return line(f"{pace} pace (+/-) · space skips ahead")
