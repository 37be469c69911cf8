"""What the lander gains from a deal that it is offered, or is about to draw."""

from collections.abc import Iterable

from paytable.core.payday.ai.forecast import after_paying, forecast_for, months_left
from paytable.core.payday.ai.market import chances_of_best
from paytable.core.payday.rules.edition import Deal
from paytable.core.payday.rules.state import State

Draws = Iterable[tuple[Deal, float]]
"""Deals, each with its chance."""


def gains(game: State, deals: Draws, *, free: bool = False) -> list[tuple[float, float]]:
    """What getting each deal would add to the lander's forecast, with its chance. One that it may not buy adds 0."""
    forecast, terms, left = forecast_for(game), game.lander.terms, months_left(game)
    now, found = forecast.own(game.lander, left), []
    for deal, chance in deals:
        price = 0 if free else terms.price(deal)
        buyer = after_paying(game, game.turn, price, deal)
        barred = terms.cash_only and buyer.loan > game.lander.loan
        found.append((0.0 if barred else forecast.own(buyer, left) - now, chance))
    return found


def typical_deals(game: State) -> list[tuple[Deal, float]]:
    return forecast_for(game).market.hands.typical_deals(game.deals.pile or game.deals.discards)


def expected_best(outcomes: Iterable[tuple[float, float]], draws: int, at_least: float) -> float:
    """The mean of the best of so many draws, from amounts that each come with their chance."""
    ranked = sorted((each for each in outcomes if each[0] > at_least), reverse=True)
    chances = chances_of_best((chance for _, chance in ranked), draws)
    return at_least + sum((amount - at_least) * chance for (amount, _), chance in zip(ranked, chances, strict=True))


def from_passing(game: State) -> float:
    """What the second looks that the lander has left today are worth."""
    terms, worth = game.lander.terms, 0.0
    if (looks := terms.second_looks - game.aside.repeats) > 0:
        outcomes = gains(game, typical_deals(game))
        for _ in range(looks):
            worth = expected_best(outcomes, 1 + terms.extra_deals, worth)
    return worth


def from_drawing(game: State, deals: Draws) -> float:
    """What the lander gains on average in this turn, if the next deal that it draws is one of these."""
    if game.stage in ("yard-card", "yard-die", "free-card"):  # it cannot be refused, and any price is counted apart
        return sum(gain * chance for gain, chance in gains(game, deals, free=True))
    floor, outcomes = from_passing(game), gains(game, deals)
    if game.stage != "showroom-card":
        return expected_best(outcomes, 1, floor)
    shown = game.aside.showroom
    floor = max([floor, *(gain for gain, _ in gains(game, ((deal, 1.0) for deal in shown)))])
    later = game.lander.terms.extra_deals - len(shown)
    others = gains(game, typical_deals(game)) if later else []
    return sum(chance * expected_best(others, later, max(floor, gain)) for gain, chance in outcomes)


def to_come(game: State) -> float:
    """From the deal that the lander is looking at, or is about to draw."""
    if game.offer:
        return from_drawing(game, [(game.offer, 1.0)])
    if game.stage == "free-card":
        cheap = {move: game.deals.pile[move] for move in game.choices}
        return from_drawing(game, forecast_for(game).market.hands.typical_deals(cheap))
    return from_drawing(game, typical_deals(game))
