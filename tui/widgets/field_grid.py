"""Labelled fields, of which only some apply at a time."""

from collections.abc import Sequence
from itertools import pairwise

from textual.app import ComposeResult
from textual.widget import Widget

from paytable.tui.widgets.choice import Choice
from paytable.tui.widgets.text import Words


class FieldGrid(Widget):
    """A field is mounted when it first applies, and is hidden while it does not."""

    def __init__(self, fields: Sequence[Choice] = (), *, id: str) -> None:  # noqa: A002
        super().__init__(id=id)
        self._shown = list(fields)
        self._labels: dict[Choice, Words] = {}

    def compose(self) -> ComposeResult:
        for field in self._shown:
            yield from self._row(field)

    def show(self, fields: Sequence[Choice]) -> None:
        """The first field must be the same every time."""
        was, self._shown = self._shown, list(fields)
        if was == self._shown or not self._labels:
            return
        for field, label in self._labels.items():
            field.display = label.display = field in fields
        for above, field in pairwise(fields):
            if field not in self._labels:
                self.mount_all(self._row(field), after=above)

    def _row(self, field: Choice) -> tuple[Widget, Widget]:
        self._labels[field] = Words(field.field.title)
        return self._labels[field], field
