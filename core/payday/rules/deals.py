"""Deal days, yard sales and buyers."""

from paytable.core.payday.rules.edition import Deal
from paytable.core.payday.rules.events import Declined, NothingHappened, Offered, Reason, Rolled
from paytable.core.payday.rules.state import PIPS, State

BUY = "buy"
PASS = "pass"


def draw_deal(game: State) -> None:
    game.ask_card("deal-card", game.deals)


def offer_deal(game: State, move: str) -> None:
    deal = game.offer = game.deals.draw(move)
    game.events.append(Offered(game.turn, deal, yard_sale=False))
    game.ask(game.turn, "offer", (BUY, PASS))


def buy_or_pass(game: State, move: str) -> None:
    deal = _take_offer(game)
    if move == BUY:
        _acquire(game, deal, deal.cost, "deal")
    else:
        game.events.append(Declined(game.turn, deal))
        game.deals.discard(deal)


def open_yard_sale(game: State) -> None:
    game.ask_card("yard-card", game.deals)


def find_bargain(game: State, move: str) -> None:
    deal = game.offer = game.deals.draw(move)
    game.events.append(Offered(game.turn, deal, yard_sale=True))
    game.ask_die("yard-die")


def price_bargain(game: State, move: str) -> None:
    deal = _take_offer(game)
    game.events.append(Rolled(game.turn, PIPS[move], "yard-sale"))
    _acquire(game, deal, game.edition.yard_sale_per_pip * PIPS[move], "yard-sale")


def meet_buyer(game: State) -> None:
    if game.lander.deals:
        game.ask(game.turn, "sell", tuple(dict.fromkeys(sale_of(deal) for deal in game.lander.deals)))
    else:
        game.events.append(NothingHappened(game.turn, "nothing-to-sell"))


def sell(game: State, move: str) -> None:
    held = list(game.lander.deals)
    deal = held.pop([sale_of(deal) for deal in held].index(move))
    game.lander.deals = tuple(held)
    game.pay("bank", game.turn, deal.value, "sale", deal)
    game.deals.discard(deal)


def sale_of(deal: Deal) -> str:
    return f"sell {deal.id}"


def _acquire(game: State, deal: Deal, price: int, reason: Reason) -> None:
    game.borrow_for(game.turn, price, reason, deal)
    game.lander.deals += (deal,)
    game.pay(game.turn, "bank", price, reason, deal)


def _take_offer(game: State) -> Deal:
    deal, game.offer = game.offer, None
    assert deal is not None
    return deal
