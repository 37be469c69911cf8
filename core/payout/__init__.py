"""Payout! (Jonathan Leistiko, 2003)."""

from paytable.core.engine.kind import GameKind
from paytable.core.payout.ai import bots, expert
from paytable.core.payout.rules.edition import Edition, check_edition
from paytable.core.payout.rules.game import Options, Payout

PAYOUT = GameKind(
    name=Payout.name,
    title="Payout!",
    edition=Edition,
    check_edition=check_edition,
    money_signs=("¢", "cents", "c"),
    options=Options,
    start=Payout,
    policies={"greedy": bots.greedy, "easy": bots.easy, "normal": bots.normal, "expert": expert.expert},
    advise=expert.advise,
    outlook=expert.outlook,
    costly=expert.costly,
)
