"""Ways to get a game into a position."""

import json
import tomllib
from pathlib import Path
from random import Random

from paytable.core import new_game
from paytable.core.ai import make_bot
from paytable.core.editions import built_in_files

CASES = [
    json.loads(line)
    for path in sorted((Path(__file__).parent / "records").glob("*.jsonl"))
    for line in path.read_text().splitlines()
]


def edition(game="payday", name="standard", **changes):
    """A built-in edition's keys, with some changed."""
    return tomllib.loads(built_in_files(game)[name].read_text(encoding="utf-8")) | changes


def calendar(*days):
    """Days given as a kind or as keys, with Pay Day added at the end."""
    days = [{"kind": day} if isinstance(day, str) else day for day in (*days, "pay-day")]
    return [{"day": number, **day} for number, day in enumerate(days, 1)]


def played(game, moves, seats=2, **options):
    """A game after `moves`, which are separated by commas."""
    state = new_game(game, seats, **options)
    play(state, moves)
    return state


def play(game, moves):
    return [event for move in moves.split(",") if move.strip() for event in game.play(move.strip())]


def next_move(game, rng, bots=None):
    if game.to_move is None:
        return rng.choices(*zip(*game.chance_outcomes(), strict=True))[0]
    return bots[game.to_move].choose(game) if bots else rng.choice(game.legal_moves())


def play_out(game, seed, levels=None):
    """Play to the end, at random or with a bot in each seat, and return the moves."""
    rng, moves = Random(seed), []
    bots = levels and [make_bot(level, seed) for level in levels]
    while not game.over:
        moves.append(next_move(game, rng, bots))
        game.play(moves[-1])
    return moves
