"""The vault panel: the coins piled in each vault, or the pawn that collects from it."""

from collections.abc import Sequence
from functools import lru_cache

from paytable.session.payout.board import Vault, vault_spot
from paytable.session.words.text import Line, Part, joined, line, marked, plain, quiet, strong
from paytable.tui.drawing.layout import beside, to_height
from paytable.tui.drawing.pawns import large_pawn
from paytable.tui.drawing.rows import at_most, fit, spread, width_of
from paytable.tui.drawing.spots import spot
from paytable.tui.game.panel import Panel
from paytable.tui.payout.figures import COINS, in_blocks, large_shape

_FIGURE = 4
_ABREAST = 2
_FULL = 6  # cents: the most that a die pays in
_BOX_ROWS = (3, 13)  # the least and the most
_NAMED_ON_TOP = 16  # cells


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
    if vault.cents:
        pile = [marked("coin", row) for row in _pile(vault, width, height)]
        return [*[()] * (height - len(pile)), *pile]
    return to_height(_owner(vault, width, height) if vault.owner else _empty(vault, height), height, middle=True)


def _empty(vault: Vault, height: int) -> list[Line]:
    shape = () if vault.ascii_only or height < 5 else large_shape(plain(vault.name[:1]), min(height - 1, 5))
    return [*(marked(f"inlay-{vault.shape}", row) for row in shape), quiet("empty")]


def _owner(vault: Vault, width: int, height: int) -> list[Line]:
    pawn, name = vault.owner[:1], vault.owner[2:]
    if figure := not vault.ascii_only and large_pawn(pawn, width, height - 1):
        return [*figure, quiet("pays ") + name]
    if figure := not vault.ascii_only and large_pawn(pawn, 3, height):
        return beside(figure, [(), quiet("pays"), at_most(name, width - 4)])
    if height > 1:
        return [quiet("pays"), vault.owner]
    return [quiet("pays ") + (vault.owner if width_of(vault.owner) + 5 <= width else pawn)]


def _pile(vault: Vault, width: int, height: int) -> Sequence[str]:
    """A pyramid of the largest coins that all fit, or of as many small ones as do."""
    if height == 1:
        return ["◉" * min(vault.cents, width)]
    for coin in () if vault.ascii_only else COINS:
        room = (2 * width + 1) // (len(coin[0]) + 1), 2 * height // len(coin)
        wanted = max(vault.cents, _FULL)  # or one cent would look like more than five
        if sum(_layers(wanted, *room)) == wanted:
            dots = [row.center(2 * width) for row in _stacked(coin, _layers(vault.cents, *room))]
            return in_blocks([" " * 2 * width] * (len(dots) % 2) + dots)
    return _stacked(["◉"], _layers(vault.cents, (width + 1) // 2, height))


def _stacked(coin: Sequence[str], layers: list[int]) -> list[str]:
    """From the top down. Each coin rests on two, so the top layer may have room to spare."""
    pitch = len(coin[0]) + 1
    return [
        " ".join([row] * count).ljust(pitch * (layers[0] - level) - 1)
        for level, count in reversed(list(enumerate(layers)))
        for row in coin
    ]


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
