"""What the hall of fame keeps of one finished game. It is worked out from the set-up and the moves alone."""

import hashlib
import json
from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple

import msgspec
from msgspec import Struct

from paytable.core.ai.bot import LEVELS
from paytable.core.editions import load_edition
from paytable.core.engine import chance
from paytable.core.engine.game import ROLL, Game
from paytable.core.errors import PaytableError
from paytable.core.payday.rules.events import SeasonEnded
from paytable.core.payday.rules.game import PayDay
from paytable.core.records.record import check_rules_version
from paytable.core.records.setup import HUMAN, Setup
from paytable.core.registry import kind_of, read_options
from paytable.core.text.schema import plain
from paytable.saves.accounts import folded
from paytable.saves.stored_game import Seating, StoredGame

_EARLIEST, _LATEST = 86_400.0, 1e10  # times that have a date everywhere


class Rules(Struct, frozen=True):
    """Scores are compared only under the same ones."""

    key: str
    game: str
    edition: str
    """Its name, which is no part of the `key`."""
    options: dict[str, int | bool]
    """Those that are on, with the length that the game ended at."""


class Finisher(Struct, frozen=True):
    """One seat at the end. If nobody had it, it has neither a `person` nor a `level`."""

    name: str
    person: str | None
    """A folded name at a keyboard, and an account's ID on a server."""
    level: str | None
    score: int
    in_words: str
    """The score in the game's currency."""
    seasons_won: int
    may_be_best: bool


class Result(Struct, frozen=True):
    when: tuple[float, int]
    """The time that it ended, and then its ID, which puts any two games in order."""
    rules: Rules
    seats: tuple[Finisher, ...]
    seasons: int


class _Replay(NamedTuple):
    game: Game
    seasons: list[tuple[int, ...]]
    """Each seat's worth at the end of each."""
    helped: set[int]
    """The seats that an AI made a choice for."""
    last_own_move: dict[int, int]
    fair: bool
    """No undo, a drawn seed, and dice that follow from it, as those of a record written by hand do not."""


def result_of(stored: StoredGame) -> tuple[str, Result] | None:
    """With a mark that copies of this game share. None if it does not replay to an end."""
    try:
        setup = msgspec.convert(json.loads(stored.setup), Setup).checked()
        check_rules_version(setup.rules)
        edition, options, contents = _read_rules(setup.game, json.dumps([setup.edition, setup.options]))
        replay = _replay(setup, setup.kind.start(edition, len(setup.seats), options), stored)
    except (PaytableError, ValueError, TypeError):
        return None
    if not replay.game.over or len(stored.made_moves) != stored.count:
        return None
    if stored.table and (stored.seating is None or len(stored.seating.holders) != len(setup.seats)):
        return None
    chosen = {name: getattr(options, name) for name in setup.kind.options.__struct_fields__}
    if isinstance(replay.game, PayDay):
        chosen["months"] = replay.game.months
    chosen = {name: value for name, value in chosen.items() if value}
    rules = Rules(_digest(setup.rules, contents, chosen), setup.game, edition.name, chosen)
    seating = stored.seating if stored.table else None
    seats = tuple(_finisher(setup, replay, seating, seat) for seat in range(len(setup.seats)))
    # A chosen seed can bring the same game about twice, and then it was played twice.
    origin = (setup.seed, stored.id if setup.seed_was_chosen else None)
    mark = _digest(rules.key, origin, stored.moves, [seat.person or seat.level for seat in seats])
    ended = min(max(stored.played_at, _EARLIEST), _LATEST)
    return mark, Result((ended, stored.id), rules, seats, len(replay.seasons))


@lru_cache(maxsize=16)
def _read_rules(game: str, text: str) -> tuple[Any, Any, str]:
    """The edition, the options, and a digest of the cards and days. Checking them takes longer than a replay."""
    kind, (edition_data, option_data) = kind_of(game), json.loads(text)
    edition, options = load_edition(kind, edition_data), read_options(kind, option_data)
    decks = {name: value for name, value in plain(options).items() if name not in kind.options.__struct_fields__}
    return edition, options, _digest(plain(edition) | {"name": ""}, decks)


def _replay(setup: Setup, game: Game, stored: StoredGame) -> _Replay:
    """Not a History, whose steps and checkpoints would slow the counting of thousands of games."""
    seasons: list[tuple[int, ...]] = []
    helped, last_own_move = set(), {}
    fair, throws = not (setup.undos or setup.seed_was_chosen), 0
    for number, (move, made_by) in enumerate(stored.made_moves):
        seat = game.to_move
        if seat is None:
            fair = fair and not game.over and move == chance.outcome(setup.seed, throws, game.chance_outcomes())
            throws += 1
        elif made_by == HUMAN:
            last_own_move[seat] = number
        elif made_by in LEVELS and move != ROLL and len(game.choices) > 1:
            helped.add(seat)
        seasons += [event.worths for event in game.play(move) if type(event) is SeasonEnded]
    return _Replay(game, seasons, helped, last_own_move, fair)


def _finisher(setup: Setup, replay: _Replay, seating: Seating | None, number: int) -> Finisher:
    seat, score = setup.seats[number], replay.game.scores()[number]
    taken_at = max((each.until for each in setup.former_names if each.seat == number), default=0)
    if seat.player != HUMAN:
        person = None
    elif seating:
        person = None if seating.holders[number] is None else str(seating.holders[number])
    else:  # in a record from a server, a seat that was given up has an AI's name
        given_up = taken_at and seat.stand_in and replay.last_own_move.get(number, -1) < taken_at
        person = None if given_up else folded(seat.name) or seat.name
    return Finisher(
        seat.name,
        person,
        None if person else seat.level,
        score,
        replay.game.money(score),
        _seasons_won(replay.seasons, number),
        replay.fair and not taken_at and number not in replay.helped,
    )


def _seasons_won(seasons: Sequence[tuple[int, ...]], seat: int) -> int:
    return sum(worths[seat] == max(worths) for worths in seasons)


def _digest(*parts: object) -> str:
    return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()[:24]
