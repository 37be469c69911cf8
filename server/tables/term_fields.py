"""A table's terms as the fields of a form, for setting it up and for changing them later."""

from msgspec import Struct
from msgspec.structs import replace

from paytable.core.text.words import count, duration
from paytable.saves.editions import AvailableEditions
from paytable.saves.settings import LastSetup
from paytable.server.tables import terms
from paytable.server.tables.clock import CLOCK_DAYS
from paytable.server.tables.room import Room
from paytable.session.fields import ON_OFF, Field
from paytable.session.presets import CAMPAIGN, PRESETS
from paytable.session.setting_up import with_preset

NAME_ADVICE = "What the lobby and notices call this table. It can stay empty."
SWITCHING = "None of this changes the rules of the game."

PLAY = Field(
    "Play",
    {False: "Live", True: "By post"},
    value=False,
    advice="Live: everyone is here at once. By post: each of you comes when it suits, plays one sitting, and leaves.",
)
PRIVATE = Field("Private", ON_OFF, value=False, advice="Only people with its code can join or watch a private table.")
HINTS = Field("Hints", ON_OFF, value=True, advice="Whether players may ask the coach.")
WATCHERS = Field("Watchers", {True: "Talk", False: "Silent"}, value=True, advice="Whether watchers may join the chat.")
TIMER = Field(
    "Timer",
    {seconds: duration(seconds) if seconds else "None" for seconds in (0, 30, 60, 120, 300, 3600)},
    value=0,
    advice="When it runs out, an AI decides until the player is back. It runs only while someone is waiting.",
)
CLOCK = Field(
    "Clock",
    {days: count(days, "day") if days else "None" for days in CLOCK_DAYS},
    value=0,
    advice="The time for one sitting. When it runs out, an AI plays that sitting. A holiday stops it.",
)


class Terms(Struct, frozen=True):
    """Those that can be changed later."""

    name: str
    by_post: bool
    timer: int
    clock_days: int
    watchers_talk: bool

    @classmethod
    def of(cls, room: Room) -> "Terms":
        hosting = room.hosting
        return cls(room.setup.title, hosting.by_post, hosting.timer, hosting.clock_days, hosting.watchers_talk)


async def change(room: Room, account: int, wanted: Terms) -> None:
    """Only what differs. Raises PaytableError; a bad name changes nothing."""
    now = Terms.of(room)
    if wanted.name != now.name:
        await terms.rename(room, account, wanted.name)
    if wanted.by_post != now.by_post:
        await terms.set_by_post(room, account, wanted.by_post)
    if wanted.timer != now.timer:
        await terms.set_timer(room, account, wanted.timer)
    if wanted.clock_days != now.clock_days:
        await terms.set_clock(room, account, wanted.clock_days)
    if wanted.watchers_talk != now.watchers_talk:
        await terms.set_watchers_talk(room, account, wanted.watchers_talk)


def rules_by_post(form: LastSetup, available: AvailableEditions) -> LastSetup:
    """The form with Pay Day as a campaign of whole months, whichever game it is on."""
    game = next(name for name, presets in PRESETS.items() if CAMPAIGN in presets)
    return replace(with_preset(replace(form, game=game), CAMPAIGN, available, whole_months=True), game=form.game)
