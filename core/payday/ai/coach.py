"""Pay Day's coach: what each choice is worth and why."""

from collections.abc import Callable

from msgspec.structs import replace

from paytable.core.engine.advice import Advice, rounded
from paytable.core.payday.ai.forecast import after_buying, forecast_for
from paytable.core.payday.ai.odds import MOST_DEALS
from paytable.core.payday.ai.outlook import outlook
from paytable.core.payday.rules.contests import TICKETS
from paytable.core.payday.rules.deals import BUY, PASS, sale_of
from paytable.core.payday.rules.game import PayDay
from paytable.core.payday.rules.mail import ADVANCES, toward_lander
from paytable.core.payday.rules.state import Stage
from paytable.core.text.words import count

# Neither fitted nor derived: these only decide what is worth saying.
_COSTLY_PARTS = 7  # the tutor warns of a loss of one such part of the salary, or more
_NOTABLE_INTEREST = 1 / 200  # of a deal's cost
_NOTABLE_CROWDING = 1 / 50  # of a deal's value


def advise(game: PayDay, also: str | None = None) -> list[Advice]:
    """What each choice is worth. Of the repayments, only the least, the middle, the most and `also` are listed."""
    if game.stage == "repay":
        return _repay(game, also)
    return _ADVISERS[game.stage](game)


def costly(game: PayDay) -> float:
    return max(1, game.edition.salary / _COSTLY_PARTS)


def _offer(game: PayDay) -> list[Advice]:
    forecast, deal, me, left = forecast_for(game), game.offer, game.lander, game.months - game.month
    assert deal is not None
    buyer = after_buying(me, deal, deal.cost, game.edition)
    worth = forecast.own(buyer, left) - forecast.own(me, left)
    interest = forecast.interest(buyer, left) - forecast.interest(me, left)
    needed = min(len(buyer.deals), MOST_DEALS)
    chance = forecast.odds.buyer_chances(me.day, left)[needed]
    buyers = "a Buyer in time" if needed == 1 else f"{needed} Buyers in time, one for each deal"
    facts = [f"{_percent(chance)} chance to reach {buyers}"]
    if interest >= max(1, deal.cost * _NOTABLE_INTEREST):
        facts.append(f"about {_about(game, interest)} of interest")
    elif -interest >= max(1, deal.cost * _NOTABLE_INTEREST):
        facts.append(f"its profit saves about {_about(game, -interest)} of interest")
    crowded_out = chance * deal.value - deal.cost - interest - worth
    if crowded_out > deal.value * _NOTABLE_CROWDING:
        facts.append(f"crowds out about {_about(game, crowded_out)} of later deals")
    return [
        Advice(BUY, worth, "; ".join([*facts, f"worth {_signed(game, worth)} on average"]), chance),
        Advice(PASS, 0, "costs nothing, and keeps your next Buyer free for another deal"),
    ]


def _sell(game: PayDay) -> list[Advice]:
    forecast, me, left = forecast_for(game), game.lander, game.months - game.month
    advice = []
    for deal in dict.fromkeys(me.deals):
        rest = list(me.deals)
        rest.remove(deal)
        worth = forecast.own(replace(me, cash=me.cash + deal.value, deals=tuple(rest)), left) - forecast.own(me, left)
        advice.append((deal, worth))
    # Selling the more valuable deal first is never worse. The forecast is approximate, so force that order.
    ranked = zip(
        sorted(advice, key=lambda each: -each[0].value),
        sorted((worth for _, worth in advice), reverse=True),
        strict=True,
    )
    return [
        Advice(
            sale_of(deal),
            worth,
            f"{game.money(deal.value)} now, which is {_signed(game, worth)} on waiting for another Buyer",
        )
        for (deal, _), worth in ranked
    ]


def _ticket(game: PayDay) -> list[Advice]:
    edition, entrants = game.edition, len(game.contest) + 1
    assert game.to_move is not None
    field = min(len(TICKETS), entrants + len(game.queue) - 1)  # a ticket is a good bet, so expect the rest to enter
    loan = edition.loan_for(edition.lottery_ticket - game.households[game.to_move].cash)
    will_pay_interest = game.month < game.months or not game.households[game.to_move].waiting
    interest = edition.interest_on(loan) * edition.lottery_ticket / loan if loan and will_pay_interest else 0
    worth = edition.lottery_prize / field - interest
    prize = game.money(edition.lottery_prize + field * edition.lottery_ticket)
    odds = f"1 in {field} to win {prize}" + (" if the rest enter too" if field > entrants else "")
    reason = f"{odds}; every number is as good as another; worth {_signed(game, worth)} on average"
    tickets = [Advice(move, worth, reason) for move in game.choices if move in TICKETS]
    return [
        *tickets,
        Advice(PASS, 0, f"keeps your {game.money(edition.lottery_ticket)}, and leaves the bank's prize to the others"),
    ]


def _repay(game: PayDay, also: str | None) -> list[Advice]:
    """Borrowing again costs nothing, so the only thing at stake is next month's interest."""
    choices = game.choices
    moves = dict.fromkeys([choices[-1], choices[len(choices) // 2], choices[0], also or choices[0]])
    unpaid = game.after(choices[0]).households[game.turn].loan
    advice = []
    for move in moves:
        loan = game.after(move).households[game.turn].loan
        saved = game.edition.interest_on(unpaid) - game.edition.interest_on(loan)
        reason = f"leaves a loan of {game.money(loan)} after the bills"
        if saved:
            reason += f", and saves up to {game.money(saved)} of interest next month"
        advice.append(Advice(move, saved, reason))
    return advice


def _target(game: PayDay) -> list[Advice]:
    """Whoever is picked, the seat's own money is the same. What differs is whom it holds back or helps."""
    assert game.letter is not None
    finals, sign = forecast_for(game).finals(game), toward_lander(game)
    rivals = sorted((finals[int(move[-1])] for move in game.choices), reverse=True)
    advice = []
    for move in game.choices:
        final = finals[int(move[-1])]
        place = (
            "your strongest rival" if final == rivals[0] else "your weakest rival" if final == rivals[-1] else "a rival"
        )
        principle = (
            "take from whoever is likeliest to beat you" if sign > 0 else "give to whoever is least likely to beat you"
        )
        reason = f"{place}, heading for about {_about(game, final)}; {principle}"
        advice.append(Advice(move, sign * game.letter.amount, reason, spite=sign * final))
    return advice


def _advance(game: PayDay) -> list[Advice]:
    staying, advice = forecast_for(game).finals(game)[game.turn], []
    for move in game.choices:
        worth = outlook(game.after(move))[game.turn] - staying
        # A deal in hand is already expected to sell, so reaching a Buyer is worth far less than its price.
        days = (game.edition.next_day(game.lander.day, ADVANCES[move]) or 0) - game.lander.day
        if ADVANCES[move] == "deal":
            gain = "draws a deal"
        else:
            gain = "sells a deal now, not later" if game.lander.deals else "has nothing to sell"
        reason = f"{gain}, {count(days, 'day')} on; {_signed(game, worth)} against staying put"
        advice.append(Advice(move, worth, reason))
    return advice


def _about(game: PayDay, amount: float) -> str:
    return game.money(round(rounded(amount)))


def _signed(game: PayDay, amount: float) -> str:
    return ("+" if amount > 0 else "") + _about(game, amount)


def _percent(chance: float) -> str:
    return "over 99%" if 0.995 <= chance < 1 else f"{chance:.0%}"


_ADVISERS: dict[Stage, Callable[[PayDay], list[Advice]]] = {
    "offer": _offer,
    "sell": _sell,
    "ticket": _ticket,
    "target": _target,
    "advance": _advance,
}
