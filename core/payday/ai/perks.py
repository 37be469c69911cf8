"""What twists and perks are worth: a forecast with one, less the forecast without it."""

from statistics import fmean

from msgspec.structs import replace

from paytable.core.payday.ai.forecast import forecast_for, months_left
from paytable.core.payday.ai.offers import expected_best
from paytable.core.payday.rules.household import Household
from paytable.core.payday.rules.specials import Special, adds_to, terms_of
from paytable.core.payday.rules.state import State
from paytable.core.payday.rules.twists import row_length


def season_worth(game: State, months: int, twist: Special | None = None, perk: Special | None = None) -> float:
    """What a seat can expect to be worth after a whole season of so many months."""
    terms, edition = terms_of(twist, perk), game.edition
    forecast, seat = forecast_for(game, terms), Household(edition.starting_cash, terms=terms)
    hands = [(seat, 1.0)]
    cheap = {
        f"card {deal.id}": deal.count for deal in edition.deals if deal.cost * 100 <= edition.salary * terms.free_deal
    }
    if terms.free_deal and cheap:
        hands = [(replace(seat, deals=(deal,)), chance) for deal, chance in forecast.market.hands.typical_deals(cheap)]
    returned = forecast.taxes(seat, months - 1)[0]  # through the jackpot
    return returned + sum(chance * forecast.own(each, months - 1, forecast.odds.from_others) for each, chance in hands)


def perk_worth(game: State, perk: Special) -> float:
    """In this season, with its twist."""
    return _perk_worth(game, months_left(game) + 1, game.aside.twist, perk)


def new_season_worth(game: State, months: int) -> float:
    """`season_worth`, before its twist and perks are drawn."""
    twists, rows = game.rules.twists, game.options.decks.rows if game.options.decks else (0,)
    worth = fmean(season_worth(game, months, twist) for twist in twists or [None])
    lengths = (rows[min(place, len(rows) - 1)] for place in range(len(game.households)))
    return worth + fmean(_best_of_row(game, months, length, ()) for length in lengths)


def perk_to_come(game: State, seat: int) -> float:
    """What the best perk in a seat's row will be worth, if it has yet to pick."""
    if not game.options.twists or game.households[seat].perk:
        return 0
    shown = game.aside.row if seat == game.turn else ()
    length = len(shown) if shown and game.stage == "perk" else row_length(game, seat)
    return _best_of_row(game, months_left(game) + 1, length, shown, game.aside.twist)


def _perk_worth(game: State, months: int, twist: Special | None, perk: Special) -> float:
    return season_worth(game, months, twist, perk) - season_worth(game, months, twist)


def _best_of_row(
    game: State, months: int, length: int, shown: tuple[Special, ...], twist: Special | None = None
) -> float:
    """Perks not yet shown are weighed without the twist, or judging a twist would take a table for every pair."""
    best = max((_perk_worth(game, months, twist, perk) for perk in shown), default=0.0)
    unseen = [perk for perk in game.rules.perks if len(shown) < length and perk not in shown and adds_to(perk, twist)]
    worths = [(_perk_worth(game, months, None, perk), 1 / len(unseen)) for perk in unseen]
    return expected_best(worths, length - len(shown), best)
