import pytest

from paytable.core import IllegalMove
from tests.core.playing import calendar, edition, play, played


def seat(game, number=0):
    return game.position()["seats"][number]


def on_calendar(days, moves, seats=2, months=2, **changes):
    return played("payday", moves, seats, months=months, edition=edition(days=calendar(*days), **changes))


def test_a_short_seat_borrows_the_smallest_multiple_that_covers_the_payment():
    game = played("payday", "roll, die 4, card meteorite, buy")
    assert (seat(game)["cash"], seat(game)["loan"]) == (500, 4000)


def test_a_seat_with_exactly_enough_does_not_borrow():
    game = played("payday", "roll, die 4, card kiln, buy")
    assert (seat(game)["cash"], seat(game)["loan"]) == (0, 0)


def test_a_bill_is_held_and_counts_against_net_worth():
    game = played("payday", "roll, die 1, card roof")
    assert (seat(game)["cash"], seat(game)["bills"], game.scores()[0]) == (3500, ["roof"], 500)


def test_a_six_on_the_movement_roll_takes_the_jackpot():
    game = played("payday", "roll, die 1, card stranded, roll, die 6")
    assert (game.position()["jackpot"], seat(game, 1)["cash"]) == (0, 4000)


def test_a_six_in_the_sweepstakes_does_not_take_the_jackpot():
    game = played("payday", "roll, die 1, card stranded, roll, die 2, die 6")
    assert (game.position()["jackpot"], seat(game, 1)["cash"]) == (500, 9500)


def test_the_lottery_asks_from_the_lander_and_a_ticket_is_sold_once():
    game = played("payday", "roll, die 1, card gym, roll, die 6", 3)
    assert game.to_move == 1
    play(game, "ticket 3")
    assert game.to_move == 2
    with pytest.raises(IllegalMove):
        game.play("ticket 3")


def test_the_lottery_is_drawn_until_a_ticket_wins_the_pot_and_the_prize():
    game = played("payday", "roll, die 6, ticket 1, ticket 2, die 5, die 6, die 2")
    assert game.scores() == [3400, 4600]


def test_only_those_tied_for_highest_call_the_radio_again():
    game = on_calendar(["radio"], "roll, die 1, die 5, die 2, die 5, die 1, die 3", seats=3)
    assert game.scores() == [3500, 3500, 4500]


def test_a_yard_sale_cannot_be_declined_and_costs_the_die():
    game = on_calendar(["yard-sale"], "roll, die 1, card windmill, die 3")
    assert (seat(game)["cash"], seat(game)["deals"], game.to_move) == (3200, ["windmill"], 1)


def test_a_buyer_takes_exactly_one_deal_and_cannot_be_refused():
    game = on_calendar(["deal", "buyer"], "roll, die 1, card cello, buy, roll, die 2, roll, die 1")
    assert game.legal_moves() == ["sell cello"]


def test_everyone_but_the_walker_pays_for_the_charity_walk():
    game = on_calendar(["charity-walk"], "roll, die 1, die 4", seats=3)
    assert (game.scores(), game.position()["jackpot"]) == ([3500, 3100, 3100], 800)


def test_a_waiting_seat_still_pays_for_a_birthday():
    game = on_calendar([{"kind": "birthday", "amount": 100}], "roll, die 5, roll, die 1")
    assert game.scores() == [6900, 3600]


def test_interest_is_rounded_down_and_repayment_is_limited_by_cash():
    game = on_calendar(
        ["deal"], "roll, die 1, card windmill, buy, roll, die 2, roll, die 1", loan_step=999, interest_percent=7
    )
    assert (seat(game)["loan"], seat(game)["cash"]) == (8991, 491 + 3500 - 629)
    assert game.legal_moves() == ["repay 0", "repay 999", "repay 1998", "repay 2997"]
    for move in ("repay 1000", "repay 3996", "repay 0999", "repay -999", "repay ٠"):
        with pytest.raises(IllegalMove):
            game.play(move)


def test_the_last_month_has_no_repayment_and_leaves_the_loan_in_the_position():
    game = on_calendar(["deal"], "roll, die 1, card windmill, buy, roll, die 2, roll, die 1", months=1)
    assert (game.over, seat(game)["loan"], game.scores()) == (True, 9000, [-5900, 7000])


def test_the_next_month_begins_after_the_seat_that_finished_last():
    game = on_calendar(["buyer"], "roll, die 2, roll, die 1, roll, die 2, roll, die 1", seats=3)
    assert (game.position()["month"], game.to_move) == (2, 2)


def test_equal_scores_share_the_win():
    assert on_calendar([], "roll, die 1, roll, die 1", months=1).winners() == [0, 1]


def test_a_draw_is_equally_likely_over_the_cards_left():
    outcomes = dict(played("payday", "roll, die 3, card roof").chance_outcomes())
    assert "card roof" not in outcomes
    assert list(outcomes.values()) == [1 / 47] * 47


def test_debt_that_outgrows_64_bits_stays_exact():
    game = on_calendar([{"kind": "expense", "amount": 10_000}], "", months=240, interest_percent=100)
    while not game.over:
        game.play(game.legal_moves()[0])
    assert isinstance(game.scores()[0], int)
    assert game.scores()[0] < -(2**200)
