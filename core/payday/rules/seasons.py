"""Seasons: every few months, each seat's worth goes into its nest egg and the game starts afresh."""

from msgspec.structs import replace

from paytable.core.payday.rules.deck import Deck
from paytable.core.payday.rules.events import SeasonEnded
from paytable.core.payday.rules.household import Household
from paytable.core.payday.rules.state import State
from paytable.core.payday.rules.turn import next_month


def end_month(game: State) -> None:
    if game.month < game.closing_month:
        next_month(game)
        return
    worths = tuple(map(game.worth, range(len(game.households))))
    last = game.month == game.months
    if not last:
        _clear_table(game, worths)
    game.events.append(SeasonEnded(game.season, worths, tuple(each.nest_egg for each in game.households), last))
    if last:
        game.finish()
        return
    game.month += 1
    for seat in range(len(game.households)):
        game.pay("bank", seat, game.edition.starting_cash, "new-season")
    game.turn = game.rules.season_opener(game)
    game.rules.begin_season(game)


def _clear_table(game: State, worths: tuple[int, ...]) -> None:
    if game.jackpot:
        game.pay("jackpot", "bank", game.jackpot, "jackpot-cleared")
    game.households = [
        Household(0, nest_egg=household.nest_egg + worth)
        for household, worth in zip(game.households, worths, strict=True)
    ]
    game.mail, game.deals = Deck(game.edition.mail), Deck(game.edition.deals)
    game.aside = replace(game.aside, twist=None)
