"""Our sentences that name a key, as they are put to someone who may have no keyboard."""

from functools import lru_cache

from paytable.session.words.text import Line, Part, line

_TAPS = {
    "Press n to set one up, or j if": "Tap New to set one up, or Join if",
    "press p in the lobby, and choose Notices": "go to the lobby and tap More, Account, Notices",
    "press Enter on an open seat": "tap an open seat",
    "Press a to answer": "Tap Answer, below",
    "Press s to start": "Tap Start",
    "Press i to invite": "Tap Invite to ask",
    "Press c to read it all": "Tap All chat to read it",
    "Change this later with o": "To change this later, tap Menu, then Orders",
    "Press k, and then i, to invite": "Tap Menu, Table, then Invite to ask",
    "Press k to answer": "To answer, tap Menu, then Table",
    "press k to give": "tap Menu, then Table, to give",
    "press o to take it back": "to take it back, tap Menu, then Orders",
    "Press o to change it": "To change it, tap Menu, then Orders",
    "press any key to take": "tap here to take",
    "Press e to answer": "To answer, tap Menu, then Length",
    "press e and add months": "tap Menu, then Length, and add months",
    "Press r to go to the rematch": "Tap Rematch to go to it",
    "Press r to accept": "Tap Rematch to accept",
}


@lru_cache(maxsize=64)
def tapped(text: Part, role: str = "") -> Line:
    """Where people's own words may be among ours, only the spans with `role` are changed."""
    return tuple((_reworded(words) if role in roles else words, roles) for words, roles in line(text))


def _reworded(words: str) -> str:
    for with_keys, with_taps in _TAPS.items():
        words = words.replace(with_keys, with_taps)
    return words
