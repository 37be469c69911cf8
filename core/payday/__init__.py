"""Pay Day (Paul J. Gruen, 1974)."""

from paytable.core.engine.kind import GameKind
from paytable.core.payday.ai import bots, coach, expert, outlook
from paytable.core.payday.orders import ORDERS
from paytable.core.payday.rules.edition import Edition, check_edition
from paytable.core.payday.rules.game import Options, PayDay

PAY_DAY = GameKind(
    name=PayDay.name,
    title="Pay Day",
    edition=Edition,
    check_edition=check_edition,
    money_signs=("$", "€", "£", "¥"),
    options=Options,
    start=PayDay,
    policies={"greedy": bots.greedy, "easy": bots.easy, "normal": bots.normal, "expert": expert.expert},
    advise=coach.advise,
    outlook=outlook.outlook,
    costly=coach.costly,
    orders=ORDERS,
)
