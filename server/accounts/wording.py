"""What players read about their own accounts."""

import time

from paytable.core.text.words import count
from paytable.saves.accounts import Key
from paytable.server.accounts.own_account import Revoking
from paytable.server.accounts.sign_ins import SignIn
from paytable.server.tables.clock import MAX_HOLIDAY_DAYS
from paytable.session.fields import Field

FORGOTTEN = "Forgotten? The host can reset it."
DELETING = (
    "This cannot be undone. An AI takes your seats, and a table of yours with no other player is closed. "
    "Your keys and browsers are forgotten. Your past moves and chat stay, and nobody can take your name, not even you."
)
HOLIDAY = "While you are on holiday, the clock at your tables by post does not run for you."

_DAY = 86400


def ago(moment: float) -> str:
    """Players live in many time zones, so the server's own clock would mean little to them."""
    seconds = time.time() - moment
    for size, unit in ((_DAY, "day"), (3600, "hour"), (60, "minute")):
        if seconds >= size:
            return f"{count(int(seconds // size), unit)} ago"
    return "just now"


def holiday_days(until: float | None) -> int:
    """How many days are left, counting a part of one."""
    return min(MAX_HOLIDAY_DAYS, max(0, -int((time.time() - (until or 0)) // _DAY)))


def holiday_state(until: float | None) -> str:
    days = holiday_days(until)
    return f"{count(days, 'day')} left" if days else f"stop your clocks for up to {MAX_HOLIDAY_DAYS} days"


def holiday_field(until: float | None) -> Field:
    labels = {0: "None"} | {days: str(days) for days in range(1, MAX_HOLIDAY_DAYS + 1)}
    return Field("Days from now", labels, holiday_days(until), "Type a number, or pick None to end a holiday.")


def ways_in(keys: int, others: int) -> str:
    return f"{count(keys, 'key')}, {count(others, 'other connection')}"


def key_history(key: Key) -> str:
    added = f"Added {ago(key.added_at)}" if key.added_at else "Added before dates were kept"
    return f"{added}, last used {ago(key.used_at)}" if key.used_at else added


def connection_history(sign_in: SignIn, has_key: bool) -> str:
    how = f"with the key {_short(sign_in.key)}" if has_key else "in a browser" if sign_in.browser else "by password"
    return f"Connected {ago(sign_in.since)}, {how}"


def revoking(key: Key, *, is_this_one: bool) -> str:
    whose = "This computer's key" if is_this_one else f"The key {_short(key.fingerprint)}"
    return f"{whose} will no longer let anyone in, and other connections that came with it will be signed out."


def signing_out(sign_in: SignIn, has_key: bool) -> str:
    warning = " Its key can still let it back in: revoke the key to keep it out." if has_key else ""
    if sign_in.browser:
        warning = " Its browser is still remembered: to keep it out, forget it under Browsers and links."
    return f"The connection from {sign_in.address} will be signed out.{warning}"


def revoking_field(keys: list[Key], this_key: str | None, others: list[SignIn]) -> Field:
    """A key lets a lost laptop straight back in, so by default only a key that is used here alone survives."""
    labels = {Revoking.OTHERS: "Keep only this one", Revoking.ALL: "Revoke all", Revoking.NONE: "Keep all"}
    if all(key.fingerprint != this_key for key in keys):
        del labels[Revoking.OTHERS]
    shared = any(other.key == this_key for other in others)
    advice = "A key gets in without the password. Revoke any that a lost computer holds."
    return Field("SSH keys", labels, Revoking.ALL if shared else next(iter(labels)), advice)


def password_changed(revoked: int) -> str:
    keys = f" {count(revoked, 'key')} {'was' if revoked == 1 else 'were'} revoked." if revoked else ""
    return f"Use the new one when you next sign in. Any other connections and browsers have been signed out.{keys}"


def _short(fingerprint: str | None) -> str:
    return f"{(fingerprint or '')[:19]}…"
