"""The bots, the coach and the review under Pay Day's house rules, twists and perks."""

from dataclasses import astuple
from math import isfinite
from random import Random
from statistics import fmean, stdev

import pytest
from hypothesis import given, settings

from paytable.core import new_game
from paytable.core.ai import make_bot
from paytable.core.ai.bot import PLAYER_LEVELS, SEARCHING_LEVELS
from paytable.core.ai.coach import costly_mistake, hint
from paytable.core.ai.review import Review, examine, luck_of, outlooks
from paytable.core.engine.advice import LONGEST_REASON
from paytable.core.payday.ai import forecast
from paytable.core.payday.ai.outlook import outlook
from paytable.core.payday.rules.terms import TERMS
from tests.core.generated import HISTORIES
from tests.core.playing import calendar, edition, next_move, play, play_out, played
from tests.games import history_of, played_on, reviewed

CAMPAIGN = {"two_dice": True, "season": 3, "twists": True}
SHORT = edition(
    days=calendar("deal", {"kind": "mail", "letters": 2}, "yard-sale", "buyer", "deal", "lottery", "deal", "buyer")
)


def decks(twists=(), perks=()):
    """Cards given as a term and its amount, and named after the term."""

    def cards(pairs):
        return [
            {"id": term.replace("_", "-"), "title": "Card", "text": "A card.", "term": term, "amount": amount}
            for term, amount in pairs
        ]

    return {"twists": True, "decks": {"rows": [2], "twists": cards(twists), "perks": cards(perks)}}


def best_moves(game):
    """Those of the coach, `normal` and `expert`."""
    return {hint(game)[0].move, make_bot("normal").choose(game), make_bot("expert", 1).choose(game)}


def check_position(game, move):
    assert all(map(isfinite, outlook(game)))
    if game.to_move is None:
        assert all(map(isfinite, luck_of(game, move)))
    elif len(game.choices) > 1 and move in game.choices:
        assert all(make_bot(level, 1).choose(game) in game.choices for level in PLAYER_LEVELS)
        advice = hint(game, move)
        assert move in [each.move for each in advice]
        for each in advice:
            assert each.move in game.choices
            assert isfinite(each.worth)
            assert 0 < len(each.reason) <= LONGEST_REASON


def by_season(history):
    review = Review(history)
    for piece in review.pieces():
        review.add(examine(piece))
    ends = outlooks(*review.ends())
    return review.breakdowns(*ends), review.seasons(*ends)


@settings(max_examples=15)
@given(HISTORIES)
def test_every_level_and_the_coach_handle_any_edition_under_any_rules(history):
    game, seen = history.game_at(0), set()
    for step in history.steps:
        if (game.stage, game.month) not in seen and game.season <= 2:
            seen.add((game.stage, game.month))
            check_position(game, step.move)
        game.play(step.move)


@pytest.mark.parametrize("term", TERMS)
def test_they_handle_the_most_of_every_term(term):
    options = {"months": 2, "season": 2, "two_dice": True, **decks(perks=[(term, TERMS[term].most)])}
    game, rng = new_game("payday", 2, edition=SHORT, **options), Random(1)
    while not game.over:
        check_position(game, move := next_move(game, rng))
        game.play(move)


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("payday", {"edition": "neighbors", "months": 3, "two_dice": True}),
        ("payday", {"edition": "classic", "months": 6}),
        ("payday", {"edition": edition(currency="kr.", salary=10**7, deals=[
            {"id": "castle", "title": "Castle", "cost": 10**7, "value": 2 * 10**7, "count": 9}
        ]), "months": 3, "two_dice": True}),
        ("payout", {"edition": "quick", "knockout": True, "shortcuts": True}),
    ],
    ids=["neighbors", "classic", "large sums", "payout"],
)  # fmt: skip
def test_hints_are_short_and_free_of_jargon(name, options):
    game, rng, reasons = new_game(name, 4, **options), Random(2), []
    while not game.over:
        if game.to_move is not None and len(game.choices) > 1:
            reasons += [advice.reason for advice in hint(game)]
        game.play(next_move(game, rng))
    assert len(reasons) > 50
    assert max(map(len, reasons)) <= LONGEST_REASON
    assert not [each for each in reasons if any(word in each for word in ("crowd", "average", "turns ahead"))]


@pytest.mark.parametrize("level", [level for level in PLAYER_LEVELS if level not in SEARCHING_LEVELS])
def test_a_level_that_runs_on_the_servers_loop_works_out_no_table(level, monkeypatch):
    monkeypatch.setattr(forecast, "_forecast", lambda *_: pytest.fail("a table was asked for"))
    assert play_out(new_game("payday", 2, edition="classic", months=6, **CAMPAIGN), 1, [level] * 2)


def test_bots_repeat_themselves_in_a_campaign():
    games = [play_out(new_game("payday", 3, months=4, **CAMPAIGN), 5, PLAYER_LEVELS) for _ in range(2)]
    assert games[0] == games[1]


def test_with_two_dice_they_aim_for_a_buyer_only_with_a_deal_to_sell():
    days = edition(days=calendar("deal", "rest", "buyer", {"kind": "income", "amount": 500}))
    rival = "roll, dice 6 6, use 6"
    for answer, move in (("buy", "use 2"), ("pass", "use 3")):
        moves = f"roll, dice 1 1, use 1, card cello, {answer}, {rival}, roll, dice 2 3"
        assert best_moves(played("payday", moves, edition=days, months=1, two_dice=True)) == {move}


def test_with_two_dice_the_chance_of_a_buyer_is_for_a_seat_that_aims():
    days = edition(days=calendar("deal", "buyer"))
    game = played("payday", "roll, dice 1 1, use 1, card cello", edition=days, months=1, two_dice=True)
    assert next(each.chance for each in hint(game) if each.move == "buy") == pytest.approx(11 / 36)


def test_the_chance_of_a_buyer_counts_the_clocks_going_back():
    days = edition(days=calendar("deal", "buyer", "clocks-back"))
    game = played("payday", "roll, die 1, card cello", edition=days, months=1, month_turns=True)
    assert next(each.chance for each in hint(game) if each.move == "buy") == pytest.approx(2 / 6)


def test_they_roll_again_rather_than_pay():
    days = edition(days=calendar({"kind": "expense", "amount": 900}, {"kind": "income", "amount": 900}))
    game = played("payday", "twist rerolls, roll", edition=days, months=1, season=1, **decks([("rerolls", 1)]))
    assert (best_moves(game.after("die 1")), best_moves(game.after("die 2"))) == ({"reroll"}, {"use 2"})


def test_a_deal_that_the_bank_buys_back_is_worth_a_try_but_not_one_that_the_season_ends():
    def late_offer(**options):
        game = played("payday", "roll, die 4, card windmill", **options)
        game.lander.day = 25
        return best_moves(game)

    assert late_offer(months=9) == late_offer(months=1, buy_back=True) == {"buy"}
    assert late_offer(months=9, season=1) == {"pass"}


@pytest.mark.parametrize(("months", "move"), [(2, "pass"), (24, "insure")])
def test_insurance_is_bought_only_with_time_to_pay_for_itself(months, move):
    rich = edition(name="classic", starting_cash=5000)
    assert best_moves(played("payday", "roll, die 1, card car-policy", edition=rich, months=months)) == {move}


def test_a_saver_keeps_cash_back_only_if_withdrawals_cost_a_fee():
    def saved(fee):
        game = played("payday", "roll", edition=edition(name="classic", withdrawal_fee=fee), months=6)
        game.lander.day, game.lander.cash = 30, 1675
        play(game, "die 1")
        return int(make_bot("expert").choose(game).split()[1])

    assert 1000 < saved(50) < saved(0) == 2000


def test_a_perk_is_judged_with_the_seasons_twist():
    cards = decks([("fair_sale", 100), ("no_mail", 1)], [("extra_sales", 1), ("pay_rise", 40)])
    for twist, perk in (("no-mail", "perk extra-sales"), ("fair-sale", "perk pay-rise")):
        game = played("payday", f"twist {twist}, row extra-sales, row pay-rise", months=3, **CAMPAIGN | cards)
        assert {hint(game)[0].move, *(make_bot("expert", seed).choose(game) for seed in range(9))} == {perk}
    assert hint(game)[0].worth == pytest.approx(3 * 1400, rel=0.05)


@pytest.mark.parametrize(
    ("moves", "day"),
    [("", "lottery"), ("", {"kind": "poker", "amount": 100}), (", card tip", {"kind": "mail", "letters": 1})],
    ids=["lottery", "poker", "long shot"],
)
def test_skipping_a_bet_is_never_a_mistake(moves, day):
    tip = {"id": "tip", "kind": "long-shot", "amount": 900, "title": "A tip"}
    days = calendar({"kind": "expense", "amount": 4000}, day)
    rules = edition(days=days, mail=[tip], lottery_prize=9000)
    history = history_of(moves=f"roll, die 1, roll, die 3, roll, die 1{moves}", edition=rules)
    assert costly_mistake(history.game, "pass") is None
    history.play("pass", "")
    breakdowns, mistakes = reviewed(history)
    assert (breakdowns[0].choices, mistakes) == (0, [])


def test_the_review_adds_up_season_by_season():
    history = history_of(edition=SHORT, months=5, two_dice=True, season=2, **decks([("discount", 20)], [("nudges", 1)]))
    whole, seasons = by_season(played_on(history, level="easy"))
    banked = [event.worths for event in history.events() if type(event).__name__ == "SeasonEnded"]
    assert [tuple(each.result for each in season) for season in seasons] == banked
    for seat, total in enumerate(whole):
        assert astuple(total) == tuple(map(sum, zip(*(astuple(season[seat]) for season in seasons), strict=True)))
    parts = [each for season in seasons for each in season]
    assert all(each.par + each.luck + each.choices + each.others == each.result for each in parts)
    assert sum(abs(each.others) for each in parts) < sum(abs(each.luck) - each.choices for each in parts) / 3
    assert seasons[0][0].par == pytest.approx(seasons[1][0].par, abs=1)
    assert seasons[1][0].par > seasons[2][0].par


def test_agreeing_on_more_months_raises_par_and_is_nobodys_choice():
    (before, _), _ = reviewed(history_of(moves="roll, die 4, card cello", months=1, season=1))
    (after, _), mistakes = reviewed(history_of(moves="roll, die 4, card cello, months 3", months=1, season=1))
    assert after.par == pytest.approx(3 * before.par, abs=3)
    assert (after.luck, after.choices, mistakes) == (before.luck, 0, [])


def test_the_outlook_with_two_dice_is_what_the_expert_then_makes():
    start = new_game("payday", 2, months=1, two_dice=True)
    scores = []
    for seed in range(100):
        play_out(game := start.copy(), seed, ["expert"] * 2)
        scores += game.scores()
    assert abs(fmean(scores) - outlook(start)[0]) < 3 * stdev(scores) / len(scores) ** 0.5
