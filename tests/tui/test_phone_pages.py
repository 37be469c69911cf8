"""The pages around a game, on a phone and by finger."""

import pytest

from paytable.core.records.history import History
from paytable.saves.paths import settings_path
from paytable.saves.settings import load_settings
from paytable.session.games import narrator_for
from paytable.session.words.text import plain
from paytable.tui.screens.dialog import Dialog
from paytable.tui.terminal.internals import KeyParser
from paytable.tui.widgets.menu import Item
from tests.games import NAMES, history_of, played_on, setup_of
from tests.phones import SCROLL_DOWN, squeezed, tap_on
from tests.stored import save, stored
from tests.tui import tapping
from tests.tui.driving import playing

SMALLEST = (40, 18)


async def send(fox, codes):
    for event in KeyParser().feed(codes):
        fox.app.post_message(event)
    await fox.settle()


async def tap(fox, words, then=""):
    await tapping.tap(fox, words)
    await fox.sees(then)


async def scroll_to(fox, words):
    """Gives all that went by."""
    seen = [fox.text]
    while words not in fox.text:
        assert len(seen) < 60, fox.text
        await send(fox, SCROLL_DOWN)
        seen.append(fox.text)
    return "\n".join(seen)


async def turn(fox, *size):
    await tapping.turn(fox, size)
    await fox.until(lambda: fox.page.size == size)


async def test_a_campaign_for_six_is_set_up_by_tapping():
    async with playing(size=SMALLEST) as fox:
        await tap(fox, "New game", "Start the game")
        await tap(fox, "Campaign", "A year of real choices")
        await scroll_to(fox, "Seats")
        await tap(fox, " 3 ", "esc Back")
        await tap(fox, " 6 ", "Start the game")
        seen = await scroll_to(fox, "Undo")
        assert all(words in seen for words in ("Twists", "Edition", "Toad", "Normal AI"))
        assert "…" not in seen
        await tap(fox, "Start the game", "Menu")
    setup = stored().setup
    assert (len(setup.seats), setup.options["months"], setup.options["twists"]) == (6, 12, True)


async def test_turning_the_phone_or_raising_its_keyboard_keeps_what_was_typed_in_view():
    async with playing(size=(45, 30)) as fox:
        await tap(fox, "New game", "Start the game")
        await scroll_to(fox, "Hare")
        await tap(fox, "Hare")
        await fox.press("ctrl+shift+a", *"Bea")
        for size in ((90, 20), (90, 8), (40, 18), (40, 7), (80, 24)):
            await turn(fox, *size)
            await fox.sees("▸Bea")
        await fox.press("r")
        await fox.sees("▸Bear")
        await fox.press("escape")
        await turn(fox, 90, 8)
        await fox.sees("needs 40×18")


async def test_the_arrows_bring_each_field_into_view_with_its_label():
    async with playing(size=(45, 24)) as fox:
        await fox.press("s", *["down"] * 9, "right")
        await fox.until(lambda: "Plainmode[◂On▸]" in squeezed(fox.text))
        await tap(fox, "Done", "New game")
    assert load_settings(settings_path())[0].plain


async def test_what_the_key_bar_has_no_room_for_is_under_more():
    save(history_of())
    async with playing(size=SMALLEST) as fox:
        await tap(fox, "Saved games", "1 game")
        await fox.until(lambda: fox.rows[-1].split() == ["Resume", "Replay", "Review", "More", "Back"])
        await tap(fox, "More", "Delete")
        await tap(fox, "Rename", "A title for this game")
        await fox.type("Sunday")
        await send(fox, tap_on("\n".join(fox.rows[:-1]), "Done"))
        await fox.sees("Sunday · Pay Day")
        await tap(fox, "Back", "New game")


async def test_a_long_dialog_keeps_its_choices_whole_and_scrolls_its_text():
    label, picked = "A choice whose words are far too many for one row, worth $12,345", []
    async with playing(size=SMALLEST) as fox:
        text = "Many words. " * 60 + "The end."
        fox.app.push_screen(Dialog("Long", text, [Item("First"), Item(label, lambda: picked.append(1), "a", "a note")]))
        await fox.sees("$12,345")
        await scroll_to(fox, "The end.")
        assert "First" in fox.text
        await tap(fox, "a note", "New game")
        await fox.until(lambda: picked)


async def test_a_title_too_long_for_the_frame_is_given_whole_inside_it():
    title = "Give up Bartholomew Jones's seat at this table?"
    async with playing(size=SMALLEST) as fox:
        fox.app.push_screen(Dialog(title, "An AI plays on.", [Item("Keep it")]))
        await fox.sees("An AI plays on.")
        assert squeezed(title) in squeezed(fox.text)


@pytest.mark.parametrize("size", [SMALLEST, (64, 20)])
async def test_a_statement_for_six_shows_every_figure_whole(size):
    history = played_on(History(setup_of(players=["human"] * 6, months=3, edition="hard-times", seed=5)))
    sheet = narrator_for(history).statements(len(history.steps))[-1]()
    async with playing(history, size=(80, 24)) as fox:
        await fox.sees("Final board")
        await fox.press("b", "m")
        await turn(fox, *size)
        await fox.sees(sheet.title)
        seen = await scroll_to(fox, NAMES[-1])
        await send(fox, SCROLL_DOWN * 5)
        words = (seen + fox.text).split()
        assert {plain(cell).strip() for row in sheet.rows for cell in row[1:]} <= set(words)
        assert "…" not in seen
        await tap(fox, "Earlier", "month 2")


async def test_details_scroll_as_one_to_the_end_of_a_long_ledger():
    history = played_on(history_of(months=8, edition="hard-times", seed=5))
    async with playing(history) as fox:
        await fox.sees("Final board")
        await fox.press("b", "d")
        await turn(fox, *SMALLEST)
        ledger = fox.page.query("ListingBox").last().listing.rows
        assert len(ledger) > SMALLEST[1]
        await fox.press("end")
        await fox.until(lambda: plain(ledger[-1][0]).split()[:2] in (row.split()[:2] for row in fox.rows[-4:]))
