"""Random play that every game, edition, option and seat count must pass."""

import json
from collections import Counter
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from paytable.core import IllegalMove, MalformedMove, new_game
from paytable.core.editions import built_in_files
from paytable.core.payday.rules import events as payday
from paytable.core.payout.rules import events as payout
from tests.core.generated import PAY_DAY_EDITIONS, PAY_DAY_OPTIONS
from tests.core.playing import next_move, play_out

OPTIONS = {
    "payday": PAY_DAY_OPTIONS,
    "payout": st.fixed_dictionaries({"knockout": st.booleans(), "shortcuts": st.booleans()}),
}
SOME_MOVES = ["roll", "buy", "pass", "die 3", "rob", "use 4", "dice 1 2", "repay 1000", "vault star", "shortcut 1"]
SOME_MOVES += ["ante", "insure", "bet", "save 100", "reroll", "nudge 3", "perk haggler", "months 0", "months 241"]
SEEDS = st.integers(0, 2**32)


def games(name):
    editions = PAY_DAY_EDITIONS if name == "payday" else st.sampled_from(list(built_in_files(name)))
    return st.builds(
        lambda seats, edition, options: new_game(name, seats, edition=edition, **options),
        st.integers(2, 6),
        editions,
        OPTIONS[name],
    )


ANY_GAME = games("payday") | games("payout")


def random_play(game, seed):
    rng = Random(seed)
    for _ in range(20_000):
        if game.over:
            return
        yield game.play(next_move(game, rng))
    pytest.fail("the game did not end")


def check_pay_day(game, seed):
    money = sum(household.cash for household in game.households)
    loans = 0
    cards = Counter({card.id: card.count for card in (*game.edition.mail, *game.edition.deals)})
    for events in random_play(game, seed):
        for event in events:
            if isinstance(event, payday.Borrowed):
                money, loans = money + event.amount, loans + event.amount
            elif isinstance(event, payday.Paid):
                assert event.amount >= 0
                money += event.amount * ((event.payer == "bank") - (event.payee == "bank"))
                loans -= event.amount * (event.reason == "repayment")
            elif isinstance(event, payday.SeasonEnded) and not event.last:
                money = loans = 0
        households = game.households
        assert money == sum(each.cash + each.savings for each in households) + game.jackpot + game.pot
        assert loans == sum(each.loan for each in households)
        for each in households:
            assert min(each.cash, each.loan, each.savings) >= 0
            assert not (each.loan and each.savings)
            assert each.savings <= game.edition.savings_limit
        assert cards_in(game) == cards
        if game.stage in ("use", "perk", "pick", "fair-sale", "pay-day-sale"):
            assert game.to_move == game.turn


def cards_in(game):
    held = [card for each in game.households for card in (*each.bills, *each.deals, *each.insurance, *each.tickets)]
    in_play = [game.offer, *game.aside.showroom, game.letter if game.stage == "insure" else None]
    seen = Counter(card.id for card in (*held, *in_play) if card)
    for deck in (game.mail, game.deals):
        for move, copies in (*deck.pile.items(), *deck.discards.items()):
            seen[move.removeprefix("card ")] += copies
    return seen


def check_payout(game, seed):
    cents = sum(game.cents) + sum(game.vaults)
    for events in random_play(game, seed):
        cents -= sum(event.lost for event in events if isinstance(event, payout.KnockedOut))
        assert cents == sum(game.cents) + sum(game.vaults)
        assert min(*game.cents, *game.vaults) >= 0
    assert len({seat["vault"] for seat in game.position()["seats"]} - {None}) == len(game.cents)


@given(games("payday"), SEEDS)
def test_pay_day_conserves_money_and_cards_and_ends(game, seed):
    check_pay_day(game, seed)


@given(games("payout"), SEEDS)
def test_payout_conserves_cents_and_ends_with_every_pawn_in_a_vault(game, seed):
    check_payout(game, seed)


@given(ANY_GAME, SEEDS)
def test_someone_is_always_to_move_and_chance_adds_up(game, seed):
    for _ in random_play(game, seed):
        outcomes = game.chance_outcomes()
        assert bool(game.legal_moves()) != game.over
        if game.to_move is None and not game.over:
            assert [move for move, _ in outcomes] == game.legal_moves()
            assert sum(probability for _, probability in outcomes) == pytest.approx(1)
        else:
            assert outcomes == []
    assert json.loads(json.dumps(game.position())) == game.position()
    assert {game.scores()[seat] for seat in game.winners()} == {max(game.scores())}


@given(ANY_GAME, SEEDS, st.integers(0, 80))
def test_a_copy_is_independent_and_a_replay_is_identical(game, seed, copied_at):
    moves = play_out(game.copy(), seed)
    for move in moves[:copied_at]:
        game.play(move)
    twin, before = game.copy(), (game.position(), game.chance_outcomes())
    play_out(game.copy(), seed + 1)
    assert (game.position(), game.chance_outcomes()) == before
    for move in moves[copied_at:]:
        assert game.play(move) == twin.play(move)
    assert game.over
    assert game.position() == twin.position()


@given(ANY_GAME, SEEDS)
def test_an_illegal_move_changes_nothing(game, seed):
    untouched, rng = game.copy(), Random(seed)
    for move in play_out(game.copy(), seed):
        wrong = rng.choice(SOME_MOVES)
        if wrong not in game.legal_moves():
            with pytest.raises(IllegalMove):
                game.play(wrong)
        assert game.play(move) == untouched.play(move)
    assert game.position() == untouched.position()


@pytest.mark.parametrize("name", OPTIONS)
@pytest.mark.parametrize("move", ["", "ROLL", "roll ", "die 7", None, 4, ["roll"]])
def test_text_that_is_never_a_move_is_malformed(name, move):
    with pytest.raises(MalformedMove):
        new_game(name).play(move)
