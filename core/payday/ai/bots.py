"""Pay Day bots that go by rules of thumb. They work out no tables, so they may run anywhere."""

from random import Random
from statistics import fmean
from typing import NamedTuple

from paytable.core.payday.ai.greedy import greedy
from paytable.core.payday.ai.memo import remembered
from paytable.core.payday.rules.contests import ANTE
from paytable.core.payday.rules.deals import BUY, PASS, pick_of, sale_of
from paytable.core.payday.rules.edition import Edition
from paytable.core.payday.rules.game import PayDay
from paytable.core.payday.rules.kinds import LANDING_CHANCE, Circumstances
from paytable.core.payday.rules.letters import INSURE, bills_covered
from paytable.core.payday.rules.moving import REROLL, destination, wins_jackpot
from paytable.core.payday.rules.terms import Terms
from paytable.core.payday.rules.worth import day_worths

# Fitted: set by trial, to give each level its strength.
_BUYS_WITH_CASH = 0.85  # how often `easy` buys a deal that it can afford
_BUYS_ON_CREDIT = 0.3  # and one that needs a loan
_SKIPS_LOTTERY = 0.4
_SPOTS_A_BUYER = 0.3  # how often `easy` notices that one of its dice would sell a deal
_SPARE_BUYERS = 1.5  # with this many more Buyer stops expected than deals in hand, `normal` is sure of a sale
_SPARE_BUYERS_A_DEAL = 0.5  # and it wants this many more for each deal in hand
_AIMED_LANDING_CHANCE = 0.45  # of stopping on a day that it wants, with two dice
_QUICK_SALE = 0.5  # the share of an average deal's profit that `normal` gains by selling now instead of later
_WORTH_INSURING = 1.5  # how many times its price a policy must save


def easy(game: PayDay, rng: Random) -> str:
    """A beginner: shy of loans, blind to the calendar, quick to sell the first deal to hand, slow to repay."""
    match game.stage:
        case "offer":
            assert game.offer is not None
            affords = game.lander.terms.price(game.offer) <= game.lander.cash + game.lander.savings
            return BUY if rng.random() < (_BUYS_WITH_CASH if affords else _BUYS_ON_CREDIT) else PASS
        case "ticket":
            return PASS if rng.random() < _SKIPS_LOTTERY else rng.choice(game.choices[:-1])
        case "repay" | "save":
            return game.choices[len(game.choices) // 2]
        case "sell":
            return game.choices[0]
        case "use" if game.lander.deals and rng.random() < _SPOTS_A_BUYER:
            for move in game.choices:
                if move != REROLL and game.edition.days[destination(game, move) - 1].kind == "buyer":
                    return move
    return rng.choice(game.choices)


def normal(game: PayDay, rng: Random) -> str:
    """Buys only when enough Buyer days are left to make the deal pay, and looks at the days within its reach."""
    me = game.lander
    match game.stage:
        case "offer":
            return BUY if _worth_buying(game) else PASS
        case "use":
            return _best_move(game)
        case "pick":
            return pick_of(max(game.aside.showroom, key=lambda deal: me.terms.proceeds(deal) - me.terms.price(deal)))
        case "fair-sale" | "pay-day-sale":
            percent = me.terms.fair_sale if game.stage == "fair-sale" else me.terms.pay_day_sale
            chance = _sale_chance(game, me.day, len(me.deals) - 1)
            return sale_of(min(me.deals, key=lambda deal: deal.value)) if chance * 100 < percent else PASS
        case "insure":
            assert game.letter is not None
            months = game.closing_month - game.month + 1 - me.day / len(game.edition.days)
            saved = bills_covered(game.letter, Circumstances(game.edition, len(game.households), me.terms, months))
            return INSURE if saved > _WORTH_INSURING * game.letter.amount else PASS
        case "ante":
            assert game.to_move is not None
            return ANTE if game.households[game.to_move].cash >= game.today.amount else PASS
    return greedy(game, rng)


class _Averages(NamedTuple):
    days: list[float]
    """What each day brings its lander, from the first. Pay Day comes whatever the die, so it counts for nothing."""
    price: float
    proceeds: float
    buyers_after: list[int]
    """For each day, from Start."""


def _work_out_averages(edition: Edition, seats: int, terms: Terms) -> _Averages:
    deals, days = edition.deals, edition.days
    return _Averages(
        [*(worth.own for worth in day_worths(Circumstances(edition, seats, terms))[:-1]), 0],
        fmean(map(terms.price, deals)) if deals else 0,
        fmean(map(terms.proceeds, deals)) if deals else 0,
        [sum(later.kind == "buyer" for later in days[day:]) for day in range(len(days) + 1)],
    )


_remembered_averages = remembered(_work_out_averages, most=256)


def _averages(game: PayDay) -> _Averages:
    return _remembered_averages(game.edition, len(game.households), game.lander.terms)


def _landing_chance(game: PayDay) -> float:
    return _AIMED_LANDING_CHANCE if game.options.two_dice else LANDING_CHANCE


def _sale_chance(game: PayDay, day: int, ahead: int) -> float:
    """Of a deal, where so many others use up the first Buyers."""
    buyers = _averages(game).buyers_after
    stops = _landing_chance(game) * (buyers[day] + (game.closing_month - game.month) * buyers[0])
    ahead //= 1 + game.lander.terms.extra_sales
    return min(1.0, max(0.0, (stops - ahead) / (_SPARE_BUYERS + ahead * _SPARE_BUYERS_A_DEAL)))


def _worth_buying(game: PayDay) -> bool:
    deal, me, buyers = game.offer, game.lander, _averages(game).buyers_after[0]
    assert deal is not None
    if not buyers:
        return False
    price, chance = me.terms.price(deal), _sale_chance(game, me.day, len(me.deals))
    unsold = deal.cost if game.options.buy_back else deal.cost * me.terms.refund / 100
    pay_days = min(game.closing_month - game.month + 1, (len(me.deals) + 1) / (_landing_chance(game) * buyers))
    _, fee, loan = game.funding(game.turn, price)
    interest = me.terms.interest(game.edition, loan) * pay_days
    return chance * me.terms.proceeds(deal) + (1 - chance) * unsold > price + fee + interest


def _best_move(game: PayDay) -> str:
    """By what waits on each day, and the good days beyond it that a longer move would jump over."""
    me, last = game.lander, len(game.edition.days)
    reach = range(me.day + 1, min(last, me.day + me.terms.days_moved(7)) + 1)
    gains = {day: _gain(game, day) for day in reach}
    worths, beyond = {}, 0.0
    for day in reversed(reach):
        worths[day] = gains[day] + beyond
        beyond += _landing_chance(game) * max(0, gains[day])

    def worth(move: str) -> float:
        if move == REROLL:
            return fmean(worths.values())
        return worths[destination(game, move)] + game.jackpot * wins_jackpot(game, move)

    return max(game.choices, key=worth)


def _gain(game: PayDay, day: int) -> float:
    """Roughly what landing on a day would bring."""
    averages, deals, kind = _averages(game), game.lander.deals, game.edition.days[day - 1].kind
    wait = _QUICK_SALE * (averages.proceeds - averages.price)
    if kind == "buyer" and deals:
        chance = _sale_chance(game, day, len(deals) - 1)
        return (1 - chance) * min(deal.value for deal in deals) + chance * wait
    if kind in ("deal", "yard-sale"):
        held = _sale_chance(game, day, len(deals)) * (averages.proceeds - wait)
        return max(0, held - averages.price) if kind == "deal" else held + averages.days[day - 1]
    return averages.days[day - 1]
