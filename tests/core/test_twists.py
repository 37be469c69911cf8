"""Twists and perks. Each term is tried with a deck made for the test, so tuning the real decks changes nothing here."""

import json

import pytest

from paytable.core import BadSetup, new_game
from paytable.core.payday.rules.specials import built_in_decks, check_decks
from paytable.core.payday.rules.terms import TERMS, Terms
from paytable.core.records.record import format_record, parse_record
from tests.core.playing import calendar, edition, play, play_out
from tests.games import history_of

BOARD = edition(
    days=calendar("deal", "deal", "buyer", {"kind": "mail", "letters": 1}, {"kind": "expense", "amount": 500}, "rest"),
    mail=[{"id": f"bill-{amount}", "kind": "bill", "amount": amount, "title": "A bill"} for amount in (350, 351)],
    deals=[
        {"id": "cheap", "cost": 1000, "value": 2000, "title": "Cheap"},
        {"id": "dear", "cost": 4000, "value": 9000, "title": "Dear"},
    ],
)
CHEAP = "roll, die 1, card cheap, buy, roll,"
BOTH = CHEAP + "die 1, card dear, buy, roll,"


def special(term, amount=1, name=None):
    return {"id": name or term, "title": "A card", "text": "It gives {}.", "term": term, "amount": amount}


def game_with(twists=(), perks=(), rows=(2,), **options):
    decks = {"rows": rows, "twists": twists, "perks": perks}
    return new_game("payday", **{"edition": BOARD, "season": 2, "twists": True, "decks": decks} | options)


def under(term, amount, moves, **options):
    """Seat 0 plays on alone, with this term as the season's twist."""
    game = game_with([special(term, amount)], month_turns=True, **options)
    play(game, f"twist {term}, {moves}")
    return game


@pytest.mark.parametrize(
    ("term", "amount", "moves", "expected"),
    [
        ("sale_bonus", 25, CHEAP + "die 2, sell cheap", {"cash": 5000}),
        ("discount", 25, CHEAP, {"cash": 2750}),
        ("extra_sales", 1, BOTH + "die 1, sell dear, sell cheap", {"deals": []}),
        ("fair_sale", 80, CHEAP + "die 1, sell cheap, card dear", {"cash": 4100, "deals": []}),
        ("fair_sale", 80, CHEAP + "die 1, pass, card dear", {"deals": ["cheap"]}),
        ("pay_day_sale", 50, CHEAP + "die 6, sell cheap", {"cash": 7000, "waiting": True}),
        ("refund", 75, CHEAP + "die 6", {"cash": 6000, "deals": ["cheap"]}),
        ("no_mail", 1, "roll, die 4, roll", {"bills": []}),
        ("bills_at_once", 1, "roll, die 4, card bill-350", {"cash": 3150, "bills": []}),
        ("bill_filter", 10, "roll, die 4, card bill-350", {"cash": 3500, "bills": []}),
        ("bill_filter", 10, "roll, die 4, card bill-351", {"bills": ["bill-351"]}),
        ("lucky_faces", 1, "roll, die 5, roll, die 5", {"cash": 7000}),
        ("lucky_faces", 1, "roll, die 5, roll, die 4", {"cash": 6500}),
        ("speed_limit", 3, "roll, die 6", {"day": 3}),
        ("rerolls", 1, "roll, die 1, reroll, die 6", {"day": 6}),
        ("nudges", 1, "roll, die 5, nudge 6, roll, die 1", {"waiting": True}),
        ("interest_cut", 100, BOTH + "die 6", {"cash": 4000, "loan": 2000}),
        ("pay_rise", 20, "roll, die 6, roll, die 1", {"cash": 7700}),
        ("tax", 10, "roll, die 6, roll, die 1", {"cash": 6300}),
        ("fee_cut", 60, "roll, die 5", {"cash": 3300}),
    ],
)
def test_a_term_does_what_it_says(term, amount, moves, expected):
    seat = under(term, amount, moves).position()["seats"][0]
    assert {key: seat[key] for key in expected} == expected


@pytest.mark.parametrize(
    ("term", "moves", "legal"),
    [
        ("cash_only", "roll, die 1, card dear", "pass"),
        ("cash_only", "roll, die 1, card cheap", "buy, pass"),
        ("extra_deals", "roll, die 1, card dear, card cheap", "pick dear, pick cheap"),
        ("extra_deals", "roll, die 1, card dear, card cheap, pick dear", "buy, pass"),
        ("second_looks", "roll, die 1, card dear, pass", "card cheap"),
        ("second_looks", "roll, die 1, card dear, pass, card cheap, pass", "roll"),
        ("nudges", "roll, die 1", "use 1, nudge 2"),
        ("rerolls", "roll, die 6, use 6, roll, die 1", "use 1, reroll"),
    ],
)
def test_a_term_changes_what_a_seat_may_do(term, moves, legal):
    assert under(term, 1, moves).legal_moves() == legal.split(", ")


def test_unsold_deals_go_back_only_in_a_closing_month():
    assert under("refund", 75, CHEAP + "die 6", season=1).households[0].cash == 6750


def test_a_re_roll_comes_back_each_month():
    month = "roll, die 1, reroll, die 6, roll, die 1,"
    assert under("rerolls", 1, month * 2 + "roll, die 1").legal_moves() == ["use 1", "reroll"]


def test_a_free_deal_is_one_that_costs_little_enough():
    game = game_with(perks=[special("free_deal", 100)])
    play(game, "row free_deal, perk free_deal")
    assert game.chance_outcomes() == [("card cheap", 1)]
    game.play("card cheap")
    assert (game.lander.cash, len(game.lander.deals), game.legal_moves()) == (3500, 1, ["roll"])


def test_a_free_deal_comes_from_the_discards_when_the_pile_has_none_cheap_enough():
    game = game_with(perks=[special("free_deal", 100), special("tax")], month_turns=True)
    play(game, "row free_deal, row tax, perk tax, roll, die 1, card cheap, pass, roll, die 6")
    play(game, "row free_deal, row tax, perk free_deal, card cheap, roll, die 1")
    assert (game.position()["seats"][1]["deals"], game.legal_moves()) == (["cheap"], ["card dear"])


def test_a_twist_and_a_perk_add_up_and_the_perk_is_one_seats():
    game = game_with([special("tax", 10)], [special("tax", 5, "more")])
    play(game, "twist tax, row more, perk more")
    assert [household.terms for household in game.households] == [Terms(tax=15), Terms(tax=10)]
    assert (game.position()["twist"], [seat["perk"] for seat in game.position()["seats"]]) == ("tax", ["more", None])


def test_no_twist_repeats_until_the_deck_has_run_out():
    game = game_with([special("tax", 1, name) for name in "abc"], months=9, season=1)
    drawn = [move for move in play_out(game, 1) if move.startswith("twist")]
    assert [sorted(drawn[start : start + 3]) for start in (0, 3, 6)] == [["twist a", "twist b", "twist c"]] * 3


def test_the_row_is_longer_for_a_seat_that_is_behind():
    perks = [special("pay_rise", amount, f"p{amount}") for amount in (10, 20, 30, 40)]
    game = game_with(perks=perks, rows=(2, 3), season=1, edition=edition(days=calendar()))
    play(game, "row p10, row p20, perk p20, roll, die 1, row p10, row p20, perk p10, roll, die 1")
    play(game, "row p30, row p10")
    assert (game.to_move, game.legal_moves()) == (0, ["perk p30", "perk p10"])
    play(game, "perk p10, roll, die 1, row p10, row p20, row p40")
    assert (game.to_move, len(game.legal_moves())) == (1, 3)


def test_cards_that_can_do_nothing_are_left_out():
    useless = [special("no_mail"), special("discount", 10), special("fee_cut", 50)]
    assert game_with(useless, useless, edition=edition(days=calendar("rest"))).legal_moves() == ["roll"]
    assert game_with([special("refund", 50)], buy_back=True).legal_moves() == ["roll"]
    game = game_with([special("no_mail")], [special("bill_filter", 50), special("no_mail"), special("rerolls")])
    game.play("twist no_mail")
    assert game.legal_moves() == ["row rerolls"]


@pytest.mark.parametrize(
    ("term", "days", "moves"),
    [
        ("extra_deals", ("deal", "rest"), "die 2, roll, die 4, card cheap, card dear, pick dear, pass"),
        ("second_looks", ("deal", "rest"), "die 2, roll, die 4, card cheap, pass, card dear, pass"),
        ("fair_sale", ("deal", "deal"), "die 2, card cheap, buy, roll, die 4, sell cheap, card dear, pass"),
    ],
)
def test_a_term_holds_on_the_day_that_anothers_turn_sends_a_seat_back_to(term, days, moves):
    game = game_with([special(term)], edition=BOARD | {"days": calendar(*days, "rest", "clocks-back")})
    play(game, f"twist {term}, roll, {moves}")
    assert (game.to_move, game.legal_moves(), game.lander.day) == (0, ["roll"], 1)


def test_the_built_in_decks_are_sound_and_fill_in_their_figures():
    decks, standard = built_in_decks(), new_game("payday").edition
    check_decks(decks)
    assert len(decks.twists) >= 10
    assert len(decks.perks) >= 12
    assert decks.rows[0] == 2 < decks.rows[1]
    assert not [card for card in (*decks.twists, *decks.perks) if "{" in card.sentence(standard)]
    assert set(TERMS) == set(Terms.__struct_fields__)
    assert game_with([special("pay_rise", 20)]).rules.twists[0].sentence(standard) == "It gives $700."


def test_a_game_keeps_its_own_decks():
    record = json.loads(format_record(history_of(season=1, twists=True)))
    assert len(record["options"]["decks"]["perks"]) == len(built_in_decks().perks)
    record["options"]["decks"]["twists"] = [special("tax", 7, "old")]
    assert parse_record(json.dumps(record)).game.legal_moves() == ["twist old"]


@pytest.mark.parametrize(
    ("twists", "fault"),
    [
        ([special("taxx")], "twists, entry 1.*taxx"),
        ([special("discount", 101)], "at most 100"),
        ([special("tax"), special("tax")], "entry 2.*repeated"),
        ([special("tax") | {"text": "\x1b[2J"}], "sentence"),
        ([special("tax", name="two words")], "one word"),
    ],
)
def test_a_bad_deck_is_refused_by_name(twists, fault):
    with pytest.raises(BadSetup, match=fault):
        game_with(twists)
