"""What is put off so that the first frame comes quickly. benchmarks/against_release.py times it."""

import subprocess
import sys

import pytest

from paytable.core.registry import GAMES, TITLES
from paytable.styles import STYLESHEETS
from tests.games import history_of
from tests.tui.driving import playing


@pytest.mark.parametrize("game", [None, "payday", "payout"])
async def test_a_first_page_reads_few_stylesheets_and_needs_no_others(game):
    async with playing(history_of(game) if game else None, size=(120, 40)) as fox:
        await fox.sees("? Help")
        stylesheet = fox.app.stylesheet
        unread = [path for path in STYLESHEETS if not stylesheet.has_source(str(path))]
        assert {"forms", "lists", "reports"} <= {path.stem for path in unread}
        before = {widget: widget.styles.css for widget in fox.page.walk_children(with_self=True)}
        stylesheet.read_all(unread)
        stylesheet.update(fox.page)
        assert {widget: widget.styles.css for widget in before} == before


async def test_the_home_screen_under_a_game_is_built_when_it_comes_into_view():
    async with playing(history_of()) as fox:
        assert not fox.app.screen_stack[0].query("Logo")
        for key in ("escape", "q", "g"):
            fox.tap(key)
        await fox.sees("1 game")
        await fox.press("escape")
        await fox.sees("▸ Continue")
        await fox.sees("↓ Choose")


def test_the_home_screen_imports_no_narrator_board_or_rules():
    code = "import sys, paytable.cli.playing, paytable.tui.local.app; print(*sys.modules)"
    modules = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert "paytable.tui.widgets.logo" in modules
    ours = ("session.narrator", "tui.game.board", "core.payday", "core.payout", "saves.hosted")
    assert not {*(f"paytable.{name}" for name in ours), "tomllib", "statistics", "aiohttp"}.intersection(modules)


def test_a_command_without_the_app_collects_its_garbage():
    code = (
        "import atexit, gc; atexit.register(lambda: print(gc.isenabled())); "
        "from paytable.cli.__main__ import start; start()"
    )
    done = subprocess.run([sys.executable, "-c", code, "saves"], capture_output=True, text=True, check=True)
    assert done.stdout.endswith("True\n")


def test_the_titles_that_need_no_rules_are_the_games_own():
    assert {kind.name: kind.title for kind in GAMES.values()} == TITLES
