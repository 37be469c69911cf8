"""Big moments and traveling coins, on the screen."""

from typing import get_args

import pytest
from msgspec.structs import replace

from paytable.session.picture import Aside, Stage
from paytable.session.scene import Kind
from paytable.session.words.text import line, marked, plain
from paytable.tui.drawing.roles import style_of
from paytable.tui.drawing.rows import overlaid, width_of
from paytable.tui.drawing.stage import Look, stage_rows
from tests.session.test_big_moments import StageClock, before_a_first_loan
from tests.tui.driving import playing
from tests.tui.tapping import squeezed, touch

WORDS = "Bartholomew is short, and borrows 12,000 kr from the bank for a pair of 山羊. Bartholomew takes the lead."
REMARK = "“I meant to do that,” says Bartholomew, and counts it all again."


@pytest.mark.parametrize("size", [(40, 18), (80, 18), (80, 22), (120, 38), (200, 48)])
@pytest.mark.parametrize("ascii_only", [False, True])
def test_every_kind_fills_the_stage_exactly_and_loses_no_word(size, ascii_only):
    figures = ["$12,000", "", "12,000 kr", "-€1.2M", "円9"]
    for number, kind in enumerate(get_args(Kind)):
        figure = figures[number % len(figures)]
        stage = Stage(kind, "First loan", number % 6, "Bartholomew", line(WORDS), line(REMARK), figure, figure, 7)
        rows = stage_rows(stage, Look(ascii_only, not ascii_only, False), *size)
        assert [width_of(row) for row in rows] == [size[0]] * size[1]
        assert all(style_of("dark", f"page {roles}") for row in rows for _, roles in row)
        words = "".join(text for row in rows for text, roles in row if not roles)
        assert squeezed(WORDS + REMARK) in squeezed(words)


def test_a_coin_takes_one_cell_and_never_half_a_letter():
    coin, row = marked("coin", "o"), line(marked("felt", "abc"), "山", "d")
    assert [plain(overlaid(row, x, coin)) for x in (1, 3, 5, 6)] == ["aoc山d", "abc山d", "abc山o", "abc山d"]


@pytest.mark.parametrize("size", [(80, 24), (40, 18)])
async def test_a_key_or_a_tap_skips_a_big_moment_and_does_nothing_else(size):
    clock = StageClock()
    async with playing(before_a_first_loan(), size=size, pace="normal", clock=clock) as player:
        page = player.page
        clock.session = page.session
        player.tap("b")
        await player.sees("any key skips" if size[0] == 80 else "tap to skip")
        assert "borrows $2,000" in player.text
        clock.session = None
        if size[0] == 80:
            await player.press("l")
        else:
            await touch(player, 20, 17)  # where the tabs would be
        await player.sees("Your turn")
        assert player.page is page


async def test_the_game_is_not_written_over_a_big_moment_that_is_still_on_the_terminal():
    async with playing(before_a_first_loan()) as player:
        session, written = player.page.session, []
        picture, player.app.write_now = session.picture, written.append
        stage = Stage("loan", "First loan", 0, "Fox", line(WORDS), (), "", "")
        session.on_picture(replace(picture, stage=stage))
        await player.sees("Bartholomew")
        session.on_picture(picture)
        session.on_picture(replace(picture, aside=Aside(line("Too soon"))))
        assert not written
        await player.until(lambda: "Too soon" in player.text and "Bartholomew" not in player.text)
        await player.settle()
        session.on_picture(replace(picture, aside=Aside(line("At once"))))
        assert "At once" in "".join(written)
