"""Expected final scores from any position: the forecast, plus what the rest of the current turn will bring."""

from collections.abc import Iterable
from math import comb

from paytable.core.payday.ai.forecast import Forecast, after_buying, forecast_for
from paytable.core.payday.ai.greedy import best_sale
from paytable.core.payday.rules.contests import TICKETS
from paytable.core.payday.rules.edition import Deal
from paytable.core.payday.rules.game import PayDay
from paytable.core.payday.rules.mail import offer_advance


def outlook(game: PayDay) -> list[float]:
    """Each seat's expected final net worth, counting the rest of the current turn."""
    if game.over:
        return list(map(float, game.scores()))
    if game.stage in ("sell", "repay"):
        return outlook(game.after(game.choices[-1] if game.stage == "repay" else best_sale(game)))
    if game.stage == "advance":
        return max((outlook(game.after(move)) for move in game.choices), key=lambda finals: finals[game.turn])
    forecast = forecast_for(game)
    finals = forecast.finals(game, _pending(game, forecast))
    # Added afterwards, because these two gains already include their effect on interest.
    if game.stage in ("letter", "target"):
        finals[game.turn] += _advance_to_come(game, forecast)
    if game.stage in ("deal-card", "offer", "yard-card", "yard-die"):
        finals[game.turn] += _deal_to_come(game, forecast)
    return finals


def _pending(game: PayDay, forecast: Forecast) -> list[float]:
    """The money that the rest of this turn will bring each seat."""
    seats, stage, edition = len(game.households), game.stage, game.edition
    own = other = 0.0
    if stage in ("ticket", "lottery-die", "lottery-again"):
        entered = [seat for seat, _ in game.contest]
        field = [*entered, *game.queue][: len(TICKETS)]
        share = (edition.lottery_prize + edition.lottery_ticket * len(field)) / len(field)
        worths = {seat: share if seat in entered else share - edition.lottery_ticket for seat in field}
        return [worths.get(seat, 0.0) for seat in range(seats)]
    if stage == "radio-die":
        return [edition.radio_prize * chance for chance in _radio_chances(game)]
    if stage in ("sweepstakes-die", "walk-die", "yard-card", "yard-die"):
        own, other = forecast.odds.day_worth(game.today)
    if stage in ("letter", "target"):
        own, other = _mail_to_come(game, forecast)
    return [own if seat == game.turn else other for seat in range(seats)]


def _mail_to_come(game: PayDay, forecast: Forecast) -> tuple[float, float]:
    odds = forecast.odds
    own, other = (game.letters_left * each for each in odds.letter)
    if game.letter:
        mine, theirs = odds.letter_worth(game.letter.kind, game.letter.amount)
        own, other = own + mine, other + theirs
    return own, other


def _advance_to_come(game: PayDay, forecast: Forecast) -> float:
    chance = 1 if game.advancing else forecast.odds.advance_chance(game.letters_left)
    if not chance:
        return 0
    moving = game.copy()
    moving.letter, moving.letters_left = None, 0
    offer_advance(moving)
    return (
        chance * (outlook(moving)[game.turn] - forecast.finals(moving)[game.turn]) if moving.stage == "advance" else 0
    )


def _deal_to_come(game: PayDay, forecast: Forecast) -> float:
    return deal_gain(
        game, forecast, [(game.offer, 1.0)] if game.offer else forecast.market.typical_deals(game.deals.pile)
    )


def deal_gain(game: PayDay, forecast: Forecast, deals: Iterable[tuple[Deal, float]]) -> float:
    """What the lander gains on average by drawing one of these deals, each of which comes with its chance."""
    me, left, yard_sale = game.lander, game.months - game.month, game.stage.startswith("yard")
    now = forecast.own(me, left)

    def gain(deal: Deal) -> float:
        # A yard sale's deal cannot be refused, and `_pending` counts its price.
        worth = forecast.own(after_buying(me, deal, 0 if yard_sale else deal.cost, game.edition), left) - now
        return worth if yard_sale else max(0.0, worth)

    return sum(chance * gain(deal) for deal, chance in deals)


def _radio_chances(game: PayDay) -> list[float]:
    best, waiting = max((die for _, die in game.contest), default=0), len(game.queue)
    leaders = [seat for seat, die in game.contest if die == best]
    # The leaders hold on unless someone throws higher, and share with whoever throws the same.
    held = sum(
        comb(waiting, tied)
        * (1 / 6) ** tied
        * ((best - 1) / 6) ** (waiting - tied)
        * len(leaders)
        / (len(leaders) + tied)
        for tied in range(waiting + 1)
        if leaders
    )
    chances = dict.fromkeys(game.queue, (1 - held) / waiting) | {seat: held / len(leaders) for seat in leaders}
    return [chances.get(seat, 0.0) for seat in range(len(game.households))]
