"""The games that Paytable knows."""

from collections.abc import Mapping
from typing import Any

from paytable.core.editions import STANDARD, load_edition
from paytable.core.engine.by_game import ByGame
from paytable.core.engine.game import MAX_SEATS, MIN_SEATS, Game
from paytable.core.engine.kind import GameKind
from paytable.core.errors import BadSetup, quoted, unknown
from paytable.core.text.schema import convert, plain
from paytable.core.text.words import listed


def _payday() -> GameKind:
    from paytable.core.payday import PAY_DAY

    return PAY_DAY


def _payout() -> GameKind:
    from paytable.core.payout import PAYOUT

    return PAYOUT


GAMES = ByGame[GameKind](payday=_payday, payout=_payout)
TITLES = {"payday": "Pay Day", "payout": "Payout!"}
"""For lists of games, which need no rules."""


def kind_of(game: str) -> GameKind:
    if not isinstance(game, str) or game not in GAMES:
        raise BadSetup(unknown("game", game, GAMES))
    return GAMES[game]


def check_seat_count(seats: object) -> None:
    if type(seats) is not int or not MIN_SEATS <= seats <= MAX_SEATS:
        given = seats if type(seats) is int else quoted(seats)
        raise BadSetup(f"a game needs {MIN_SEATS} to {MAX_SEATS} seats, not {given}")


def read_options(kind: GameKind, options: Mapping[str, Any]) -> Any:
    shape = kind.stored_options or kind.options
    for option in options:
        if option not in shape.__struct_fields__:
            known = listed(kind.options.__struct_fields__)
            raise BadSetup(f"{kind.title} has no option {quoted(option)}; it takes {known}")
    return kind.complete_options(convert(options, shape))


def options_to_store(kind: GameKind, options: Mapping[str, Any]) -> dict[str, Any]:
    """Checked and filled in, as plain data."""
    complete = plain(read_options(kind, options))
    return {name: value for name, value in complete.items() if value or name not in kind.stored_only_when_on}


def new_game(game: str, seats: int = 2, *, edition: str | Mapping[str, Any] = STANDARD, **options: Any) -> Game:
    """Start "payday" or "payout".

    Pay Day's options are `months`, `two_dice`, `month_turns`, `buy_back`, `season` and `twists`.
    Payout!'s are `knockout` and `shortcuts`.
    `edition` is a built-in name, never a path, or a mapping with the keys of an edition file.
    Raises BadSetup if any of this cannot be played.
    """
    kind = kind_of(game)
    check_seat_count(seats)
    return kind.start(load_edition(kind, edition), seats, read_options(kind, options))
