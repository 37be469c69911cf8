"""The coach, the review, and Pay Day's expert."""

from random import Random
from statistics import fmean, stdev

import pytest

from paytable.core.ai import make_bot
from paytable.core.ai.coach import costly_mistake, hint
from paytable.core.ai.review import luck_of
from paytable.core.editions import built_in_files
from paytable.core.payday.ai.luck import typical_letters
from paytable.core.payday.ai.outlook import outlook
from tests.core.playing import calendar, edition, next_move, played
from tests.games import history_of, played_on, reviewed


def offered(deal, day, months=1, **changes):
    game = played("payday", f"roll, die 4, card {deal}", months=months, edition=edition(**changes))
    game.lander.day = day
    return game


def test_the_chance_of_reaching_a_buyer_is_exact():
    """From day 25, day 26 takes a 1; day 29 a 4, or 2+2, 3+1 or 2+1+1 without it."""
    chance = 1 / 6 + 1 / 6 + 2 / 36 + 1 / 216
    buy = next(advice for advice in hint(offered("cello", 25)) if advice.move == "buy")
    assert buy.chance == pytest.approx(chance)
    assert buy.reason.startswith("39% chance to reach a Buyer in time")
    assert buy.worth == pytest.approx(chance * 6500 - 3000, abs=150)


def test_the_coach_counts_interest_and_speaks_in_the_editions_money():
    best = hint(offered("meteorite", 4, months=3, currency="€"))[0]
    assert best.move == "buy"
    assert "of interest" in best.reason
    assert "€" in best.reason
    assert best.worth < hint(offered("meteorite", 4, months=3, interest_percent=0))[0].worth


def test_a_deal_that_is_worth_more_than_its_profit_says_why():
    game = played("payday", "roll, die 4", 3, months=12, edition="hard-times")
    for move in game.legal_moves():
        offer = game.after(move)
        buy = next(advice for advice in hint(offer) if advice.move == "buy")
        assert buy.worth < offer.offer.value - offer.offer.cost or "saves about" in buy.reason


def test_a_bad_letter_that_another_seat_draws_is_good_luck_for_the_rest():
    game = played("payday", "roll, die 1", months=3, edition="hard-times")
    worst = max(game.edition.mail, key=lambda letter: letter.amount)
    mine, theirs = luck_of(game, f"card {worst.id}")
    assert mine < -worst.amount / 3
    assert theirs > worst.amount / 10


def test_luck_explains_a_campaign_in_debt():
    breakdowns, _ = reviewed(
        played_on(history_of(players=["human"] * 3, months=6, edition="hard-times"), level="normal")
    )
    assert sum(abs(each.others) for each in breakdowns) < sum(abs(each.luck) for each in breakdowns) / 3


def test_with_no_buyer_on_the_calendar_every_level_but_easy_passes():
    game = played("payday", "roll, die 1, card arcade", months=9, edition=edition(days=calendar("deal")))
    assert {make_bot(level).choose(game) for level in ("normal", "expert")} == {"pass"}


def test_the_expert_takes_a_bad_bet_when_behind_and_refuses_a_good_one_when_ahead():
    behind, ahead = offered("windmill", 25), offered("arcade", 25)
    for game, rival_cash in ((behind, 12_000), (ahead, 5_500)):
        game.households[1].waiting, game.households[1].cash = True, rival_cash
    assert (hint(behind)[0].move, make_bot("expert").choose(behind)) == ("pass", "buy")
    assert (hint(ahead)[0].move, make_bot("expert").choose(ahead)) == ("buy", "pass")


def test_the_tutor_minds_only_costly_mistakes():
    assert costly_mistake(offered("windmill", 25), "buy").better.move == "pass"
    assert costly_mistake(offered("windmill", 25), "pass") is None
    assert costly_mistake(offered("arcade", 25), "pass") is None


def test_luck_is_the_outcome_against_the_average_one():
    game = played("payday", "roll, die 2", edition=edition(interest_percent=0))
    assert luck_of(game, "die 6") == pytest.approx([2500, 0], abs=0.01)
    assert luck_of(game, "die 1") == pytest.approx([-2500, 0], abs=0.01)


@pytest.mark.parametrize(
    ("game", "name"), [(game, name) for game in ("payday", "payout") for name in built_in_files(game)]
)
def test_a_reviews_luck_and_choices_explain_most_of_the_result(game, name):
    history = played_on(history_of(game, players=["human"] * 2, edition=name), level="random")
    breakdowns, mistakes = reviewed(history)
    assert [each.result for each in breakdowns] == history.game.scores()
    assert sum(abs(each.others) for each in breakdowns) < sum(abs(each.luck) + abs(each.choices) for each in breakdowns)
    assert [each.verdict.cost for each in mistakes] == sorted((each.verdict.cost for each in mistakes), reverse=True)
    assert mistakes
    for mistake in mistakes:
        assert history.steps[mistake.at].move == mistake.verdict.played.move != mistake.verdict.better.move
        assert mistake.verdict.better.move in history.game_at(mistake.at).legal_moves()


def test_over_many_games_luck_averages_zero_and_leaves_little_to_others():
    games = [played_on(history_of(months=1, seed=seed), level="normal") for seed in range(30)]
    seats = [reviewed(history)[0][0] for history in games]
    luck = [each.luck for each in seats]
    assert abs(fmean(luck)) < 2.5 * stdev(luck) / len(luck) ** 0.5
    assert fmean(abs(each.others) for each in seats) < fmean(map(abs, luck)) / 10


def test_a_planted_mistake_shows_in_choices_at_about_what_it_costs_in_play():
    def score_after(move, seed):
        game, rng, bots = offer.after(move), Random(seed), [make_bot("normal")] * 2
        while not game.over:
            game.play(next_move(game, rng, bots))
        return game.scores()[0]

    offer = history_of(moves="roll, die 4, card arcade", months=1).game
    cost = fmean(score_after("buy", seed) - score_after("pass", seed) for seed in range(500))
    (mine, theirs), (mistake,) = reviewed(history_of(moves="roll, die 4, card arcade, pass", months=1))
    assert mine.choices == pytest.approx(-cost, rel=0.15)
    assert (theirs.choices, mistake.at, mistake.verdict.better.move) == (0, 3, "buy")


@pytest.mark.parametrize("name", built_in_files("payday"))
@pytest.mark.parametrize("die", [1, 4], ids=["letter", "deal"])
def test_a_few_typical_cards_give_nearly_the_luck_that_the_whole_pile_does(name, die):
    game = played("payday", f"roll, die {die}", months=6, edition=name)
    finals = {move: outlook(game.after(move))[0] for move in game.legal_moves()}
    average = sum(chance * finals[move] for move, chance in game.chance_outcomes())
    for move, final in finals.items():
        assert luck_of(game, move)[0] == pytest.approx(final - average, abs=stdev(finals.values()) / 25)


def test_two_letters_stand_for_hundreds():
    bills = [{"id": f"b{n}", "kind": "bill", "amount": n * n, "title": "Bill"} for n in range(1, 501)]
    mail = played("payday", "roll, die 1", edition=edition(mail=bills)).mail
    typical = typical_letters(mail)
    assert len(typical) == 2
    mean = sum(chance * mail.cards[move].amount for move, chance in typical)
    assert mean == pytest.approx(fmean(bill["amount"] for bill in bills))


def two_dice_from(day, dice):
    game = played("payday", "", two_dice=True)
    game.lander.day = day
    for move in ("roll", dice):
        game.play(move)
    return {advice.move: advice for advice in hint(game)}


def test_a_roll_that_changes_nothing_is_not_called_better_or_worse():
    for advice in two_dice_from(30, "dice 3 5").values():
        assert advice.reason == "your month ends; much like a usual roll"
        assert advice.worth.is_integer()


def test_a_fee_that_costs_less_than_the_board_says_is_explained():
    assert "as the jackpot may repay you" in two_dice_from(6, "dice 1 5")["use 1"].reason
