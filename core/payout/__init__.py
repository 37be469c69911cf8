"""Payout! (Jonathan Leistiko, 2003)."""

from paytable.core.engine.kind import GameAi, GameKind
from paytable.core.payout.rules.edition import Edition, check_edition
from paytable.core.payout.rules.game import Options, Payout


def _load_ai() -> GameAi:
    from paytable.core.payout.ai import bots, expert

    return GameAi(
        policies={"greedy": bots.greedy, "easy": bots.easy, "normal": bots.normal, "expert": expert.expert},
        advise=expert.advise,
        outlook=expert.outlook,
        costly=expert.costly,
    )


PAYOUT = GameKind(
    name=Payout.name,
    title="Payout!",
    edition=Edition,
    check_edition=check_edition,
    money_signs=("¢", "cents", "c"),
    options=Options,
    start=Payout,
    load_ai=_load_ai,
)
