"""Pay Day (Paul J. Gruen, 1974)."""

from paytable.core.kind import GameKind
from paytable.core.payday import bots, coach, expert, outlook
from paytable.core.payday.edition import Edition, check_edition
from paytable.core.payday.game import Options, PayDay
from paytable.core.payday.orders import ORDERS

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
