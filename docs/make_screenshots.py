"""Makes the pictures in docs/pictures from the real app. Run it with `make screenshots`."""

import asyncio
import os
import re
import tempfile
from pathlib import Path

from tests.games import history_of, played_on
from tests.tui.driving import playing

FOLDER = Path(__file__).parent / "pictures"
PLAYERS = ("human", "normal", "normal", "normal")


def pay_day():
    def tempted(history):
        game, fox = history.game, history.game.households[0]
        return game.stage == "offer" and game.to_move == 0 and fox.loan and fox.bills and fox.deals and game.jackpot

    games = (played_on(history_of(players=PLAYERS, months=3, seed=seed), tempted) for seed in range(200))
    return next(history for history in games if not history.game.over)


def payout():
    def mid_race(history):
        game = history.game
        return game.stage == "use" and game.to_move == 0 and len(game.choices) == 2 and game.round > 7

    return played_on(history_of("payout", players=PLAYERS, seed=4), mid_race)


def campaign():
    return played_on(
        history_of(players=PLAYERS, months=12, seed=3, two_dice=True, season=3),
        lambda history: history.game.month == 11,
    )


async def shoot(name, history, size, *keys):
    async with playing(history, size=size, recap=False) as player:
        await player.press(*keys)
        await player.sees("esc ")  # the key bar comes a frame after the rest
        picture = player.app.export_screenshot(title="paytable", simplify=True)
    picture = picture.replace("<svg ", '<svg xml:space="preserve" ', 1)
    # With no web font to fetch, the picture is self-contained and uses the reader's own monospace.
    (FOLDER / f"{name}.svg").write_text(re.sub(r"@font-face \{.*?\}", "", picture, flags=re.DOTALL), encoding="utf-8")


async def main():
    FOLDER.mkdir(exist_ok=True)
    await shoot("pay-day", pay_day(), (120, 40))
    await shoot("payout", payout(), (80, 24))
    await shoot("chart", campaign(), (100, 30), "c")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["PAYTABLE_HOME"] = home
        asyncio.run(main())
