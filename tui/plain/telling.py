"""What has happened; and a summary, when that is too much to hear at once."""

from paytable.session.narrator import Narrator
from paytable.session.words.text import line, say
from paytable.tui.plain.figures import changes
from paytable.tui.plain.passages import passages
from paytable.tui.plain.speech import Said, spoken
from paytable.tui.plain.talk import rows

_MOVES_WEIGHED = 400  # for a summary; far more than could be heard


def in_full(narrator: Narrator, start: int, end: int) -> list[Said]:
    return [each.text for each in passages(narrator, start, end)]


def in_brief(narrator: Narrator, start: int, end: int, room: int, *, remarks: bool = False) -> tuple[list[Said], bool]:
    """In at most `room` rows, if a summary fits that; and whether anything was left out."""
    recent = max(start, end - _MOVES_WEIGHED)
    for with_remarks in dict.fromkeys((remarks, False)):  # they are the first thing to be left out
        told = passages(narrator, recent, end, remarks=with_remarks)
        if recent == start and rows(each.text for each in told) <= room:
            return [each.text for each in told], False
    history = narrator.history
    moved = changes(narrator, history.game_at(start).scores(), history.game_at(end).scores())
    summary = spoken(line("Some play is left out; type last to hear it.", say(" In all: {}.", moved) if moved else ""))
    room -= rows([summary])
    # The latest leads into the question, and the first is what came of the player's own choice.
    latest_first = list(reversed(range(len(told))))
    landmarks = [n for n in latest_first if told[n].landmark][:3]
    kept = set()
    for n in dict.fromkeys([*latest_first[:1], *landmarks, *latest_first[-1:] * (recent == start), *latest_first]):
        if (room := room - rows([told[n].text])) < 0:
            break
        kept.add(n)
    gap = next((n for n in range(len(told)) if n not in kept), 0) if recent == start else 0
    lines = [told[n].text for n in sorted(kept)]
    return [*lines[:gap], summary, *lines[gap:]], True
