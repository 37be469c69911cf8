"""The vault panel: the coins piled in each vault, or the pawn that collects from it."""

from functools import lru_cache
from typing import NamedTuple

from paytable.session.payout.board import Vault, vault_spot
from paytable.session.words.text import Line, Part, joined, line, marked, plain, quiet, strong
from paytable.tui.drawing.layout import beside, to_height
from paytable.tui.drawing.rows import at_most, fit, spread, width_of
from paytable.tui.drawing.spots import spot
from paytable.tui.game.panel import Panel
from paytable.tui.payout.figures import large_pawn, large_shape

_FIGURE = 4
_ABREAST = 2
_BOX_ROWS = (3, 13)  # the least and the most
_NAMED_ON_TOP = 16  # cells
_FULL_PILE = 3  # coins along the bottom, and so six in all: the most that a die pays in


class _Coin(NamedTuple):
    rows: tuple[Line, ...]
    gap: int


_SMALL_COIN = _Coin((marked("coin", "◉"),), 1)
_LARGE_COINS = (
    _Coin((marked("coin", "▟██▙"), marked("coin", "▜██▛")), 1),
    _Coin((marked("coin", "▆▆▆"),), 1),
)


def vault_panel(vaults: tuple[Vault, ...], width: int, height: int) -> tuple[list[Line], list[Panel]]:
    each = min((height - 1) * _ABREAST // len(vaults), _BOX_ROWS[1])
    if each < _BOX_ROWS[0]:
        rows = [_in_one_row(vault, width) for vault in vaults]
    else:
        pairs = (vaults[n : n + _ABREAST] for n in range(0, len(vaults), _ABREAST))
        rows = [row for pair in pairs for row in _side_by_side(pair, width, each)]
    return [], [Panel("Vaults", "", len(rows), lambda index, _: rows[index])]


@lru_cache(maxsize=128)
def _in_one_row(vault: Vault, width: int) -> Line:
    room = width - width_of(vault.name) - 1
    if vault.owner:
        contents = at_most(quiet("pays ") + vault.owner, room)
    elif vault.cents:
        total = fit(vault.total, max(_FIGURE, width_of(vault.total)), "right")
        contents = marked("coin", "◉" * min(vault.cents, room - width_of(total))) + total
    else:
        contents = quiet("empty")
    return spread(vault.name, spot(vault_spot(vault.shape), contents), width)


@lru_cache(maxsize=64)
def _side_by_side(vaults: tuple[Vault, ...], width: int, height: int) -> list[Line]:
    gap = 1 if width % 2 else 2
    boxes = [_box(vault, (width - gap) // _ABREAST, height) for vault in vaults]
    return [joined(row, " " * gap) for row in zip(*boxes, strict=True)]


@lru_cache(maxsize=128)
def _box(vault: Vault, width: int, height: int) -> list[Line]:
    tone, total = f"inlay-{vault.shape}", vault.total if vault.cents else ()

    def edge(corners: str, left: Part, right: Part) -> Line:
        left, right = (line(" ", part, " ") if part and width_of(part) <= width - 4 else part for part in (left, right))
        left = at_most(left, width - 2 - width_of(right))
        between = "─" * (width - 2 - width_of(left) - width_of(right))
        return line(marked(tone, corners[0]), left, marked(tone, between), right, marked(tone, corners[1]))

    if width >= _NAMED_ON_TOP:
        top, bottom = edge("╭╮", strong(vault.name), ""), edge("╰╯", "", total)
    else:
        top, bottom = edge("╭╮", vault.name[:1], total), edge("╰╯", plain(vault.name)[2:], "")
    inside = [fit(row, width - 2, "center") for row in _inside(vault, width - 2, height - 2)]
    inside[-1] = spot(vault_spot(vault.shape), inside[-1])
    wall = marked(tone, "│")
    return [top, *(line(wall, marked(f"space-{vault.shape}", row), wall) for row in inside), bottom]


def _inside(vault: Vault, width: int, height: int) -> list[Line]:
    """What it holds lies on its floor, under its shape where there is room."""
    above = 0 if vault.ascii_only or height < 10 else 5 if height > 10 else 4
    shape = large_shape(plain(vault.name[:1]), above) if above else ()
    room = height - above
    if vault.owner:
        rows = _owner(vault, width, room)
    else:
        rows = _pile(vault, width, room) if vault.cents else to_height([quiet("empty")], room, middle=True)
    return [*(marked(f"shape-{vault.shape}", row) for row in shape), *[()] * (room - len(rows)), *rows]


def _owner(vault: Vault, width: int, height: int) -> list[Line]:
    pawn, name = vault.owner[:1], vault.owner[2:]
    if figure := not vault.ascii_only and large_pawn(pawn, width, height - 1):
        return [*figure, quiet("pays ") + name]
    if figure := not vault.ascii_only and large_pawn(pawn, 3, height):
        return beside(figure, [(), quiet("pays"), at_most(name, width - 4)])
    if height > 1:
        return [quiet("pays"), vault.owner]
    return [quiet("pays ") + (vault.owner if width_of(vault.owner) + 5 <= width else pawn)]


def _pile(vault: Vault, width: int, height: int) -> list[Line]:
    """A pyramid of the largest coins that all fit, or of as many small ones as do."""
    for coin in (*(() if vault.ascii_only else _LARGE_COINS), _SMALL_COIN):
        most = (width + coin.gap) // (width_of(coin.rows[0]) + coin.gap)
        layers = _layers(vault.cents, most, height // len(coin.rows))
        if sum(layers) == vault.cents and height >= (_FULL_PILE - 1) * len(coin.rows):
            break
    if height == 1:
        return [marked("coin", "◉" * min(vault.cents, width))]
    return [joined([row] * count, " " * coin.gap) for count in reversed(layers) for row in coin.rows]


def _layers(coins: int, widest: int, tallest: int) -> list[int]:
    """How many coins lie in each layer of the narrowest pile that holds them, from the bottom."""
    layers: list[int] = []
    for base in range(1, widest + 1):
        layers = []
        for count in range(base, max(0, base - tallest), -1):
            if left := coins - sum(layers):
                layers.append(min(count, left))
        if sum(layers) == coins:
            break
    return layers
