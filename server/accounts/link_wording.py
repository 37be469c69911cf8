"""What players read about links, remembered browsers and their records."""

import math
import time

from paytable.core.text.words import count
from paytable.saves.tokens import LINK_HOURS, Grant
from paytable.server.accounts.wording import ago

_ONCE = f"It works once, within {LINK_HOURS} hours."

BEFORE_PERSONAL = "The link signs a browser in as you, with no password."
PERSONAL = f"Open it on your phone or computer, which will then be remembered. {_ONCE} Whoever uses it can play as you."
INVITATION = f"Send it to one guest. They need no invite code, and an open seat is kept for them on arrival. {_ONCE}"
RECORDS = (
    "Open it in a browser where you are signed in, to download any game that you have played in. "
    "`paytable import` reads the file. Until a game is over, its record leaves out the dice that are to come."
)
RECORDS_FROM_HOST = (
    "This server has no web address to download them from. "
    "Once a game is over, ask the host for its record: `paytable host export` writes one."
)


def summary(grants: list[Grant]) -> str:
    browsers = sum(each.kind == "browser" for each in grants)
    return f"{count(browsers, 'browser')}, {count(len(grants) - browsers, 'unused link')}"


def history(grant: Grant) -> str:
    if grant.kind == "browser":
        return f"Used {ago(grant.used_at)}, added {ago(grant.made_at)}"
    left = count(min(LINK_HOURS, max(1, math.ceil((grant.expires_at - time.time()) / 3600))), "hour")
    return f"{'Opened' if grant.kind == 'guest' else 'Made'} {ago(grant.made_at)}, {left} left"


def forgetting(grant: Grant, *, is_this_one: bool) -> str:
    if is_this_one:
        return "You will be signed out here. To come back, you will need your password or a new link."
    if grant.kind == "browser":
        return f"{grant.label} will be signed out, and will need your password or a new link."
    return "The link will let nobody in."
