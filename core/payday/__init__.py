"""Pay Day (Paul J. Gruen, 1974)."""

from paytable.core.kind import GameKind
from paytable.core.payday import bots
from paytable.core.payday.edition import Edition, check_edition
from paytable.core.payday.game import Options, PayDay
from paytable.core.payday.orders import ORDERS

PAY_DAY = GameKind(
    name=PayDay.name,
    title="Pay Day",
    edition=Edition,
    check_edition=check_edition,
    options=Options,
    start=PayDay,
    policies={"greedy": bots.greedy, "normal": bots.normal},
    orders=ORDERS,
)
