"""Every part of the game, and which of them has the words for each event, payment, stage and move."""

from paytable.session.payday.days import DAYS
from paytable.session.payday.house_rules import HOUSE_RULES
from paytable.session.payday.letters import LETTERS
from paytable.session.payday.moving import MOVING
from paytable.session.payday.wording import Payment, Wording

_BANK = Wording(
    "fee",
    "!",
    ("Bank",),
    payments={"withdrawal-fee": Payment("{seat} pays {amount} for dipping into savings.", length=0.7)},
)

PARTS: tuple[Wording, ...] = (MOVING, _BANK, *DAYS.values(), *LETTERS.values(), *HOUSE_RULES.values())

BEATS = {event: beat for part in PARTS for event, beat in part.beats.items()}
PAYMENTS = {reason: (part, payment) for part in PARTS for reason, payment in part.payments.items()}
NOTHING = {why: (part, told) for part in PARTS for why, told in part.nothing.items()}
THROWS = {purpose: part for part in PARTS for purpose in part.throws}
PROMPTS = {stage: prompt for part in PARTS for stage, prompt in part.prompts.items()}
MOVES = {verb: told for part in PARTS for verb, told in part.moves.items()}
