"""A table's chat, in words."""

from paytable.saves.hosted import ChatLine
from paytable.session.words.text import Line, heading, marked, quote

NOTHING_SAID = "Nothing has been said yet."
ONLY_PLAYERS_TALK = "Only players may talk at this table."

_UNITS = (("y", 365 * 86_400), ("d", 86_400), ("h", 3_600), ("m", 60))


def spoken(said: ChatLine) -> Line:
    """Marked so that no message can pass for one of the game's own sentences."""
    return heading(f"» {said.name}: ") + quote(said.text)


def age(said: ChatLine, now: float, *, brief: bool = False) -> str:
    """An age needs no time zone, and a table's players may be in several. Empty if no time was kept."""
    if said.sent_at is None:
        return ""
    seconds = now - said.sent_at
    amounts = (f"{int(seconds // size)}{unit}{'' if brief else ' ago'}" for unit, size in _UNITS if seconds >= size)
    return next(amounts, "now")


def unread_badge(messages: int) -> Line:
    return (*marked("highlight", f" ✉ {messages} unread "), (" ", "")) if messages else ()
