"""What notices say."""

from paytable.core.text.checks import strip_unsafe
from paytable.saves.notices import Kind, Notice
from paytable.saves.web_address import table_address
from paytable.server.notices.sender import Message

KINDS: dict[Kind, tuple[str, str]] = {
    "turn": ("Your turn", "Once, when a table starts to wait for you."),
    "reminder": ("Reminder", "Once more, if it is still waiting a day later."),
    "nudge": ("Nudge", "When another player asks you to move."),
    "invited": ("Invitation", "When a seat is kept for you at a table."),
    "seat_lost": ("Lost seat", "When your seat goes to someone else."),
    "stalled": ("Stalled table", "When a table cannot go on, or needs an answer."),
    "result": ("Result", "When a game of yours ends."),
}
"""Each kind's name, and when it is sent."""

_TEMPLATES: dict[Kind, tuple[str, str]] = {
    "turn": ("Your turn at {title}", "It is your turn at {title}."),
    "reminder": ("Still your turn at {title}", "The table {title} is still waiting for you."),
    "nudge": ("{detail} nudges you at {title}", "{detail} is waiting for you to play at {title}."),
    "invited": ("{detail} invites you to {title}", "{detail} has kept a seat for you at {title}."),
    "seat_lost": ("You no longer have a seat at {title}", "You no longer have a seat at {title}. {detail}"),
    "stalled": ("You are needed at {title}", "You are needed at {title}. {detail}"),
    "result": ("The game is over at {title}", "The game is over at {title}. {detail}"),
}


def message_of(notice: Notice, way_in: str, web_address: str = "") -> Message:
    title, detail = strip_unsafe(notice.facts.title), strip_unsafe(notice.facts.detail)
    subject, news = (template.format(title=title, detail=detail) for template in _TEMPLATES[notice.kind])
    page = web_address and table_address(web_address, notice.table)
    return Message(subject, f"{news.strip()}\n\nTo get there: {_ways(way_in, page)}")


def trial(name: str, way_in: str, web_address: str = "") -> Message:
    ways = _ways(way_in, web_address)
    return Message("A test from Paytable", f"Notices for {name} will arrive here.\n\nTo get to your tables: {ways}")


def confirmation(code: str, minutes: int) -> Message:
    """It holds nothing that a player wrote, since it may go to a stranger."""
    return Message(
        "Your Paytable code",
        f"Your code is {code}\n\nType it on Paytable's Notices page within {minutes} minutes.\n"
        "If you did not ask for it, do nothing: no notices go to an address that has not been confirmed.",
    )


def _ways(way_in: str, page: str) -> str:
    """Never a link with a token: notices pass through other people's services."""
    return f"{way_in}\nOr in a browser: {page}" if page else way_in
