"""A game stopped at each kind of prompt, with words that the prompt must show."""

from tests.core.playing import calendar, edition
from tests.games import history_of


def on(day, moves, **changes):
    days = [day] if isinstance(day, str) else day
    return history_of("payday", moves, edition=edition(days=calendar(*days), **changes))


def in_1975(kind, moves):
    day = next(day for day in edition(name="classic")["days"] if day["kind"] == kind)
    return history_of("payday", moves, edition=edition(name="classic", days=calendar(day | {"day": 1})))


def small(moves, **options):
    return history_of("payout", moves, edition=edition("payout", columns=3, rows=3, starting_cents=6), **options)


TWO_DEALS = "roll, die 1, card cello, buy, roll, die 6, roll, die 1, card orchard, buy, roll, die 1"
PROMPTS = {
    "roll": (lambda: history_of(), "Roll the die"),
    "deal": (lambda: on("deal", "roll, die 1, card meteorite"), "adds $4,000 to your loan"),
    "sell": (lambda: on(["deal", "deal", "buyer"], TWO_DEALS), "Sell which deal?"),
    "ticket": (lambda: on("lottery", "roll, die 1, ticket 1"), "Owl · Enter the lottery?"),
    "repay": (lambda: on("deal", "roll, die 1, card meteorite, buy, roll, die 2, roll, die 1"), "Repay $3,000"),
    "sweepstakes": (lambda: on("sweepstakes", "roll, die 1"), "$1,000 for each dot"),
    "lottery draw": (lambda: on("lottery", "roll, die 1, ticket 1, pass"), "Draw the winning number"),
    "radio": (lambda: on("radio", "roll, die 1, die 4"), "Owl · Radio Contest"),
    "yard sale": (lambda: on("yard-sale", "roll, die 1, card cello"), "Attic cello is yours"),
    "charity walk": (lambda: on("charity-walk", "roll, die 1"), "Everyone else pays"),
    "target": (
        lambda: history_of("payday", "roll, die 1, card mower", ["human"] * 3, edition="neighbors"),
        "from whom?",
    ),
    "advance": (lambda: history_of("payday", "roll, die 1, card tip", edition="neighbors"), "day 9: you have nothing"),
    "two dice": (lambda: history_of("payday", "roll, dice 3 4", two_dice=True), "Mail: open 3 letters"),
    "perk": (
        lambda: history_of("payday", "twist boom, row haggler, row pawnshop", season=1, twists=True),
        "Deals cost you",
    ),
    "insure": (lambda: in_1975("mail", "roll, die 1, card car-policy"), "New car bills cost you nothing"),
    "poker": (lambda: in_1975("poker", "roll, die 1, ante"), "In so far: Fox"),
    "save": (lambda: in_1975("rest", "roll, die 2"), "Save $600"),
    "dice": (lambda: history_of("payout"), "Roll the dice"),
    "which die": (lambda: history_of("payout", "roll, dice 3 4"), "take +3¢ from its vault"),
    "rob": (lambda: small("roll, dice 1 1, use 1, roll, dice 1 2, use 1"), "take +1¢ from Fox"),
    "vault": (lambda: small("roll, dice 5 6, use 5, roll, dice 1 1, use 1, roll, dice 2 2, use 2"), "Which vault?"),
    "knockout": (lambda: small("roll, dice 6 6, use 6", knockout=True), "Knocked out: which vault"),
    "shortcut": (
        lambda: small("roll, dice 1 1, use 1, roll, dice 2 2, use 2", shortcuts=True),
        "Hop to Owl pay 3¢; 1 space ahead",
    ),
}
