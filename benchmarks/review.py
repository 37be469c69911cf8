"""The CPU time of reviewing Pay Day. Run as a script, it prints the figures as JSON.

It uses only the public API and `paytable review FILE --json`, so the same file can time any release.
"""

import json
import os
import resource
import subprocess
import sys
import tomllib
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import paytable.core
from paytable.core import new_game
from paytable.core.ai import make_bot

MONTHS = 24
CARDS = 500
RUNS = 2
NAMES = ("Fox", "Owl", "Hare", "Mole")


def standard_edition():
    files = Path(paytable.core.__file__).parent.rglob("*standard.toml")
    return next(each for file in files if (each := tomllib.loads(file.read_text("utf-8")))["game"] == "payday")


def with_distinct_cards(edition):
    """The edition with two decks of `CARDS` cards, each one a variation on a card of its own."""
    rng = Random(1)

    def varied(deck):
        for number in range(CARDS):
            card = deck[number % len(deck)]
            amounts = {
                key: round(card[key] * rng.uniform(0.7, 1.3)) for key in ("amount", "cost", "value") if key in card
            }
            yield {**card, **amounts, "id": f"{card['id']}-{number}", "count": 1}

    return {**edition, "name": "large", "mail": list(varied(edition["mail"])), "deals": list(varied(edition["deals"]))}


def record_of(edition, months=MONTHS, seed=1):
    """A whole game among `normal` seats."""
    game, bot, dice = new_game("payday", len(NAMES), edition=edition, months=months), make_bot("normal"), Random(seed)
    moves = []
    while not game.over:
        if game.to_move is None:
            moves += dice.choices(*zip(*game.chance_outcomes(), strict=True))
        else:
            moves.append(bot.choose(game))
        game.play(moves[-1])
    return {
        "format": 1,
        "game": "payday",
        "edition": edition,
        "options": {"months": months},
        "seats": [{"name": name, "player": "normal"} for name in NAMES],
        "moves": moves,
    }


def cpu_seconds(home, *arguments):
    command = [Path(sys.executable).with_name("paytable"), *arguments]
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL, env={**os.environ, "PAYTABLE_HOME": home})
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def measure(large=True):
    """CPU seconds. A review includes reading the record and working out the edition's tables, but not `startup`.

    Each figure is the least of `RUNS`. `large=False` leaves out the 500 cards, which take the first release minutes.
    """
    with TemporaryDirectory() as home:
        startup = min(cpu_seconds(home, "review", "--help") for _ in range(RUNS))

        def seconds_to_review(record):
            file = Path(home, "record.json")
            file.write_text(json.dumps(record))
            return min(cpu_seconds(home, "review", file, "--json") for _ in range(RUNS)) - startup

        record = record_of("standard")
        seconds = seconds_to_review(record)
        figures = {
            "startup": startup,
            "review_24_months": seconds,
            "move_with_standard_deck": seconds / len(record["moves"]),
        }
        if large:
            record = record_of(with_distinct_cards(standard_edition()))
            figures["move_with_500_cards"] = seconds_to_review(record) / len(record["moves"])
        return figures


if __name__ == "__main__":
    print(json.dumps(measure(large="--standard-only" not in sys.argv)))
