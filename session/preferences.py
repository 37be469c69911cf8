"""The settings that the full screen and the plain mode both offer."""

from paytable.saves.settings import Settings
from paytable.session.fields import ON_OFF, Field

_LESSONS = "A first game explains each thing as it comes up. Off and on again starts afresh."
_SLOW_READER = "You open your own mail and go through your own pay slip, one key at a time."


def shared_fields(now: Settings) -> dict[str, Field]:
    return {
        "tutor": Field("Tutor", ON_OFF, now.tutor, "Asks “are you sure?” before a costly mistake, and says why."),
        "lessons": Field("Lessons", ON_OFF, now.lessons, _LESSONS),
        "slow_reader": Field("Slow reader", ON_OFF, now.slow_reader, _SLOW_READER),
        "remarks": Field("AI remarks", ON_OFF, now.remarks, "AI players say a few words at a big moment."),
    }
