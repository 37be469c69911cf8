"""Deal days, yard sales and buyers."""

from paytable.core.payday.rules import events
from paytable.core.payday.rules.deals import BUY, pick_of, sale_of
from paytable.core.payday.rules.edition import Day, Deal, Edition
from paytable.core.payday.rules.game import PayDay
from paytable.core.payday.rules.settling import PAY_DAY
from paytable.core.payday.rules.state import PASS
from paytable.core.records.history import FORCED
from paytable.core.text.words import count
from paytable.session.payday.asking import LISTED, Asking, list_key
from paytable.session.payday.cards import deal_card
from paytable.session.payday.telling import Telling
from paytable.session.payday.wording import DayWords, Payment
from paytable.session.scene import Beat, Choice, Question, Scene
from paytable.session.words.text import Line, Part, fill, gain, line, loss, quiet, say, strong, warning

_MOST_IN_VIEW = 12  # choices; a longer list would cover the scores, so it scrolls


def _offered(tell: Telling, offered: events.Offered) -> Beat:
    seat, deal, terms = offered.seat, offered.deal, tell.terms(offered.seat)
    template = "{} finds {} at the yard sale, worth {}." if offered.yard_sale else "{} is offered {}, worth {}."
    text = say(template, tell.name(seat), strong(deal.title), tell.money(terms.proceeds(deal)))
    card = deal_card(deal, terms, tell.money, yard_sale=offered.yard_sale)
    return Beat(seat, (YARD_SALE if offered.yard_sale else DEAL).name, text, card)


def _displayed(tell: Telling, shown: events.Displayed) -> Beat:
    text = say("{} is shown {}.", tell.name(shown.seat), strong(shown.deal.title))
    card = deal_card(shown.deal, tell.terms(shown.seat), tell.money)
    return Beat(shown.seat, DEAL.name, text + tell.because(shown.seat, "extra_deals"), card, 0.7)


def _declined(tell: Telling, declined: events.Declined) -> Beat:
    seat, deal = declined.seat, declined.deal
    if tell.step.made_by == FORCED:
        text = say("{} may not borrow to buy {}.", tell.name(seat), deal.title) + tell.because(seat, "cash_only")
    else:
        text = say("{} passes on {}.", tell.name(seat), deal.title)
    return Beat(seat, DEAL.name, text, deal_card(deal, tell.terms(seat), tell.money))


def acquiring(heading: str, template: str, *terms: str) -> Payment:
    """The price is told beside what the deal will sell for, and not as a loss."""

    def beat(tell: Telling, paid: events.Paid) -> Beat:
        seat, deal, money = paid.payer, paid.subject, tell.money
        assert isinstance(seat, int)
        assert isinstance(deal, Deal)
        value = tell.terms(seat).proceeds(deal)
        figures = {"amount": strong(money(paid.amount)), "value": gain(money(value))}
        text = fill(template, seat=tell.name(seat), what=strong(deal.title), **figures) + tell.because(seat, *terms)
        card = DEAL.card(deal.title, ("Paid", money(paid.amount, 12)), ("Sells for", money(value, 12)))
        return Beat(seat, heading, text, card, 1.3)

    return Payment(beat)


def _offer(ask: Asking) -> Question:
    game, deal, money = ask.game, ask.game.offer, ask.money
    assert deal is not None
    title, card = say("Buy {}?", strong(deal.title)), deal_card(deal, ask.terms, money)
    if BUY not in game.choices:
        return Question(Scene(title, line("You may not borrow for it."), card, choices=(Choice("p", "Pass", PASS),)))
    price = ask.terms.price(deal)
    withdrawn, _, loan = game.funding(ask.seat, price)
    buyers = sum(day.kind == "buyer" for day in ask.edition.days[ask.household.day :])
    span = "in the game" if game.month == game.months else "this season" if game.month == game.closing_month else ""
    ahead = f"Buyers left {span or 'this month'}: {buyers}."
    text = say("Buying {}. ", ask.effect_of_paying(price))
    if forced := _pay_day_loan(game.after(BUY), ask.seat) if ask.household.bills else 0:
        text += warning(f"Bills then force a {money(forced, 9)} loan on Pay Day.")
    elif not withdrawn:
        text = say("You have {}. ", money.total(ask.household.cash)) + text
    if forced or withdrawn:  # there is no room left in the text
        title += quiet(f" {ahead}")
    else:
        text += line(ahead)
    label = "Buy with a loan" if loan else "Buy from savings" if withdrawn else "Buy"
    choices = (Choice("b", label, BUY), Choice("p", "Pass, and see another" if _looks_again(ask) else "Pass", PASS))
    return Question(Scene(title, text, card, choices=choices))


def _looks_again(ask: Asking) -> bool:
    return bool(ask.terms.second_looks) and ask.game.after(PASS).aside.repeats > ask.game.aside.repeats


def _pay_day_loan(twin: PayDay, seat: int) -> int:
    """What a seat would borrow if Pay Day came now, and it neither sold nor repaid. This spoils `twin`."""
    twin.turn, twin.stage, twin.events = seat, "settled", []
    twin.lander.day = len(twin.edition.days)
    PAY_DAY.land(twin)
    happened = twin.events
    while twin.stage in PAY_DAY.stages and twin.to_move == seat:
        happened += twin.play(PASS if PASS in twin.choices else twin.choices[0])
    return sum(event.amount for event in happened if isinstance(event, events.Borrowed) and event.seat == seat)


def _pick(ask: Asking) -> Question:
    def prices(deal: Deal) -> Line:
        return say(
            "costs {}, sells for {}", ask.money(ask.terms.price(deal)), gain(ask.money(ask.terms.proceeds(deal)))
        )

    shown = enumerate(dict.fromkeys(ask.game.aside.showroom))
    choices = tuple(Choice(list_key(n), deal.title, pick_of(deal), prices(deal)) for n, deal in shown)
    title = say("Look at which deal? You have {}, and may still pass.", ask.money.total(ask.household.cash))
    return Question(_all_in_view(title, choices))


def _all_in_view(title: Line, choices: tuple[Choice, ...]) -> Scene:
    """For a list whose last choice may be the best, and so must not be scrolled out of sight."""
    return Scene(title, choices=choices, whole=LISTED < len(choices) <= _MOST_IN_VIEW)


def _commission_throw(ask: Asking) -> Question:
    return ask.throw_off("Commission", gain(ask.money(ask.game.lander.deals[-1].commission)))


def _sales(ask: Asking, percent: int = 100) -> tuple[Choice, ...]:
    def detail(deal: Deal) -> Line:
        later = quiet(f" (a Buyer pays {ask.money(ask.terms.proceeds(deal))})") if percent < 100 else ()
        return ask.money.change(ask.terms.proceeds(deal, percent)) + later

    deals = sorted(dict.fromkeys(ask.household.deals), key=lambda deal: -deal.value)
    return tuple(Choice(list_key(n), deal.title, sale_of(deal), detail(deal)) for n, deal in enumerate(deals))


def early_sale(ask: Asking, percent: int) -> Question:
    """One away from a Buyer, which the seat may turn down."""
    keep = Choice("p", "Keep my deals", PASS, line("and wait for a Buyer"))
    return Question(_all_in_view(line(f"Sell a deal now, for {percent}% of its value?"), (*_sales(ask, percent), keep)))


def _kept(tell: Telling, kept: events.KeptDeals) -> Beat:
    return Beat(kept.seat, DEAL.name, say("{} could sell a deal now, and does not.", tell.name(kept.seat)), length=0.6)


def _deal_meaning(_day: Day, edition: Edition) -> str:
    commission = " When one is bought, the highest throw at the table wins its commission."
    meaning = "Draw a deal, then buy it or pass. It pays off only if you land on a Buyer later."
    return meaning + commission * any(deal.commission for deal in edition.deals)


DEAL: DayWords = DayWords(
    "deal",
    "◆",
    ("Deal",),
    figure=lambda *_: "buy or pass",
    short=lambda *_: ("buy/pass", "may buy", "buy"),
    meaning=_deal_meaning,
    waiting=lambda *_: "draw a deal, to buy or pass",
    beats={
        events.Offered: _offered,
        events.Displayed: _displayed,
        events.Declined: _declined,
        events.KeptDeals: _kept,
    },
    payments={
        "deal": acquiring("Deal", "{seat} buys {what} for {amount}, to sell for {value}.", "discount"),
        "commission": Payment("{seat} wins the commission on {what}: {amount}."),
    },
    nothing={"no-deals": "There is no deal left for {seat}."},
    throws=("commission",),
    prompts={
        "offer": _offer,
        "pick": _pick,
        "fair-sale": lambda ask: early_sale(ask, ask.terms.fair_sale),
        "commission-die": _commission_throw,
    },
    moves={"buy": "buy", "pick": "look at {card}"},
)


def _yard_throw(ask: Asking) -> Question:
    assert ask.game.offer is not None
    bargain, price = strong(ask.game.offer.title), loss(ask.money(ask.edition.yard_sale_per_pip))
    return ask.throw(ask.game.today.title or YARD_SALE.name, say("{} is yours, for {} a dot.", bargain, price))


YARD_SALE: DayWords = DayWords(
    "deal",
    "⌂",
    ("Yard Sale",),
    figure=lambda _, e: f"{e.money(e.yard_sale_per_pip)}×die",
    narrow=(("Yard", "Sale"),),
    meaning=lambda _, e: f"Draw a deal and get it for {e.money(e.yard_sale_per_pip)} times a die. You cannot say no.",
    waiting=lambda ask, _: f"a deal for {ask.money(ask.edition.yard_sale_per_pip)} a dot",
    ruling="A yard sale cannot be declined.",
    payments={"yard-sale": acquiring("Yard Sale", "{seat} pays just {amount} for {what}, to sell for {value}.")},
    throws=("yard-sale",),
    prompts={"yard-die": _yard_throw},
)


def _sell(ask: Asking) -> Question:
    card = BUYER.card("The bank pays full value for one deal.")
    return Question(
        Scene(
            line("Sell which deal next?" if ask.game.aside.repeats else "Sell which deal?"),
            art=card,
            choices=_sales(ask),
        )
    )


def _sold(tell: Telling, paid: events.Paid) -> Beat:
    seat, deal = paid.payee, paid.subject
    assert isinstance(seat, int)
    assert isinstance(deal, Deal)
    early = ("fair_sale", "pay_day_sale") if paid.amount < tell.terms(seat).proceeds(deal) else ()
    text = say("{} collects {} for selling {}.", tell.name(seat), gain(tell.money(paid.amount)), strong(deal.title))
    card = BUYER.card(deal.title, ("Collects", tell.money(paid.amount, 12)))
    return Beat(seat, BUYER.name, text + tell.because(seat, "sale_bonus", *early), card, 1.3)


def _best_sale(ask: Asking, _day: Day) -> Part:
    prices = sorted(map(ask.terms.proceeds, ask.household.deals), reverse=True)[: 1 + ask.terms.extra_sales]
    deals = "a deal" if len(prices) == 1 else count(len(prices), "deal")
    return say("sell {} for {}", deals, ask.money.change(sum(prices))) if prices else "you have nothing to sell"


BUYER: DayWords = DayWords(
    "buyer",
    "»",
    ("Buyer",),
    figure=lambda *_: "sell a deal",
    short=lambda *_: ("sell deal", "sell"),
    narrow=(("Sell", "deal"),),
    meaning=lambda *_: "If you hold deals, sell one to the bank at its full value.",
    waiting=_best_sale,
    payments={"sale": Payment(_sold)},
    nothing={"nothing-to-sell": "{seat} has nothing to sell."},
    prompts={"sell": _sell},
    moves={"sell": "sell {card}"},
)
