"""The vault panel: the coins in each vault, or the pawn that collects from it."""

from typing import TYPE_CHECKING

from paytable.tui.old.ink import Line, Part, fit, line, spread, under, width_of
from paytable.tui.old.widgets.panel import Panel

if TYPE_CHECKING:
    from paytable.tui.old.payout.view import PayoutView


class VaultPanel(Panel):
    view: "PayoutView"

    def heading(self) -> tuple[Part, Part]:
        return "Vaults", ""

    def row_count(self) -> int:
        return len(self.view.game.vaults) * self._rows_each()

    def rows(self, indexes: range, width: int) -> list[Line]:
        return [self._row(index, width) for index in indexes]

    def _row(self, index: int, width: int) -> Line:
        shape, part = divmod(index, self._rows_each())
        game, cast, name = self.view.game, self.view.cast, self.view.shapes.named(shape)
        owner, cents = game.owners[shape], game.vaults[shape]
        if self._rows_each() == 1:
            room = width - width_of(name) - 1
            if owner is not None:
                return spread(name, fit(line(("pays ", "muted"), cast.badge(owner)), room, "right"), width)
            return spread(
                name,
                self._coins(cents, room - 4) + fit(cast.sum(cents), 4, "right") if cents else ("empty", "muted"),
                width,
            )
        if part == 2:
            return []
        if part == 0:
            inside = spread(under("bold", name), cast.sum(cents) if cents else "", width - 3)
        elif owner is not None:
            inside = line(("landing pays ", "muted"), cast.badge(owner))
        else:
            inside = self._coins(cents, width - 3) if cents else line(("empty: landing pays in", "muted"))
        return under("on:panel", line(("▌", f"shape{shape}"), " ", fit(inside, width - 2)))

    def _rows_each(self) -> int:
        return max(1, min(3, (self.outer_size.height - 1) // len(self.view.game.vaults)))

    @staticmethod
    def _coins(cents: int, room: int) -> Line:
        return line(("◉" * max(0, min(cents, room)), "accent"))
