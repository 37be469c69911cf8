"""Pay Day's options."""

from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from paytable.core.errors import BadSetup
from paytable.core.payday.rules.specials import Decks, built_in_decks, check_decks

MAX_MONTHS = 240


class Options(Struct, frozen=True):
    """What people choose."""

    months: Annotated[
        int, Meta(ge=1, le=MAX_MONTHS, title="Months", description="A month is about nine turns for each seat.")
    ] = 2
    two_dice: Annotated[bool, Meta(title="Two dice", description="Throw two dice, and move by either one.")] = False
    month_turns: Annotated[
        bool, Meta(title="Month turns", description="Play your whole month before the turn passes.")
    ] = False
    buy_back: Annotated[bool, Meta(title="Buy back", description="An unsold deal counts at its cost.")] = False
    season: Annotated[
        int,
        Meta(ge=0, le=MAX_MONTHS, title="Season", description="Months until all bank their worth and start afresh."),
    ] = 0
    twists: Annotated[
        bool, Meta(title="Twists", description="Each season has a twist for all, and a perk for each seat.")
    ] = False


class StoredOptions(Options, frozen=True):
    """What a game keeps."""

    decks: Decks | None = None


def complete_options(options: StoredOptions) -> StoredOptions:
    """With the decks if there are twists, and without them if not. Raises BadSetup."""
    if not options.twists:
        return replace(options, decks=None)
    if not options.season:
        raise BadSetup("twists need seasons: set `season` to a number of months, such as 3")
    if options.decks is None:
        return replace(options, decks=built_in_decks())
    check_decks(options.decks)
    return options
