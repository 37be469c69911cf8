"""The narrator for each game in core.registry."""

from paytable.core.engine.by_game import ByGame
from paytable.core.records.history import History
from paytable.session.narrator import Narrator


def _payday() -> type[Narrator]:
    from paytable.session.payday.narrator import PayDayNarrator

    return PayDayNarrator


def _payout() -> type[Narrator]:
    from paytable.session.payout.narrator import PayoutNarrator

    return PayoutNarrator


NARRATORS = ByGame[type[Narrator]](payday=_payday, payout=_payout)


def narrator_for(history: History, *, ascii_only: bool = False) -> Narrator:
    return NARRATORS[history.setup.game](history, ascii_only=ascii_only)
