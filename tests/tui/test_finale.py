"""The winner's banner and the AI levels, as they are drawn."""

import pytest

from paytable.core.ai.bot import LEVELS
from paytable.core.records.history import History
from paytable.core.records.setup import Seat
from paytable.session.picture import Sidebar, standing
from paytable.session.words.levels import forms_of, level_note
from paytable.session.words.money import Money
from paytable.session.words.names import Names
from paytable.session.words.text import plain
from paytable.tui.drawing.banner import amid_confetti, banner
from paytable.tui.drawing.big_letters import big_text
from paytable.tui.drawing.rows import width_of
from paytable.tui.game.sidebar import standing_rows
from tests.games import setup_of

NAMES = ("Fox", "José", "WWWWWWWWWWWWWWWW", "Лиса", "小狐狸", "Mary Jane")


def names():
    return Names(History(setup_of(players=["human"] * 6, names=NAMES)))


@pytest.mark.parametrize("ascii_only", [False, True])
@pytest.mark.parametrize(("width", "height"), [(40, 3), (40, 9), (80, 4), (80, 8), (120, 9), (200, 9)])
def test_any_winner_has_a_banner_that_fits_in_their_color(width, height, ascii_only):
    for winners in [*([seat] for seat in range(6)), [0, 3]]:
        rows = banner(names(), winners, width, height, ascii_only=ascii_only)
        assert 0 < len(rows) <= height
        assert {width_of(row) for row in amid_confetti(rows, width, height)} == {width}
        roles = " ".join(role for row in rows for _, role in row)
        assert all(f"-{seat}" in roles for seat in winners)


def test_a_name_is_in_large_letters_or_else_in_its_own():
    def drawn(*winners):
        return "\n".join(map(plain, banner(names(), winners, 80, 6, ascii_only=False)))

    assert all(row in drawn(0) for row in big_text("FOX"))
    assert all(row in drawn(0, 1) for row in big_text("JOSÉ"))
    assert "Лиса" in drawn(3)
    assert all(name in drawn(0, 2, 4) for name in NAMES[::2])


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("held", [0, 14_500])
def test_the_narrowest_sidebar_has_every_level_beside_its_figures(level, held):
    note, money = level_note(Seat("Owl", level)), Money("${:,}".format)
    seats = [
        standing(money, names().with_pawn(seat), note, (23_200, 3_500, held), bought=False, acting=False, won=False)
        for seat in range(6)
    ]
    for row in standing_rows(Sidebar("Net worth", tuple(seats), None, 0), 30)[1:]:
        assert any(f"{plain(form)} " in plain(row) for form in forms_of(note))
        assert "+3.5K $23,200" in plain(row) or "+$3,500 $23,200" in plain(row)
        assert width_of(row) == 30


@pytest.mark.parametrize("width", range(28, 48))
def test_seats_of_one_level_say_it_in_the_same_way(width):
    note, money = level_note(Seat("Owl", "normal")), Money("${:,}".format)
    seats = [
        standing(money, names().with_pawn(seat), note, (3_400, 0, 6_500), bought=False, acting=False, won=False)
        for seat in (0, 1)
    ]
    rows = standing_rows(Sidebar("Net worth", tuple(seats), None, 0), width)[1:]
    assert len({next(form for form in forms_of(note) if plain(form) in plain(row)) for row in rows}) == 1


@pytest.mark.parametrize("height", [1, 2])
def test_a_crowded_page_still_has_a_banner(height):
    (row,) = banner(names(), [0, 5], 80, height, ascii_only=False)
    assert all(word in plain(row).replace("\xa0", " ") for word in ("WINNERS", "Fox", "Mary Jane"))
