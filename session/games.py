"""The narrator for each game in core.registry."""

from paytable.core.engine.by_game import ByGame
from paytable.core.records.history import History
from paytable.session.narrator import Narrator

NARRATORS = ByGame[type[Narrator]](
    payday="paytable.session.payday.narrator:PayDayNarrator",
    payout="paytable.session.payout.narrator:PayoutNarrator",
)


def narrator_for(history: History, *, ascii_only: bool = False) -> Narrator:
    return NARRATORS[history.setup.game](history, ascii_only=ascii_only)
