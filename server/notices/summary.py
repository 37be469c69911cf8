"""A player's choices, in a few words each."""

from paytable.saves.notices import QuietHours
from paytable.server.notices.quiet_hours import local_time
from paytable.server.notices.subscriptions import Subscriber

_NOT_OFFERED = "The host has not set it up."


def about_push(player: Subscriber) -> str:
    if not player.offers("push"):
        return _NOT_OFFERED
    return "On" if player.choices.topic else "Off. To your phone, through the ntfy app."


def about_email(player: Subscriber) -> str:
    if not player.offers("email"):
        return _NOT_OFFERED
    if asked := player.unconfirmed:
        return f"Waiting for the code sent to {asked.email}"
    return f"On, to {player.choices.email}" if player.choices.email else "Off"


def about_quiet_hours(quiet: QuietHours | None, now: float) -> str:
    if quiet is None:
        return "None"
    return f"{quiet.start:02}:00 to {quiet.end:02}:00. It is {local_time(quiet.zone, now):%H:%M} in {quiet.zone}."
