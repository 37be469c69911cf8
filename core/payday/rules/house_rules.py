"""The published rules that can be replaced, and what each house rule puts in their place."""

from operator import attrgetter
from typing import Any

from msgspec.structs import replace

from paytable.core.payday.rules import moving, seasons, turn, twists
from paytable.core.payday.rules.edition import Edition
from paytable.core.payday.rules.options import StoredOptions
from paytable.core.payday.rules.specials import playable
from paytable.core.payday.rules.state import Rulebook, State

PUBLISHED = Rulebook(
    begin_season=turn.ask_roll,
    begin_turn=turn.ask_roll,
    throw=moving.ONE_DIE,
    next_seat=turn.next_not_waiting,
    end_month=turn.next_month,
    season_opener=turn.seat_after,
    deal_worth=None,
)


def _same_seat_until_pay_day(game: State) -> int | None:
    return turn.next_not_waiting(game) if game.lander.waiting else game.turn


def _each_seat_in_turn(game: State) -> int:
    """Whoever opens a season meets an empty jackpot, so that goes round the table."""
    return (game.season - 1) % len(game.households)


HOUSE_RULES: dict[str, dict[str, Any]] = {
    "two_dice": {"throw": moving.TWO_DICE},
    "month_turns": {"next_seat": _same_seat_until_pay_day, "season_opener": _each_seat_in_turn},
    "buy_back": {"deal_worth": attrgetter("cost")},
    "season": {"end_month": seasons.end_month},
    "twists": {"begin_season": twists.begin_season, "begin_turn": twists.begin_turn},
}
"""By the option that turns each on."""


def rulebook(edition: Edition, options: StoredOptions) -> Rulebook:
    rules = PUBLISHED
    for option, replaced in HOUSE_RULES.items():
        if getattr(options, option):
            rules = replace(rules, **replaced)
    if decks := options.decks:
        rules = replace(
            rules,
            twists=playable(decks.twists, edition, buy_back=options.buy_back),
            perks=playable(decks.perks, edition, buy_back=options.buy_back),
        )
    return rules
