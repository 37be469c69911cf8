"""The log. It keeps no text: any part of it is told afresh from the game's history."""

from msgspec import Struct

from paytable.core.records.setup import NameChange, Setup
from paytable.session.narrator import Narrator
from paytable.session.words.names import Names
from paytable.session.words.text import Line, line, marked, notice, quiet, quote, say

OPENING = -1
"""Stands for a move, before the first one."""

_UNDONE = quote(notice("↑ Undo was used here: play went back to this choice."))


def change_of_hands(change: NameChange, name: Names) -> Line:
    role = f"name-{name.color(change.seat)}"
    return say("{} takes over {}'s seat.", marked(role, change.new), marked(role, change.old))


class Remark(Struct, frozen=True):
    """A line in the log that no move made, such as chat."""

    at: int
    """How many moves had been made."""
    text: Line


class Story(Struct, frozen=True):
    """All that has been told so far. Two stories are equal if they read the same."""

    moves: int
    events: int
    """How many events of the next move have been told."""
    narrator: Narrator
    setup: Setup
    """For the names, and the uses of undo."""
    remarks: dict[int, tuple[Line, ...]]
    """By how many moves had been made. Replaced when there is a new one, never changed."""

    def sentences(self, move: int) -> list[Line]:
        """What one move adds, counting from 0, with whatever was said after it."""
        if move == OPENING:
            told = [line(quiet("The game begins. "), self.narrator.name.at(0)(0), quiet(" goes first."))]
        elif move == self.moves and not self.events:
            return []
        else:
            beats = self.narrator.beats(move)[: self.events if move == self.moves else None]
            told = [beat.text for beat in beats if beat and beat.logged]
        if move == self.moves:
            return told
        changes = (each for each in self.setup.name_changes() if each.at == move + 1)
        told += [line(notice("→ "), change_of_hands(change, self.narrator.name)) for change in changes]
        return [*told, *([_UNDONE] if move + 1 in self.setup.undos else []), *self.remarks.get(move + 1, ())]
