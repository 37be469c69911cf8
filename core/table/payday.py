"""What a table has to know of Pay Day's house rules."""

from paytable.core.engine.game import Game
from paytable.core.payday.rules.game import PayDay
from paytable.core.payday.rules.state import PASS


def plays_whole_months(game: Game) -> bool:
    return isinstance(game, PayDay) and game.options.month_turns


def picks_a_number(game: Game) -> bool:
    return isinstance(game, PayDay) and game.stage == "ticket"


def looks_on(game: Game, seat: int) -> bool:
    """Whether it is another seat's month under `month_turns`, so that the table throws and answers for this one."""
    return plays_whole_months(game) and seat != game.turn


def onlookers_answer(game: Game) -> str:
    """Without a standing order: the lowest free lottery ticket, and no poker.

    Nothing else is ever asked. The other tokens are all on day 0, so the clocks going back move none of them.
    """
    return game.choices[0] if picks_a_number(game) else PASS


def progress_with_season(game: Game) -> str:
    if isinstance(game, PayDay) and game.options.season:
        return f"Season {game.season}, month {game.month} of {game.months}"
    return game.progress()
