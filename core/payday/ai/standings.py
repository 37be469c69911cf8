"""Every seat's forecast at once, with what the seats share: the jackpot, the mail pile and each other's days."""

from collections.abc import Sequence
from operator import mul

from paytable.core.engine.game import in_order_from
from paytable.core.payday.ai.forecast import Forecast, forecast_for, months_left
from paytable.core.payday.rules.kinds import AVERAGE_DIE
from paytable.core.payday.rules.state import State

_JACKPOT_ROLLS = 3  # fitted: seats with at least this many rolls left have equal chances of the jackpot


def finals(game: State, windfalls: Sequence[float] = ()) -> list[float]:
    """Each seat's expected score when this season ends. `windfalls` is money that each is about to get or lose."""
    households, left = game.households, months_left(game)
    forecasts = [forecast_for(game, household.terms) for household in households]
    days = list(map(Forecast.day_of, forecasts, households))
    for_others = [forecast.odds.income_for_others[day] for forecast, day in zip(forecasts, days, strict=True)]
    jackpot, mail = _from_the_jackpot(game, days, left), _from_the_pile(game, forecasts, days, left)
    windfalls, for_all, taxes = windfalls or [0.0] * len(days), sum(for_others), 0.0
    if game.lander.terms.tax:  # it returns through the jackpot, but for what is paid as the season ends
        taxes = sum(each.taxes(household, left)[0] for each, household in zip(forecasts, households, strict=True))
    return [
        household.nest_egg
        + taxes / len(days)
        + forecasts[seat].own(
            household, left, for_all - for_others[seat] + jackpot[seat] + mail[seat] + windfalls[seat]
        )
        for seat, household in enumerate(households)
    ]


def _from_the_jackpot(game: State, days: list[int], left: int) -> list[float]:
    if not game.jackpot:
        return [0.0] * len(days)
    last, misses = len(game.edition.days), (5 - game.lander.terms.lucky_faces) / 6
    if game.options.month_turns:
        won, jackpot = [0.0] * len(days), float(game.jackpot)
        for seat in in_order_from(game.turn, len(days)):
            won[seat] = jackpot * (1 - misses ** ((last - days[seat]) / AVERAGE_DIE))
            jackpot -= won[seat]
        return [each + jackpot / len(days) for each in won] if left else won
    rolls = [(last - day + left * last) / AVERAGE_DIE for day in days]
    shares = [min(each, _JACKPOT_ROLLS) for each in rolls]
    jackpot = game.jackpot * (1 - misses ** sum(rolls)) / (sum(shares) or 1)
    return [jackpot * share for share in shares]


def _from_the_pile(game: State, forecasts: list[Forecast], days: list[int], left: int) -> list[float]:
    """What each seat gains because the letters left in the pile are better or worse than the whole deck."""
    pile = game.mail.pile
    size = sum(pile.values())
    a_letter = {
        forecast: sum(map(mul, map(forecast.odds.letter_surprise.__getitem__, pile), pile.values())) / (size or 1)
        for forecast in dict.fromkeys(forecasts)
    }
    in_hand = min(size, game.letters_left)
    later = [forecast.letters_to_come(day, left) for forecast, day in zip(forecasts, days, strict=True)]
    from_this_pile = min(1, (size - in_hand) / (sum(later) or 1))
    return [
        a_letter[forecasts[seat]] * (count * from_this_pile + (in_hand if seat == game.turn else 0))
        for seat, count in enumerate(later)
    ]
