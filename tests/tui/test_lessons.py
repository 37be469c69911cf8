"""A lesson is never cut off, and can be stopped from the game."""

import pytest

from paytable.saves.paths import settings_path
from paytable.saves.settings import load_settings
from paytable.session.words.text import plain
from paytable.tui.phone.bars import Tab
from paytable.tui.phone.games import PHONE_GAMES
from paytable.tui.phone.layout import PLAY, Layout, View
from paytable.tui.phone.road import Road
from tests.games import history_of
from tests.session.stand_ins import session_at
from tests.tui.driving import playing
from tests.tui.tapping import squeezed
from tests.tui.test_phone_fit import CROWDED, crowded


@pytest.mark.parametrize("pace", ["fast", "instant"])
@pytest.mark.parametrize("rules", CROWDED)
async def test_the_smallest_phone_shows_all_of_a_lesson(rules, pace):
    async with session_at(crowded(rules), lessons=True, pace=pace, motion=False) as fox:
        for _ in range(60):
            await fox.do("accept")
    taught = {(each.aside.text, each.scene): each for each in fox.pictures if each.aside.whole and not each.sheet}
    assert len({lesson for lesson, _ in taught}) > 4
    view, game = View(PLAY, (Tab("Play", PLAY),), (), Road(0, 0), 0, (), True), PHONE_GAMES[CROWDED[rules][0]]
    for picture in taught.values():
        rows = Layout(game, picture, view, 40, 18).rows
        assert squeezed(plain(picture.aside.text)) in squeezed("".join(map(plain, rows)))


async def test_lessons_are_stopped_from_the_menu_and_started_afresh_in_settings():
    async with playing(history_of(), lessons=True) as fox:
        await fox.sees("How to win: Move through the days. After 2 months, the richest player wins.")
        await fox.press("escape", "n")
        await fox.sees("Lessons are off")
        await fox.until(lambda: not load_settings(settings_path())[0].lessons)
        await fox.press("escape", "s", *["down"] * 3, "right", "escape")
        await fox.press("space")
        for _ in range(5):
            if "How to win" not in fox.text:
                await fox.press("enter")
        await fox.sees("How to win")
