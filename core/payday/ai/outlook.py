"""Expected scores from any position: the forecast, plus what the rest of the current turn will bring."""

from math import comb

from paytable.core.payday.ai import offers
from paytable.core.payday.ai.forecast import forecast_for
from paytable.core.payday.ai.greedy import best_sale
from paytable.core.payday.ai.perks import new_season_worth, perk_to_come
from paytable.core.payday.ai.standings import finals
from paytable.core.payday.rules.contests import TICKETS
from paytable.core.payday.rules.game import PayDay
from paytable.core.payday.rules.kinds import Worth
from paytable.core.payday.rules.letters import LONG_SHOT_PAYS, LONG_SHOT_WINS
from paytable.core.payday.rules.mail import offer_advance
from paytable.core.payday.rules.worth import letter_worth

_WEIGHED = ("use", "advance", "insure", "bet", "pick", "fair-sale", "pay-day-sale")
"""The stages at which the lander is taken to try every choice, and make the best."""
_DEALING = ("deal-card", "showroom-card", "offer", "yard-card", "yard-die", "free-card")
_READING = ("letter", "target", "bet-die")


def outlook(game: PayDay) -> list[float]:
    """Each seat's expected final score."""
    if game.over or not game.options.season:
        return season_outlook(game)
    length, beginning = game.options.season, game.stage == "twist"
    whole, odd_months = divmod(game.months - (game.month - 1 if beginning else game.closing_month), length)
    later = whole * new_season_worth(game, length) if whole else 0
    later += new_season_worth(game, odd_months) if odd_months else 0
    if beginning:
        return [household.nest_egg + later for household in game.households]
    return [score + perk_to_come(game, seat) + later for seat, score in enumerate(season_outlook(game))]


def season_outlook(game: PayDay) -> list[float]:
    """Each seat's expected score when this season ends, leaving out any perk that it has yet to pick."""
    if game.over:
        return list(map(float, game.scores()))
    if game.stage in ("sell", "repay"):
        return outlook_after(game, game.choices[-1] if game.stage == "repay" else best_sale(game))
    if game.stage in _WEIGHED:
        return max((outlook_after(game, move) for move in game.choices), key=lambda scores: scores[game.turn])
    scores = finals(game, _pending(game))
    # Added afterwards, because these two gains already include their effect on interest.
    if game.stage in _READING:
        scores[game.turn] += _advance_to_come(game)
    if game.stage in _DEALING:
        scores[game.turn] += offers.to_come(game)
    return scores


def outlook_after(game: PayDay, move: str) -> list[float]:
    """`season_outlook` after a move, for the season in which it is made."""
    after = game.after(move)
    if after.season != game.season:
        return [float(household.nest_egg) for household in after.households]
    return season_outlook(after)


def _pending(game: PayDay) -> list[float]:
    """The money that the rest of this turn will bring each seat."""
    pending = _from_today(game)
    for seat in game.aside.sent_back:
        household = game.households[seat]
        own, other = forecast_for(game, household.terms).odds.day_worth(game.edition.days[household.day - 1])
        pending = [amount + (own if each == seat else other) for each, amount in enumerate(pending)]
    return pending


def _from_today(game: PayDay) -> list[float]:
    seats, stage, edition = len(game.households), game.stage, game.edition
    own = other = 0.0
    if stage in ("ticket", "lottery-die", "lottery-again"):
        entered = [seat for seat, _ in game.contest]
        field = [*entered, *game.queue][: len(TICKETS)]
        share = (edition.lottery_prize + edition.lottery_ticket * len(field)) / len(field)
        worths = {seat: share if seat in entered else share - edition.lottery_ticket for seat in field}
        return [worths.get(seat, 0.0) for seat in range(seats)]
    if stage == "ante":  # a fair bet returns each stake
        return [game.today.amount * ((seat, 0) in game.contest) for seat in range(seats)]
    if stage in ("radio-die", "poker-die"):
        prize = edition.radio_prize if stage == "radio-die" else game.pot
        return [prize * chance for chance in _throw_off_chances(game)]
    if stage == "commission-die":
        return [game.lander.deals[-1].commission * chance for chance in _throw_off_chances(game)]
    if stage in ("sweepstakes-die", "walk-die", "yard-card", "yard-die"):
        own, other = forecast_for(game).odds.day_worth(game.today)
    if stage in _READING:
        own, other = _mail_to_come(game)
    return [own if seat == game.turn else other for seat in range(seats)]


def _mail_to_come(game: PayDay) -> Worth:
    odds, mine, theirs = forecast_for(game).odds, 0.0, 0.0
    if game.letter and game.stage == "bet-die":
        wins = len(LONG_SHOT_WINS) / 6
        theirs = (1 - wins) * game.pot / len(game.households)  # a lost stake goes into the jackpot
        mine = wins * LONG_SHOT_PAYS * game.pot + theirs
    elif game.letter:
        mine, theirs = letter_worth(game.letter, odds.given)
    return Worth(game.letters_left * odds.letter.own + mine, game.letters_left * odds.letter.other + theirs)


def _advance_to_come(game: PayDay) -> float:
    chance = 1 if game.advancing else forecast_for(game).odds.advance_chance(game.letters_left)
    if not chance:
        return 0
    moving = game.copy()
    moving.letter, moving.letters_left = None, 0
    offer_advance(moving)
    if moving.stage != "advance":
        return 0
    return chance * (season_outlook(moving)[game.turn] - finals(moving, _pending(moving))[game.turn])


def _throw_off_chances(game: PayDay) -> list[float]:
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
