"""The vault panel: the coins in each vault, or the pawn that collects from it."""

from functools import lru_cache

from paytable.session.payout.board import Vault
from paytable.session.words.text import Line, line, marked, quiet, strong
from paytable.tui.drawing.rows import fit, spread, width_of
from paytable.tui.game.panel import Panel

_FIGURE = 4


def vault_panel(vaults: tuple[Vault, ...], _width: int, height: int) -> tuple[list[Line], list[Panel]]:
    each = max(1, min(3, (height - 1) // len(vaults)))

    def row(index: int, width: int) -> Line:
        vault = vaults[index // each]
        return _in_one_row(vault, width) if each == 1 else _in_a_box(vault, width)[index % each]

    return [], [Panel("Vaults", "", len(vaults) * each, row)]


@lru_cache(maxsize=128)
def _in_one_row(vault: Vault, width: int) -> Line:
    room = width - width_of(vault.name) - 1
    if vault.owner:
        return spread(vault.name, fit(quiet("pays ") + vault.owner, room, "right"), width)
    pile = _coins(vault.cents, room - _FIGURE) + fit(vault.total, _FIGURE, "right")
    return spread(vault.name, pile if vault.cents else quiet("empty"), width)


@lru_cache(maxsize=128)
def _in_a_box(vault: Vault, width: int) -> list[Line]:
    if vault.owner:
        contents = quiet("landing pays ") + vault.owner
    else:
        contents = _coins(vault.cents, width - 3) or quiet("empty: landing pays in")
    rows = (spread(strong(vault.name), vault.total if vault.cents else "", width - 3), contents)
    return [*(marked("panel", line(marked(f"shape-{vault.shape}", "▌"), " ", fit(row, width - 2))) for row in rows), ()]


def _coins(cents: int, room: int) -> Line:
    return marked("coin", "◉" * min(cents, room))
