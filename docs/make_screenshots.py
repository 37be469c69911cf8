"""Makes the pictures in docs/pictures from the real app. Run it with `make screenshots`."""

import os
import tempfile
from contextlib import contextmanager
from pathlib import Path

from docs.filming import Camera
from paytable.core.payday.rules.events import Paid
from paytable.core.records.history import History
from paytable.saves.paths import settings_path
from paytable.saves.settings import Settings, save_settings
from tests.games import history_of, played_on
from tests.stored import save
from tests.terminal import ENTER

FOLDER = Path(__file__).parent / "pictures"
PLAYERS = ("human", "normal", "expert")
LARGE_JACKPOT = 1000


def before_a_deal_and_a_jackpot():
    """Fox is about to roll onto a deal, and the next seat to win the jackpot."""
    for seed in range(5000):
        history = played_on(history_of(players=PLAYERS, months=3, seed=seed), lambda history: history.game.month == 3)
        steps = history.steps
        for at in range(history.chapters[1], len(steps) - 6):
            turn, won = steps[at : at + 5], [each for each in steps[at + 5].events if isinstance(each, Paid)]
            if [(step.seat, step.move) for step in turn if step.seat is not None] == [
                (0, "roll"),
                (0, "buy"),
                (1, "roll"),
            ] and any(each.reason == "jackpot" and each.amount >= LARGE_JACKPOT for each in won):
                return History(history.setup, [(step.move, step.made_by) for step in steps[:at]])
    raise LookupError("no game has such a turn")


def mid_race():
    def has_a_choice(history):
        game = history.game
        return game.stage == "use" and game.to_move == 0 and len(game.choices) == 2 and game.round > 7

    return played_on(history_of("payout", players=(*PLAYERS, "easy"), seed=4), has_a_choice)


def late_in_a_campaign():
    history = history_of(players=(*PLAYERS, "easy"), months=12, seed=3, two_dice=True, season=3)
    return played_on(history, lambda history: history.game.month == 11 and history.game.to_move == 0)


@contextmanager
def resumed(history, size):
    with tempfile.TemporaryDirectory() as home:
        os.environ["PAYTABLE_HOME"] = home
        save(history)
        save_settings(settings_path(), Settings(lessons=False))
        with Camera("resume", size=size) as camera:
            camera.shows("Menu")
            camera.still()
            yield camera


def write(name, picture):
    (FOLDER / f"{name}.svg").write_text(picture, encoding="utf-8")


def main():
    with resumed(before_a_deal_and_a_jackpot(), (120, 40)) as camera:
        camera.film(1.5)
        camera.send(" ")
        camera.film(5)
        camera.send(ENTER)
        camera.film(12)
        write("pay-day", camera.movie())
    with resumed(mid_race(), (120, 40)) as camera:
        write("payout", camera.still())
    with resumed(before_a_deal_and_a_jackpot(), (45, 30)) as camera:
        camera.press(" ", "Pass")
        write("phone", camera.still())
    with resumed(late_in_a_campaign(), (100, 30)) as camera:
        camera.send("c")
        write("chart", camera.still())


if __name__ == "__main__":
    main()
