"""Finishing early and adding months: what can be agreed, and the words for it."""

from msgspec import Struct

from paytable.core.engine.game import Game
from paytable.core.payday.rules.game import PayDay
from paytable.core.payday.rules.options import MAX_MONTHS
from paytable.core.text.words import count
from paytable.session.words.text import Line, notice

_MONTHS_TO_ADD = (1, 3, 6, 12)
_SEASONS_TO_ADD = (1, 2, 4)


class Length(Struct, frozen=True):
    key: str
    label: str
    months: int


def months_of(game: Game) -> int | None:
    """How long a game is to last; None if that cannot be changed."""
    return game.months if isinstance(game, PayDay) and not game.over else None


def agreement(game: Game, months: int) -> str:
    """The move. A month that has passed while people made up their minds stands for the present one."""
    return f"months {max(months, game.chapter)}"


def other_lengths(game: Game) -> list[Length]:
    """A game with seasons grows by whole seasons, once it has filled up its last."""
    assert isinstance(game, PayDay)
    now, season = game.months, game.options.season
    totals = [(now // season + more) * season for more in _SEASONS_TO_ADD] if season else []
    totals = totals or [now + more for more in _MONTHS_TO_ADD]
    longer = sorted({min(total, MAX_MONTHS) for total in totals} - {now})
    lengths = [Length(str(key), f"Add {count(total - now, 'month')}", total) for key, total in enumerate(longer, 1)]
    return [Length("f", "Finish after this month", game.month), *lengths] if game.month < now else lengths


def change_in_words(game: Game, months: int) -> str:
    """To follow "to", as in "Fox proposes to finish after this month"."""
    assert isinstance(game, PayDay)
    if months <= game.month:
        return "finish after this month"
    if months <= game.months:
        return f"finish after month {months}"
    return f"add {count(months - game.months, 'month')}, making {months}"


def outcome_in_words(game: Game, proposed: int) -> Line:
    """Once a proposal is no longer open."""
    if (months := months_of(game)) is None:
        return ()
    if months == max(proposed, game.chapter):
        return notice(f"The game now ends after month {months}.")
    return notice(f"The proposal was turned down. The game still ends after month {months}.")


def last_month_notice(game: Game) -> Line:
    months = months_of(game)
    if months != game.chapter or months == MAX_MONTHS:
        return ()
    return notice("This is the last month. To play on, press e and add months.")
