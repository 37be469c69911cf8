"""What the worked cases leave out: options as stored, the agreed length, standing orders, and what kinds are worth."""

import json
from random import Random
from typing import get_args

import pytest

from paytable.core import BadSetup, IllegalMove, new_game
from paytable.core.ai import make_bot
from paytable.core.engine.orders import ALWAYS, NEVER
from paytable.core.errors import BadFile
from paytable.core.payday.orders import ORDERS
from paytable.core.payday.rules.days import DAYS
from paytable.core.payday.rules.edition import DayKind, LetterKind
from paytable.core.payday.rules.events import LengthAgreed, SeasonEnded
from paytable.core.payday.rules.game import STAGES
from paytable.core.payday.rules.kinds import Circumstances
from paytable.core.payday.rules.letters import LETTERS
from paytable.core.payday.rules.state import Stage
from paytable.core.payday.rules.worth import day_worths, letter_worth
from paytable.core.records.record import format_record, parse_record
from paytable.core.text.words import option_words
from tests.core.playing import calendar, edition, next_move, play, played
from tests.games import history_of, played_on, setup_of

ORDER = {order.key: order for order in ORDERS}
ONE_DAY = edition(days=calendar())
A_MONTH = "roll, die 1, roll, die 1,"


def test_every_kind_and_stage_has_its_rule():
    assert set(DAYS) == set(get_args(DayKind))
    assert set(LETTERS) == set(get_args(LetterKind))
    assert set(STAGES) == set(get_args(Stage)) - {"settled"}


def test_house_rules_are_stored_only_while_they_are_on():
    assert setup_of(two_dice=False, season=0, twists=False).options == {"months": 2}
    assert setup_of(buy_back=True, season=3).options == {"months": 2, "buy_back": True, "season": 3}


def test_house_rules_in_words():
    setup = setup_of(months=12, two_dice=True, season=3, twists=True)
    assert option_words(setup.options) == ["12 months", "Two dice", "3-month seasons", "Twists"]
    assert list(setup.chosen_options) == ["months", "two_dice", "season", "twists"]


@pytest.mark.parametrize(
    ("options", "fault"), [({"twists": True}, "twists need seasons"), ({"season": 241}, "season.*at most 240")]
)
def test_options_that_cannot_be_played_are_refused(options, fault):
    with pytest.raises(BadSetup, match=fault):
        new_game("payday", **options)


def test_each_season_ends_with_its_worths_and_the_last_resets_nothing():
    game = new_game("payday", edition=ONE_DAY, months=3, season=2)
    ends = [event for event in play(game, A_MONTH * 3) if isinstance(event, SeasonEnded)]
    assert ends == [
        SeasonEnded(1, (10_500, 10_500), (10_500, 10_500), last=False),
        SeasonEnded(2, (7000, 7000), (10_500, 10_500), last=True),
    ]
    assert game.scores() == [17_500, 17_500]


def test_the_players_may_agree_on_more_months_or_on_finishing_this_one():
    game = played("payday", "roll, die 1", edition=ONE_DAY, months=1)
    before = game.position()
    assert game.play("months 9") == [LengthAgreed(9, before=1)]
    assert game.position() == before
    play(game, "roll, die 1, months 2")
    assert game.progress() == "Month 2 of 2"
    play(game, A_MONTH)
    assert game.over


@pytest.mark.parametrize(
    ("moves", "move", "fault"),
    [
        (A_MONTH, "months 1", "must be 2 to 240"),
        ("", "months 241", "must be 1 to 240"),
        ("", "months " + "9" * 5000, "must be 1 to 240"),
        ("roll", "months 3", "while a seat is to decide"),
        (A_MONTH * 2, "months 3", "the game is over"),
    ],
    ids=["past", "too long", "huge", "chance to move", "over"],
)
def test_a_length_that_cannot_be_agreed_changes_nothing(moves, move, fault):
    game = played("payday", moves, edition=ONE_DAY)
    with pytest.raises(IllegalMove, match=fault):
        game.play(move)
    assert game.months == 2


def test_an_agreement_is_recorded_as_one_and_undo_goes_back_past_it():
    history = history_of(moves="roll, die 4, card cello, buy, months 3")
    assert history.game_at(4).unfold("months 3")[-1].months == 3
    record = json.loads(format_record(played_on(history)))
    assert (record["options"], record["made_by"][4]) == ({"months": 2}, "agreed")
    assert parse_record(json.dumps(record)).game.progress() == "Month 3 of 3"
    history.rewind(5)
    history.rewind(history.last_real_choice())
    assert (history.game.legal_moves(), history.game.months, history.chance_moves) == (["buy", "pass"], 2, 2)
    record["made_by"][3] = "agreed"
    with pytest.raises(BadFile, match=r"move 4.*'buy' is a seat's own move"):
        parse_record(json.dumps(record))


@pytest.mark.parametrize(
    ("options", "keys"),
    [
        ({}, "roll lottery sell repay"),
        ({"two_dice": True}, "roll lottery sell repay die"),
        ({"edition": "classic"}, "roll sell repay poker save"),
    ],
)
def test_a_game_offers_only_the_orders_that_it_can_use(options, keys):
    assert [order.key for order in setup_of(**options).standing_orders] == keys.split()


def test_the_orders_for_poker_and_saving():
    classic = edition(name="classic", days=calendar({"kind": "poker", "amount": 100}))
    game = played("payday", "roll, die 1", edition=classic)
    assert [ORDER["poker"].answer(game, setting) for setting in (ALWAYS, NEVER)] == ["ante", "pass"]
    assert ORDER["save"].answer(game, ALWAYS) is None
    play(game, "pass, pass, roll, die 6")
    assert (ORDER["save"].answer(game, ALWAYS), ORDER["poker"].answer(game, ALWAYS)) == ("save 600", None)


def test_the_order_for_the_die_beats_always_using_the_higher():
    greedy, rng, wins = make_bot("greedy"), Random(1), 0
    for _ in range(20):
        game = new_game("payday", months=3, two_dice=True)
        while not game.over:
            ordered = game.to_move == 1 and ORDER["die"].answer(game, ALWAYS)
            game.play(ordered or next_move(game, rng, [greedy, greedy]))
        wins += game.winners() == [1]
    assert wins >= 17


def average_change(game):
    """What the rest of a greedy first turn brings each seat, with the jackpot shared out."""
    if game.stage == "roll":
        return [score - game.edition.starting_cash + game.jackpot / len(game.households) for score in game.scores()]
    outcomes = game.chance_outcomes() or [(make_bot("greedy").choose(game), 1)]
    changes = [[chance * change for change in average_change(game.after(move))] for move, chance in outcomes]
    return [sum(each) for each in zip(*changes, strict=True)]


@pytest.mark.parametrize("kind", ["sweepstakes", "charity-walk", "expense", "birthday", "income", "election", "rest"])
def test_a_day_is_worth_what_playing_it_brings(kind):
    day = {"kind": kind, "amount": 300 * DAYS[kind].takes_amount}
    game = played("payday", "roll, die 1", seats=3, edition=edition(days=calendar(day)))
    own, other = day_worths(Circumstances(game.edition, 3))[0]
    assert average_change(game) == pytest.approx([own, other, other])


@pytest.mark.parametrize("kind", ["bill", "moneygram", "pay", "collect", "windfall", "long-shot", "postcard"])
def test_a_letter_is_worth_what_opening_it_brings(kind):
    letter = {"id": "one", "kind": kind, "title": "One", "amount": 300 * LETTERS[kind].takes_amount}
    board = edition(days=calendar({"kind": "mail", "letters": 1}), mail=[letter])
    game = played("payday", "roll, die 1", seats=3, edition=board)
    game.lander.loan = 9000  # only a seat in debt is offered a long shot
    own, other = letter_worth(game.edition.mail[0], Circumstances(game.edition, 3, in_debt=1))
    lander, *others = average_change(game)
    assert (lander + 9000, sum(others) / 2) == pytest.approx((own, other))
