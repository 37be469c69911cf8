"""Pay Day's coach: what each choice is worth, and why, in words that a child can follow."""

from collections.abc import Callable

from msgspec.structs import replace

from paytable.core.engine.advice import Advice
from paytable.core.payday.ai import offers
from paytable.core.payday.ai.forecast import after_paying, forecast_for, months_left
from paytable.core.payday.ai.outlook import outlook_after
from paytable.core.payday.ai.perks import perk_worth
from paytable.core.payday.ai.reasons import about, gain_or_loss, percent, reason
from paytable.core.payday.ai.standings import finals
from paytable.core.payday.rules.contests import ANTE, TICKETS
from paytable.core.payday.rules.deals import BUY, PASS, pick_of, sale_of
from paytable.core.payday.rules.edition import Day
from paytable.core.payday.rules.game import PayDay
from paytable.core.payday.rules.letters import BET, INSURE, LONG_SHOT_PAYS, LONG_SHOT_WINS
from paytable.core.payday.rules.mail import ADVANCES, toward_lander
from paytable.core.payday.rules.moving import REROLL, destination, wins_jackpot
from paytable.core.payday.rules.state import Stage
from paytable.core.text.words import count

# Neither fitted nor derived: these only decide what is worth saying.
_COSTLY_PARTS = 7  # the tutor warns of a loss of one such part of the salary, or more
_NOTABLE_INTEREST = 1 / 200  # of a deal's cost
_NOTABLE_ROLL = 1 / 100  # of the salary
_NOTABLE_WAITING = 1 / 50  # of a deal's value

_BALANCES_TRIED = 16  # a limit on effort


def advise(game: PayDay, also: str | None = None) -> list[Advice]:
    """What each choice is worth. Of the amounts to repay or save, only a few and `also` are listed."""
    if game.stage in ("repay", "save"):
        return (_repay if game.stage == "repay" else _save)(game, also or game.choices[0])
    return [advice for advice in _ADVISERS[game.stage](game) if advice.move in game.choices]


def costly(game: PayDay) -> float:
    return max(1, game.edition.salary / _COSTLY_PARTS)


def _use(game: PayDay) -> list[Advice]:
    usual, advice = finals(game)[game.turn], []
    for move in game.choices:
        worth = outlook_after(game, move)[game.turn] - usual
        verdict = f"about {about(game, abs(worth))} {'worse' if worth < 0 else 'better'} than a usual roll"
        if abs(worth) < game.edition.salary * _NOTABLE_ROLL:
            worth, verdict = float(round(worth)), "much like a usual roll"
        if move == REROLL:
            advice.append(Advice(move, worth, reason("a new throw", "you could save it for later", end=verdict)))
            continue
        to = destination(game, move)
        jackpot = "wins the jackpot" if game.jackpot and wins_jackpot(game, move) else ""
        facts = jackpot, _what_waits(game, game.edition.days[to - 1]), _jumped_over(game, to)
        advice.append(Advice(move, worth, reason(*facts, end=verdict)))
    return advice


def _what_waits(game: PayDay, day: Day) -> str:
    match day.kind:
        case "deal":
            return "you get to look at a deal"
        case "yard-sale":
            return "you get a cheap deal"
        case "buyer":
            return "you sell a deal" if game.lander.deals else "you have nothing to sell there"
        case "pay-day":
            return "your month ends"
        case "lottery-draw" if game.lander.tickets:
            return "your lottery tickets pay out"
    worth = forecast_for(game).odds.day_worth(day).own
    if abs(worth) < 1:
        return "that day costs you nothing"
    if day.kind == "expense" and -worth < day.amount:  # less than the board says
        return f"that day costs about {about(game, abs(worth))}, as the jackpot may repay you"
    return f"that day {'brings' if worth > 0 else 'costs'} about {about(game, abs(worth))}"


def _jumped_over(game: PayDay, to: int) -> str:
    kinds = {day.kind for day in game.edition.days[game.lander.day : to - 1]}
    if "buyer" in kinds and game.lander.deals:
        return "jumps over a Buyer"
    return "jumps over a deal" if kinds & {"deal", "yard-sale"} else ""


def _offer(game: PayDay) -> list[Advice]:
    forecast, deal, me, left = forecast_for(game), game.offer, game.lander, months_left(game)
    assert deal is not None
    price, proceeds = me.terms.price(deal), me.terms.proceeds(deal)
    buyer = after_paying(game, game.turn, price, deal)
    worth = forecast.own(buyer, left) - forecast.own(me, left) + deal.commission / len(game.households)
    interest = forecast.interest(buyer, left) - forecast.interest(me, left)
    needed = forecast.odds.buyers_for(len(buyer.deals))
    chance = forecast.odds.buyer_chances(me.day, left)[needed]
    facts = [f"{percent(chance)} chance to reach {'a Buyer' if needed == 1 else f'{needed} Buyers'} in time"]
    if abs(interest) >= max(1, price * _NOTABLE_INTEREST):
        facts.append(f"{'costs' if interest > 0 else 'saves'} about {about(game, abs(interest))} of interest")
    if (others_lose := chance * proceeds - price - interest - worth) > proceeds * _NOTABLE_WAITING:
        explains_a_loss = worth < 0 and others_lose > interest  # then it must not be the fact that is left out
        facts.insert(1 if explains_a_loss else 2, "other deals need Buyers too")
    another = offers.from_passing(game)
    passing = (
        reason("you get to look at another deal", end=gain_or_loss(game, another))
        if another
        else "you keep your money, and can wait for another deal"
    )
    return [Advice(BUY, worth, reason(*facts, end=gain_or_loss(game, worth)), chance), Advice(PASS, another, passing)]


def _pick(game: PayDay) -> list[Advice]:
    terms, shown, advice = game.lander.terms, dict.fromkeys(game.aside.showroom), []
    for deal, (gain, _) in zip(shown, offers.gains(game, ((deal, 1.0) for deal in shown)), strict=True):
        prices = f"costs {game.money(terms.price(deal))} and sells for {game.money(terms.proceeds(deal))}"
        verdict = gain_or_loss(game, gain) if gain > 0 else "it is not one to buy now"
        advice.append(Advice(pick_of(deal), max(0, gain), reason(prices, end=verdict)))
    return advice


def _sell(game: PayDay) -> list[Advice]:
    forecast, me, left = forecast_for(game), game.lander, months_left(game)
    deals, worths = sorted(dict.fromkeys(me.deals), key=lambda deal: -deal.value), []
    for deal in deals:
        rest = list(me.deals)
        rest.remove(deal)
        seller = replace(me, cash=me.cash + me.terms.proceeds(deal), deals=tuple(rest))
        worths.append(forecast.own(seller, left) - forecast.own(me, left))
    if not game.options.buy_back and not me.terms.refund:
        worths.sort(reverse=True)  # the more valuable deal is then never the worse sale, whatever the forecast says
    return [
        Advice(sale_of(deal), worth, _sale_reason(game, me.terms.proceeds(deal), worth))
        for deal, worth in zip(deals, worths, strict=True)
    ]


def _sell_cheaply(game: PayDay) -> list[Advice]:
    me, keeping = game.lander, outlook_after(game, PASS)[game.turn]
    share = me.terms.fair_sale if game.stage == "fair-sale" else me.terms.pay_day_sale
    advice = [Advice(PASS, 0, "you keep your deals, and hope for a Buyer who pays the full price")]
    for deal in dict.fromkeys(me.deals):
        worth = outlook_after(game, sale_of(deal))[game.turn] - keeping
        advice.append(Advice(sale_of(deal), worth, _sale_reason(game, me.terms.proceeds(deal, share), worth)))
    return advice


def _sale_reason(game: PayDay, price: int, worth: float) -> str:
    verdict = f"about {about(game, abs(worth))} {'worse' if worth < 0 else 'better'} than waiting for another Buyer"
    return reason(f"you get {game.money(price)} now", end=verdict)


def _ticket(game: PayDay) -> list[Advice]:
    edition, entrants, seat = game.edition, len(game.contest) + 1, game.to_move
    assert seat is not None
    field = min(len(TICKETS), entrants + len(game.queue) - 1)  # a ticket is a good bet, so expect the rest to enter
    worth = edition.lottery_prize / field - _cost_of_raising(game, seat, edition.lottery_ticket)
    prize = game.money(edition.lottery_prize + field * edition.lottery_ticket)
    odds = f"1 in {field} to win {prize}" + (" if the rest enter too" if field > entrants else "")
    why = reason(odds, "any number will do", end=gain_or_loss(game, worth))
    keeps = f"you keep your {game.money(edition.lottery_ticket)}, and leave the prize to the others"
    return [*(Advice(move, worth, why) for move in TICKETS), Advice(PASS, 0, keeps, skips_a_bet=True)]


def _ante(game: PayDay) -> list[Advice]:
    assert game.to_move is not None
    cost = _cost_of_raising(game, game.to_move, game.today.amount)
    fair = "a fair bet: in the long run you win as much as you lose"
    return [
        Advice(PASS, 0, f"you keep your {game.money(game.today.amount)}, and risk nothing", skips_a_bet=True),
        Advice(ANTE, -cost, reason(fair, end=f"finding the cash costs about {about(game, cost)}" if cost else "")),
    ]


def _cost_of_raising(game: PayDay, seat: int, stake: int) -> float:
    """The withdrawal fee and the interest that a stake brings on a seat that is short of cash."""
    household, (_, fee, loan) = game.households[seat], game.funding(seat, stake)
    pays_interest = loan and (months_left(game) or not household.waiting)
    return fee + (household.terms.interest(game.edition, loan) * stake / loan if pays_interest else 0)


def _bet(game: PayDay) -> list[Advice]:
    assert game.letter is not None
    stake = game.letter.amount
    worth = outlook_after(game, BET)[game.turn] - outlook_after(game, PASS)[game.turn]
    odds = f"1 in {6 // len(LONG_SHOT_WINS)} to win {game.money(LONG_SHOT_PAYS * stake)}"
    return [
        Advice(BET, worth, reason(odds, end=gain_or_loss(game, worth))),
        Advice(PASS, 0, f"you keep your {game.money(stake)}, and risk nothing", skips_a_bet=True),
    ]


def _insure(game: PayDay) -> list[Advice]:
    assert game.letter is not None
    worth = outlook_after(game, INSURE)[game.turn] - outlook_after(game, PASS)[game.turn]
    saved = forecast_for(game).bills_saved(game.letter, game.lander.day, months_left(game))
    return [
        Advice(
            INSURE, worth, reason(f"it should stop about {about(game, saved)} of bills", end=gain_or_loss(game, worth))
        ),
        Advice(PASS, 0, f"you keep your {game.money(game.letter.amount)}, and pay those bills if they come"),
    ]


def _repay(game: PayDay, also: str) -> list[Advice]:
    """Borrowing again costs nothing, so only next month's interest is at stake, unless deals must be paid in cash."""
    choices, terms, edition = game.choices, game.lander.terms, game.edition
    unpaid = game.after(choices[0]).households[game.turn].loan
    advice = []
    for move in dict.fromkeys([choices[-1], choices[len(choices) // 2], choices[0], also]):
        loan = game.after(move).households[game.turn].loan
        saved = terms.interest(edition, unpaid) - terms.interest(edition, loan)
        missed = _first_deal(game, choices[0]) - _first_deal(game, move) if terms.cash_only else 0
        facts = f"leaves a loan of {game.money(loan)} after the bills", "leaves less cash for deals" if missed else ""
        saves = f"saves up to {game.money(saved)} of interest" if saved else ""
        advice.append(Advice(move, saved - missed, reason(*facts, end=saves)))
    return advice


def _first_deal(game: PayDay, repayment: str) -> float:
    """What next month's first deal will bring, with the cash that a repayment leaves."""
    after = game.after(repayment)
    after.turn, after.month = game.turn, game.month + 1
    after.lander.day, after.lander.waiting = 0, False
    return offers.expected_best(offers.gains(after, offers.typical_deals(after)), 1, 0)


def _save(game: PayDay, also: str) -> list[Advice]:
    forecast, me, choices = forecast_for(game), game.lander, game.choices

    def balance(move: str) -> int:
        return int(move.removeprefix("save "))

    def next_month(move: str) -> float:
        saver = replace(me, day=0, cash=me.cash + me.savings - balance(move), savings=balance(move))
        return forecast.own(saver, months_left(game) - 1)

    tried = range(len(choices) - 1, -1, -1 - len(choices) // _BALANCES_TRIED)
    best, advice = max((choices[index] for index in tried), key=next_month), []
    for move in dict.fromkeys([best, choices[-1], choices[0], also]):
        interest = balance(move) * game.edition.savings_percent // 100
        earns = f"earns up to {game.money(interest)} next month" if interest else "earns nothing"
        cash = f"leaves you {game.money(me.cash + me.savings - balance(move))} to spend"
        fee = "taking money out costs a fee" if balance(move) > balance(best) and game.edition.withdrawal_fee else ""
        advice.append(Advice(move, next_month(move) - next_month(choices[0]), reason(earns, cash, fee)))
    return advice


def _perk(game: PayDay) -> list[Advice]:
    worths = {f"perk {perk.id}": perk_worth(game, perk) for perk in game.aside.row}
    return [
        Advice(move, worth, f"used well, it brings you about {about(game, max(0, worth))} this season")
        for move, worth in worths.items()
    ]


def _target(game: PayDay) -> list[Advice]:
    """Whoever is picked, the seat's own money is the same. What differs is whom it holds back or helps."""
    assert game.letter is not None
    scores, sign = finals(game), toward_lander(game)
    rivals = sorted((scores[int(move[-1])] for move in game.choices), reverse=True)
    principle = "take from the player most likely to win" if sign > 0 else "give to the player least likely to win"
    advice = []
    for move in game.choices:
        score = scores[int(move[-1])]
        place = "your strongest rival" if score == rivals[0] else "your weakest rival" if score == rivals[-1] else ""
        why = reason(place, f"may end with about {about(game, score)}", end=principle)
        advice.append(Advice(move, sign * game.letter.amount, why, spite=sign * score))
    return advice


def _advance(game: PayDay) -> list[Advice]:
    staying, advice = finals(game)[game.turn], []
    for move in game.choices:
        worth = outlook_after(game, move)[game.turn] - staying
        day = game.edition.days[(game.edition.next_day(game.lander.day, ADVANCES[move]) or 0) - 1]
        # A deal in hand is already expected to sell, so reaching a Buyer is worth far less than its price.
        verdict = f"about {about(game, abs(worth))} {'worse' if worth < 0 else 'better'} than staying here"
        facts = _what_waits(game, day), f"{count(day.day - game.lander.day, 'day')} on"
        advice.append(Advice(move, worth, reason(*facts, end=verdict)))
    return advice


_ADVISERS: dict[Stage, Callable[[PayDay], list[Advice]]] = {
    "use": _use,
    "offer": _offer,
    "pick": _pick,
    "sell": _sell,
    "fair-sale": _sell_cheaply,
    "pay-day-sale": _sell_cheaply,
    "ticket": _ticket,
    "ante": _ante,
    "bet": _bet,
    "insure": _insure,
    "perk": _perk,
    "target": _target,
    "advance": _advance,
}
