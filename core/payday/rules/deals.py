"""Deal days, yard sales and buyers."""

from msgspec.structs import replace

from paytable.core.engine.game import in_order_from
from paytable.core.payday.rules.edition import Deal
from paytable.core.payday.rules.events import (
    Declined,
    Displayed,
    KeptDeals,
    NothingHappened,
    Offered,
    Reason,
    Revalued,
    Rolled,
)
from paytable.core.payday.rules.kinds import AVERAGE_DIE, NOTHING, DayRule, Worth
from paytable.core.payday.rules.state import PASS as PASS
from paytable.core.payday.rules.state import PIPS, Stage, State
from paytable.core.payday.rules.throw_off import ThrowOff

BUY = "buy"


def sale_of(deal: Deal) -> str:
    return f"sell {deal.id}"


def pick_of(deal: Deal) -> str:
    return f"pick {deal.id}"


def acquire(game: State, deal: Deal, price: int, reason: Reason) -> None:
    game.raise_cash(game.turn, price, reason, deal)
    household = game.households[game.turn]
    # Under buy_back the deal counts from the moment that it is held, so it must be told before the payment.
    household.deals += (deal,)
    if game.rules.deal_worth:
        game.events.append(Revalued(game.turn, deal, game.rules.deal_worth(deal)))
    game.pay(game.turn, "bank", price, reason, deal)


def part_with(game: State, deal: Deal, price: int, reason: Reason) -> None:
    household = game.households[game.turn]
    index = household.deals.index(deal)
    household.deals = household.deals[:index] + household.deals[index + 1 :]
    if game.rules.deal_worth:
        game.events.append(Revalued(game.turn, deal, -game.rules.deal_worth(deal)))
    game.pay("bank", game.turn, price, reason, deal)
    game.deals.discard(deal)


def offer_sale(game: State, stage: Stage) -> None:
    """A sale that the lander may turn down."""
    game.ask(game.turn, stage, (*_sales(game), PASS))


def sell(game: State, move: str, percent: int = 100) -> None:
    if move == PASS:
        game.events.append(KeptDeals(game.turn))
        return
    household, sold = game.households[game.turn], move.removeprefix("sell ")
    for deal in household.deals:
        if deal.id == sold:
            part_with(game, deal, household.terms.proceeds(deal, percent), "sale")
            return


def _sales(game: State) -> tuple[str, ...]:
    return tuple(dict.fromkeys(map(sale_of, game.households[game.turn].deals)))


def _take_offer(game: State) -> Deal:
    deal, game.offer = game.offer, None
    assert deal is not None
    return deal


def _repeat(game: State, allowed: int) -> bool:
    """Count one more second look or extra sale, if today allows another."""
    again = game.aside.repeats < allowed
    game.aside = replace(game.aside, repeats=game.aside.repeats + again)
    return again


def _open_deal_day(game: State) -> None:
    household = game.households[game.turn]
    if household.terms.fair_sale and household.deals:
        offer_sale(game, "fair-sale")
    else:
        _draw_deal(game)


def _sell_at_fair(game: State, move: str) -> None:
    sell(game, move, game.lander.terms.fair_sale)
    _draw_deal(game)


def _draw_deal(game: State) -> None:
    several = game.households[game.turn].terms.extra_deals
    game.ask_card("showroom-card" if several else "deal-card", game.deals)


def _display(game: State, move: str) -> None:
    shown = (*game.aside.showroom, game.deals.draw(move))
    game.aside = replace(game.aside, showroom=shown)
    game.events.append(Displayed(game.turn, shown[-1]))
    if len(shown) <= game.lander.terms.extra_deals and (game.deals.pile or game.deals.discards):
        game.ask_card("showroom-card", game.deals)
    else:
        game.ask(game.turn, "pick", tuple(dict.fromkeys(map(pick_of, shown))))


def _pick(game: State, move: str) -> None:
    shown = list(game.aside.showroom)
    picked = shown.pop(list(map(pick_of, shown)).index(move))
    game.aside = replace(game.aside, showroom=())
    for deal in shown:
        game.deals.discard(deal)
    _offer(game, picked)


def _offer_drawn(game: State, move: str) -> None:
    _offer(game, game.deals.draw(move))


def _offer(game: State, deal: Deal) -> None:
    game.offer, terms = deal, game.households[game.turn].terms
    game.events.append(Offered(game.turn, deal, False))
    barred = terms.cash_only and game.funding(game.turn, terms.price(deal))[2]
    game.ask(game.turn, "offer", (PASS,) if barred else (BUY, PASS))


def _buy_or_pass(game: State, move: str) -> None:
    deal, terms = _take_offer(game), game.households[game.turn].terms
    if move == BUY:
        acquire(game, deal, terms.price(deal), "deal")
        if deal.commission:
            _BROKERS.begin(game, in_order_from(game.turn, len(game.households)))
        return
    game.events.append(Declined(game.turn, deal))
    game.deals.discard(deal)
    if terms.second_looks and _repeat(game, terms.second_looks):
        _draw_deal(game)


def _pay_commission(game: State, seat: int) -> None:
    deal = game.lander.deals[-1]
    game.pay("bank", seat, deal.commission, "commission", deal)


_BROKERS = ThrowOff("commission-die", "commission", _pay_commission)

DEAL = DayRule(
    "draw a deal, and buy it or pass.",
    land=_open_deal_day,
    worth=lambda *_: NOTHING,  # all of it, even the commission, depends on whether the lander buys
    stages={
        "fair-sale": _sell_at_fair,
        "deal-card": _offer_drawn,
        "showroom-card": _display,
        "pick": _pick,
        "offer": _buy_or_pass,
        "commission-die": _BROKERS.throw,
    },
)


def _find_bargain(game: State, move: str) -> None:
    deal = game.offer = game.deals.draw(move)
    game.events.append(Offered(game.turn, deal, True))
    game.ask_die("yard-die", game.turn)


def _price_bargain(game: State, move: str) -> None:
    deal = _take_offer(game)
    game.events.append(Rolled(game.turn, PIPS[move], "yard-sale"))
    acquire(game, deal, game.edition.yard_sale_per_pip * PIPS[move], "yard-sale")


YARD_SALE = DayRule(
    "get a deal for `yard_sale_per_pip` times a die.",
    land=lambda game: game.ask_card("yard-card", game.deals),
    worth=lambda _, given: Worth(-AVERAGE_DIE * given.edition.yard_sale_per_pip if given.edition.deals else 0, 0),
    needs=("yard_sale_per_pip",),
    stages={"yard-card": _find_bargain, "yard-die": _price_bargain},
)


def _meet_buyer(game: State) -> None:
    if game.households[game.turn].deals:
        game.ask(game.turn, "sell", _sales(game))
    else:
        game.events.append(NothingHappened(game.turn, "nothing-to-sell"))


def _sell_to_buyer(game: State, move: str) -> None:
    sell(game, move)
    household = game.households[game.turn]
    if household.terms.extra_sales and household.deals and _repeat(game, household.terms.extra_sales):
        _meet_buyer(game)


BUYER = DayRule(
    "sell one deal.",
    land=_meet_buyer,
    worth=lambda *_: NOTHING,  # all of it depends on the deals in hand
    stages={"sell": _sell_to_buyer},
)
