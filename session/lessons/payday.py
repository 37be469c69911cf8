"""Pay Day's lessons. Each is a topic and its text, which takes its figures from the game in hand."""

from collections.abc import Iterator

from paytable.core.engine.game import Event, Game
from paytable.core.payday.rules import events
from paytable.core.payday.rules.edition import DayKind, Deal, LetterKind
from paytable.core.payday.rules.game import PayDay
from paytable.core.payday.rules.letters import LONG_SHOT_WINS
from paytable.core.records.setup import Setup
from paytable.core.text.words import count
from paytable.session.lessons.lesson import Course, Lesson
from paytable.session.payday.moving import winning_roll

Words = tuple[str, str]

DAYS: dict[DayKind, Words] = {
    "mail": ("Mail", "Land here, and you open your letters. Watch out, some are bills!"),
    "deal": ("Deal", "You may buy it now, and sell it later if you land on a Buyer."),
    "buyer": ("Buyer", "Land here to sell one of your deals. No deals? Then nothing happens."),
    "yard-sale": ("Yard Sale", "You have to buy a deal. Throw the die, and pay {yard_sale} for each dot."),
    "sweepstakes": ("Sweepstakes", "Free money! Throw the die, and win {sweepstakes} for each dot."),
    "lottery": ("Lottery", "Anyone may buy a number for {ticket}. The lucky one wins {prize} and more."),
    "radio": ("Radio Contest", "Everyone throws the die. The biggest number wins {radio}."),
    "poker": ("Poker", "Anyone may put in {amount} to play. The biggest throw wins it all."),
    "lottery-draw": ("Lottery Draw", "If a lottery ticket came in your mail, it wins money here."),
    "birthday": ("Birthday", "Land here, and every other player gives you {amount}."),
    "income": ("A lucky day", "On some days the bank gives you money. This time it is {amount}."),
    "expense": ("A day to pay", "Some days cost money. You pay right away, into the jackpot."),
    "election": ("Election", "When anyone lands here, everyone pays into the jackpot."),
    "charity-walk": ("Charity Walk", "Throw the die. For each dot, the others pay into the jackpot."),
    "clocks-back": ("Clocks Back", "Everyone who has left Start goes back a day, and plays that day."),
    "rest": ("Day of Rest", "Nothing happens here. Put your feet up!"),
    "pay-day": ("Pay Day", "Everyone stops here. You get paid {salary}. Then you pay your bills."),
}

LETTERS: dict[LetterKind, Words] = {
    "bill": ("Bill", "You owe this money. It waits in your mailbox, and you pay it on Pay Day."),
    "moneygram": ("Moneygram", "Someone needs money. You pay right away, into the jackpot."),
    "advertisement": ("Advertisement", "Someone wants to sell you something. You pay nothing."),
    "postcard": ("Postcard", "A friend says hello. You pay nothing."),
    "pay": ("Pay a neighbor", "You pick another player, and give them this money."),
    "collect": ("Collect", "You pick another player, and they give you this money."),
    "advance": ("Move ahead", "After your mail, jump to the next Deal or Buyer, if there is one."),
    "windfall": ("Windfall", "That means surprise money! The bank gives it to you right away."),
    "insurance": ("Insurance", "You may pay once now. Then new {cover} bills cost you nothing."),
    "lottery-ticket": ("Lottery ticket", "Land on a Lottery Draw before Pay Day, and it wins {amount}."),
    "long-shot": ("Long shot", "If you owe more than you have, you may bet. Throw a {long_shot} to win."),
}

HOUSE_RULES: dict[str, Words] = {
    "two_dice": ("Two dice", "Roll both, and pick the one you like. Look where each one takes you!"),
    "month_turns": ("Month turns", "You keep rolling all the way to Pay Day. Then the next one goes."),
    "buy_back": ("Buy back", "A deal you have not sold still counts, at the cost on its card."),
    "season": ("Seasons", "After {season}, you put your score away, and everyone starts over."),
    "twists": ("Twist", "Each season has one special rule. It is the same for everyone."),
}

OTHERS: dict[str, Words] = {
    "goal": ("How to win", "Move through the days. After {months}, the richest player wins."),
    "jackpot": ("Jackpot", "Money piles up in it. Roll a {jackpot_roll} to move, and you win it all!"),
    "loan": ("Loan", "If you run out of money, the bank lends you some. You must pay it back."),
    "interest": ("Interest", "Loans cost extra. Each Pay Day, you pay {interest} for every {hundred} you owe."),
    "start": ("Back to Start", "After Pay Day, you wait here until everyone has been paid."),
    "savings": ("Savings", "Money in the bank grows. Each Pay Day, every {hundred} earns {earned} more."),
    "withdrawal": ("Dipping in", "No cash? Your savings pay. Before Pay Day, that costs {fee} more."),
    "commission": ("Commission", "This deal has a prize. Everyone throws, and the biggest gets it."),
    "perk": ("Perk", "Pick a special power for this season. Whoever is behind has more choice."),
    "nest-egg": ("Nest egg", "Your score from last season is kept here. It counts at the end."),
}

_WORDS = {
    **{f"day {kind}": words for kind, words in DAYS.items()},
    **{f"letter {kind}": words for kind, words in LETTERS.items()},
    **HOUSE_RULES,
    **OTHERS,
}
_IN_EVERY_GAME = ("goal", "jackpot", "loan", "interest", "start")


def _syllabus(setup: Setup) -> set[str]:
    edition, options = setup.edition, setup.options
    names = [
        *_IN_EVERY_GAME,
        *(f"day {day['kind']}" for day in edition["days"]),
        *(f"letter {letter['kind']}" for letter in edition["mail"]),
        *(rule for rule in HOUSE_RULES if options.get(rule)),
        *(["savings", "withdrawal"] if edition.get("savings_limit") else []),
        *(["commission"] if any(deal.get("commission") for deal in edition["deals"]) else []),
        *(["perk"] if options.get("twists") else []),
        *(["nest-egg"] if options.get("season") else []),
    ]
    return {f"payday {name}" for name in names}


def lesson(name: str, game: Game, amount: int = 0, cover: str = "") -> Lesson:
    """`amount` and `cover` are those of the day or the letter that it is about."""
    assert isinstance(game, PayDay)
    edition, terms, (topic, text) = game.edition, game.lander.terms, _WORDS[name]
    sums = {
        "amount": amount,
        "salary": terms.salary(edition),
        "yard_sale": edition.yard_sale_per_pip,
        "sweepstakes": edition.sweepstakes_per_pip,
        "ticket": edition.lottery_ticket,
        "prize": edition.lottery_prize,
        "radio": edition.radio_prize,
        "hundred": 100,
        "interest": terms.interest(edition, 100),
        "earned": edition.savings_percent,
        "fee": edition.withdrawal_fee,
    }
    text = text.format(
        **{name: edition.money(figure) for name, figure in sums.items()},
        cover=cover,
        months=count(game.months, "month"),
        season=count(game.options.season, "month"),
        jackpot_roll=winning_roll(terms),
        long_shot=" or ".join(map(str, LONG_SHOT_WINS)),
    )
    return Lesson(f"payday {name}", topic, text)


def _opening(game: Game) -> list[Lesson]:
    assert isinstance(game, PayDay)
    rules = (rule for rule in ("season", "month_turns") if getattr(game.options, rule))
    return [lesson(name, game) for name in ("goal", *rules)]


def _about(event: Event, game: Game) -> Iterator[Lesson]:
    """A lesson that a twist or a perk makes untrue is left for another time."""
    assert isinstance(game, PayDay)
    match event:
        case events.Moved(seat, _, day) | events.Revisited(seat, day):
            terms = game.households[seat].terms
            if not {"mail": terms.no_mail, "buyer": terms.extra_sales}.get(day.kind):
                yield lesson(f"day {day.kind}", game, day.amount)
        case events.Opened(seat, letter, None):
            if not (letter.kind == "bill" and game.households[seat].terms.bills_at_once):
                yield lesson(f"letter {letter.kind}", game, letter.amount, letter.cover)
        case _:
            yield from (lesson(name, game) for name in _topics(event, game))


def _topics(event: Event, game: PayDay) -> list[str]:
    match event:
        case events.Paid(payer="jackpot", reason="jackpot") | events.Paid(payee="jackpot"):
            return ["jackpot"]
        case events.Paid(reason="interest"):
            return ["interest"]
        case events.Paid(reason="salary") if game.edition.has_savings and game.month < game.closing_month:
            return ["savings"]
        case events.Paid(reason="new-season"):
            return ["nest-egg"]
        case events.Paid(reason="deal", subject=Deal(commission=commission)) if commission:
            return ["commission"]
    return [_BY_EVENT[type(event)]] if type(event) in _BY_EVENT else []


_BY_EVENT: dict[type[Event], str] = {
    events.Borrowed: "loan",
    events.Withdrew: "withdrawal",
    events.WentHome: "start",
    events.RolledTwo: "two_dice",
    events.Revalued: "buy_back",
    events.TwistDrawn: "twists",
    events.PerkShown: "perk",
}

COURSE = Course(_syllabus, _opening, _about)
