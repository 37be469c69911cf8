"""The fields that every form is made of."""

from typing import Annotated, Literal

import pytest
from msgspec import Meta, Struct

from paytable.core.records.history import History
from paytable.core.records.setup import Seat, new_setup
from paytable.saves.paths import settings_path
from paytable.session import setting_up
from paytable.session.fields import ON_OFF, Field
from paytable.tui.screens.ask import Ask
from paytable.tui.terminal.ascii import to_ascii
from tests.stored import stored
from tests.tui.driving import playing

MARKUP = ["[/]", "[@click=quit]x", "[b]x", "$x", "山田"]


async def open_set_up(fox):
    await fox.press("n")
    await fox.sees("▸ Start the game")


async def focus(fox, selector, index=0):
    fox.page.set_focus(fox.page.query(selector)[index])
    await fox.settle()


def pawn_colors(fox):
    return [pawn.render().spans[0].style.bgcolor for pawn in list(fox.page.query(".pawn"))[:3]]


async def test_a_seat_keeps_its_color_through_a_new_name_and_through_who_starts():
    async with playing() as fox:
        await open_set_up(fox)
        before = pawn_colors(fox)
        await focus(fox, ".name")
        await fox.type("Zed")
        await fox.sees(" Z  ▸Zed")
        assert (pawn_colors(fox), len(set(before))) == (before, 3)
        await focus(fox, "#rules Choice", 1)
        await fox.press("left", "left", "enter")
        await fox.sees("Your turn")
    assert [(seat.name, seat.color) for seat in stored().setup.seats] == [("Hare", 2), ("Zed", 0), ("Owl", 1)]


async def test_names_stay_text_in_the_set_up_form_and_in_its_open_list():
    async with playing() as fox:
        await open_set_up(fox)
        await focus(fox, "#rules Choice")
        await fox.press("5")
        await fox.sees("Wren")
        for row, name in enumerate(MARKUP):
            fox.page.query(".name")[row].value = name
        await fox.until(lambda: all(name in fox.text_of("#seats") for name in MARKUP))
        await fox.until(lambda: "[/]" in fox.text_of("#rules"))
        await fox.pilot.click(fox.page.query("#rules Choice")[1], offset=(5, 0))
        await fox.sees("Draw lots")
        assert all(name in fox.text_of("Menu") for name in MARKUP)
        await fox.press("down", "enter")
        await fox.until(lambda: "Draw lots" not in fox.text and "[@click=quit]x" in fox.text_of("#rules"))
        assert not fox.app.library.listings()


async def test_each_seat_has_its_own_orders_and_its_name_stays_text():
    async with playing(History(new_setup("payday", [Seat(name) for name in MARKUP], seed=1))) as fox:
        await fox.press("o")
        for name in MARKUP:
            await fox.until(lambda name=name: name in fox.text_of("Choice"))
            await fox.press("right")
        await fox.press("down", "down", "down", "right", "up", "up", "up", "right")
        await fox.until(lambda: "Always" not in fox.text)
        await fox.press("enter")
    assert [seat.orders for seat in stored().setup.seats] == [{"lottery": "always"}, {}, {}, {}, {}]


async def test_a_question_and_its_answer_stay_text_and_what_is_cut_is_reported():
    answers = []

    async def then(page, answer):
        answers.append(answer)
        page.close()

    async with playing() as fox:
        fox.app.push_screen(Ask("[b]Title", " ".join(MARKUP), "[/]", then, most=5))
        await fox.sees(" ".join(MARKUP))
        await fox.type("a\x07b\nc")
        await fox.sees("Only the first line was pasted.")
        await fox.type("[b]xyz")
        await fox.sees("Only 5 characters fit here.")
        await fox.press("enter")
    assert answers == ["ab[b]"]


async def test_settings_are_stored_only_when_changed_by_key_or_by_mouse():
    async with playing() as fox:
        await fox.press("s")
        await fox.sees("ASCII only")
        assert not settings_path().exists()
        await fox.press("down")
        await fox.click("▸]")
        await fox.until(lambda: fox.app.settings.theme == "light")
        await focus(fox, "Choice", 8)
        for expected in ((True, False), (False, True), (False, False)):
            await fox.press("right")
            assert (fox.app.settings.ascii, fox.app.settings.unicode) == expected
        await fox.click("Done  ")
        await fox.sees("How to play")


async def test_a_starter_whose_seat_is_taken_away_gives_way_to_the_first():
    async with playing() as fox:
        await open_set_up(fox)
        await focus(fox, "#rules Choice", 1)
        await fox.press("right", "right", "up", "2", "enter")
        await fox.sees("Your turn")
    assert [seat.name for seat in stored().setup.seats] == ["Fox", "Owl"]


async def test_more_rules_than_fit_the_smallest_terminal_scroll(monkeypatch):
    stock = setting_up.option_fields_by_game
    more = {f"rule{number}": Field(f"Rule {number}", ON_OFF, value=False) for number in range(8)}
    monkeypatch.setattr(
        setting_up, "option_fields_by_game", lambda last: {game: each | more for game, each in stock(last).items()}
    )
    async with playing() as fox:
        await open_set_up(fox)
        assert "Edition" not in fox.text
        await focus(fox, ".name")
        await fox.press("up")
        await fox.sees("Edition")
        assert "Start the game" in fox.text


@pytest.mark.parametrize(
    ("shape", "limits", "labels"),
    [(bool, {}, ["Off", "On"]), (int, {"ge": 1, "le": 2}, ["1", "2"]), (Literal["a", "b"], {}, ["a", "b"])],
)
def test_an_option_of_a_game_becomes_a_field_by_its_type(shape, limits, labels):
    class Options(Struct):
        rule: Annotated[shape, Meta(title="Rule", description="About it.", **limits)]

    field = setting_up.option_fields(Options, {})["rule"]
    assert (field.title, list(field.labels.values())) == ("Rule", labels)


async def test_each_field_in_turn_has_a_marker_that_needs_neither_color_nor_unicode():
    async with playing() as fox:
        await open_set_up(fox)
        fields = fox.page.focus_chain
        assert len(fields) > 12

        def shown(field):
            return to_ascii(fox.text_of(field))

        keys = fox.rows[-1]
        for _ in fields:
            field = fox.page.focused
            marked = shown(field)
            await fox.press("down")
            await fox.until(lambda field=field, marked=marked: shown(field) != marked)
            assert marked.count(">") + marked.count("[") > shown(field).count(">") + shown(field).count("[")
            assert fox.rows[-1] == keys


async def test_only_the_seats_and_rules_that_apply_are_mounted():
    async with playing() as fox:
        await open_set_up(fox)
        assert len(fox.page.query("SeatRow")) == 3
        assert "Knockout" not in [each.field.title for each in fox.page.query("Choice")]
        await fox.press("right")
        await fox.sees("Knockout")
        await fox.press("right")
        await fox.sees("Months")
        assert "Knockout" not in fox.text
