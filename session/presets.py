"""The ways to play that the set-up form offers by name. Each only fills in the form."""

from collections.abc import Mapping
from typing import Any

from msgspec import Struct

from paytable.core.editions import STANDARD

SEASON_MONTHS = 3


class Preset(Struct, frozen=True):
    title: str
    about: str
    """One line of at most 78 cells."""
    options: Mapping[str, Any] = {}
    """Those that differ from the game's defaults."""
    edition: str = STANDARD
    """A built-in one."""


BY_THE_BOX = Preset("By the box", "The published game: one die, mail, deals and loans. Good for a first game.")
YEAR_1975 = Preset(
    "1975", "The first printing's calendar: savings, insurance, poker and an election.", edition="classic"
)
CAMPAIGN = Preset(
    "Campaign",
    "A year of real choices: two dice, and three-month seasons of twists and perks.",
    {"months": 12, "two_dice": True, "season": SEASON_MONTHS, "twists": True},
)

PRESETS: dict[str, tuple[Preset, ...]] = {"payday": (BY_THE_BOX, YEAR_1975, CAMPAIGN)}
"""By game, its default first."""

OWN_RULES = "Your own mix of rules. Picking one of the above starts afresh."
