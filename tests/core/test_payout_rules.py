from paytable.core.payout.rules.board import board_of
from tests.core.playing import edition, play, played


def small(moves, seats=2, *, knockout=False, shortcuts=False, **changes):
    """A 3x3 board: six track spaces, then the center."""
    board = edition("payout", columns=3, rows=3, **changes)
    return played("payout", moves, seats, edition=board, knockout=knockout, shortcuts=shortcuts)


def turn(pips):
    return f"roll, dice {pips} {pips}, use {pips},"


def test_the_spiral_runs_clockwise_from_the_top_left_to_the_middle():
    cells = board_of(played("payout", "").edition).cells
    assert [cells[space] for space in (1, 9, 15, 23, 28, 29, 61, 63)] == [
        (0, 0), (8, 0), (8, 6), (0, 6), (0, 1), (1, 1), (3, 3), (5, 3),
    ]  # fmt: skip


def test_a_double_is_half_as_likely_and_offers_one_move():
    game = played("payout", "roll")
    outcomes = dict(game.chance_outcomes())
    assert (len(outcomes), outcomes["dice 3 3"], outcomes["dice 3 4"]) == (21, 1 / 36, 2 / 36)
    game.play("dice 3 3")
    assert game.legal_moves() == ["use 3"]


def test_a_vault_with_coins_pays_out_no_more_than_it_holds():
    game = played("payout", turn(5))
    assert (game.scores()[0], game.position()["vaults"]["star"]) == (23, 0)


def test_an_empty_vault_is_paid_into():
    game = played("payout", turn(4))
    assert (game.scores()[0], game.position()["vaults"]["diamond"]) == (16, 4)


def test_a_robber_takes_the_die_from_every_pawn_on_the_space():
    assert played("payout", turn(3) + turn(3) + "rob," + turn(3) + "rob", 3).scores() == [17, 20, 26]


def test_a_step_resolves_the_next_space_with_the_same_die():
    game = played("payout", turn(3) + turn(3) + "step")
    assert (game.scores()[1], game.position()["vaults"]["diamond"]) == (17, 3)


def test_a_seat_pays_what_it_has_and_owes_nothing_more():
    game = small(turn(6), starting_cents=2)
    assert (game.scores()[0], game.position()["vaults"]["hexagon"]) == (0, 2)


def test_a_pawn_stops_on_the_last_space_and_is_offered_its_two_shapes():
    assert small(turn(6) + turn(1) + turn(6)).legal_moves() == ["vault star", "vault hexagon"]


def test_a_vaults_owner_collects_from_those_who_land_on_its_shape():
    game = small(turn(6) + turn(1) + turn(6) + "vault star," + turn(4))
    assert (game.scores(), game.to_move) == ([14 + 3 + 4, 21 - 4], 1)


def test_a_seat_robbed_of_its_last_cent_is_knocked_out_and_the_coins_leave_the_game():
    game = small(turn(2) + turn(2) + "rob", 3, knockout=True, starting_cents=4)
    assert game.to_move == 0
    game.play("vault circle")
    assert (game.scores(), game.position()["vaults"]["circle"], game.to_move) == ([0, 6, 4], 0, 2)


def test_a_shortcut_costs_the_fee_has_no_other_effect_and_is_taken_once():
    game = small(turn(1) + turn(2) + turn(3), 3, shortcuts=True)
    vaults = game.position()["vaults"]
    play(game, "shortcut 1")
    assert (game.scores()[:2], game.position()["vaults"], game.legal_moves()) == ([18, 21], vaults, ["roll"])


def test_no_shortcut_leads_from_or_to_the_start():
    assert small(turn(1), shortcuts=True).legal_moves() == ["roll"]
