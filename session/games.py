"""The narrator for each game in core.registry."""

from paytable.core.records.history import History
from paytable.session.narrator import Narrator
from paytable.session.payday.narrator import PayDayNarrator
from paytable.session.payout.narrator import PayoutNarrator

NARRATORS: dict[str, type[Narrator]] = {"payday": PayDayNarrator, "payout": PayoutNarrator}


def narrator_for(history: History, *, ascii_only: bool = False) -> Narrator:
    return NARRATORS[history.setup.game](history, ascii_only=ascii_only)
