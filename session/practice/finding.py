"""A person's decisions in one finished game, and the position at one of them."""

import zlib
from collections.abc import Iterator, Set

from msgspec.structs import replace

from paytable.core.ai.review import Piece
from paytable.core.records.history import History
from paytable.core.records.setup import HUMAN
from paytable.session.words.names import Names

_DECISIONS_A_PIECE = 8  # few enough that a piece never holds up a worker


def mark_of(history: History) -> int:
    return zlib.crc32(" ".join([step.move for step in history.steps]).encode())


def own_pieces(history: History, names: Set[str] | None, start: int) -> Iterator[tuple[Piece, list[int]]]:
    """From this move on, each with the indexes of the moves that the person chose, and no AI or order for them."""
    steps, name_at = history.steps, history.setup.name_at
    own = [
        at
        for at, step in enumerate(steps[start:], start)
        if step.made_by == HUMAN and step.seat is not None and (names is None or name_at(step.seat, at) in names)
    ]
    for first in range(0, len(own), _DECISIONS_A_PIECE):
        wanted = own[first : first + _DECISIONS_A_PIECE]
        moves = [step.move for step in steps[wanted[0] : wanted[-1] + 1]]
        yield (history.game_at(wanted[0]), wanted[0], moves), wanted


def is_decision(history: History, at: int) -> bool:
    return at < len(history.steps) and history.steps[at].made_by == HUMAN and len(history.game_at(at).choices) > 1


def cut_off(history: History, at: int) -> None:
    """Make it the game as it was then, so that no log, chart or statement tells what came next."""
    setup, seats = history.setup, tuple(Names(history).at(at).seats)
    former = tuple(each for each in setup.former_names if each.until <= at)
    history.rewind(at)
    history.setup = replace(setup, seats=seats, former_names=former, undos=tuple(n for n in setup.undos if n < at))
