"""Pay Day (Paul J. Gruen, 1974)."""

from paytable.core.engine.kind import GameAi, GameKind
from paytable.core.payday.orders import ORDERS
from paytable.core.payday.rules.edition import Edition
from paytable.core.payday.rules.edition_check import KINDS_EXPLAINED, check_edition
from paytable.core.payday.rules.game import PayDay
from paytable.core.payday.rules.house_rules import HOUSE_RULES
from paytable.core.payday.rules.options import Options, StoredOptions, complete_options


def _load_ai() -> GameAi:
    from paytable.core.payday.ai import bots, coach, expert, greedy, luck, outlook

    return GameAi(
        policies={"greedy": greedy.greedy, "easy": bots.easy, "normal": bots.normal, "expert": expert.expert},
        advise=coach.advise,
        outlook=outlook.outlook,
        costly=coach.costly,
        quick_luck=luck.quick_luck,
    )


PAY_DAY = GameKind(
    name=PayDay.name,
    title="Pay Day",
    edition=Edition,
    check_edition=check_edition,
    money_signs=("$", "€", "£", "¥"),
    options=Options,
    start=PayDay,
    load_ai=_load_ai,
    orders=ORDERS,
    edition_notes=KINDS_EXPLAINED,
    stored_options=StoredOptions,
    complete_options=complete_options,
    stored_only_when_on=(*HOUSE_RULES, "decks"),
)
