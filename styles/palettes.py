"""The themes. Widgets name a role, such as "gain" or "deal", and never a color."""

from msgspec import Struct


class Palette(Struct, frozen=True, eq=False):
    title: str
    dark: bool
    colors: dict[str, str]
    paints: dict[str, str]
    """For pictures, by the letter that stands for each in a drawing."""


def _numbered(role: str, colors: str) -> dict[str, str]:
    return {f"{role}{number}": color for number, color in enumerate(colors.split())}


def _floors(colors: str) -> dict[str, str]:
    """The deeper strip along the foot of each kind of tile."""
    tones = ("start", "mail", "deal", "buyer", "prize", "fee", "gold")
    return {f"{tone}-floor": color for tone, color in zip(tones, colors.split(), strict=True)}


# Tile tints sit near distinct points of the 256-color cube, which is what most SSH clients get.
_DARK = {
    "ground": "#14161a",
    "panel": "#22252b",
    "raised": "#383c44",
    "line": "#5c6068",
    "muted": "#a2a7b0",
    "text": "#eceae4",
    "accent": "#f6c453",
    "gain": "#7ee08f",
    "loss": "#ff8f87",
    "paper": "#f4eedd",
    "ink": "#1d1d20",
    "tile-text": "#fdfbf5",
    "mail": "#22557f",
    "deal": "#622e94",
    "buyer": "#176a55",
    "prize": "#85620f",
    "fee": "#8e2b2e",
    "gold": "#f6c453",
    "coin": "#f6c453",
    **_floors("#2a2d34 #182e62 #46206c #0e4d2e #5f450a #661d20 #d9a22e"),
    **_numbered("seat", "#ffa057 #6cc7ff #ff8fd0 #a6e86b #c9aaff #5ce6d0"),
    **_numbered("shape", "#ff8080 #ffc857 #70b4ff #d7a0ff #8fe388 #62dfe0"),
    **_numbered("space", "#3c282b #383222 #222d3c #322a3c #253527 #203538"),
    **_numbered("road", "#4a2f32 #443c28 #2a3746 #3d314c #2a4230 #24403f"),
    **_numbered("inlay", "#a85759 #a3833b #4c78ac #8d6ba9 #569155 #3f9093"),
}

_LIGHT = _DARK | {
    "ground": "#fbfaf6",
    "panel": "#e9e7e1",
    "raised": "#d3d1cb",
    "line": "#9c9a96",
    "muted": "#5a5956",
    "text": "#1d1d20",
    "accent": "#855400",
    "coin": "#b57f00",
    "gain": "#116329",
    "loss": "#b3261e",
    "paper": "#ecdcb0",
    "tile-text": "#1d1d20",
    "mail": "#b4d6f7",
    "deal": "#d8bcf7",
    "buyer": "#b0e2b8",
    "prize": "#f7e3a6",
    "fee": "#f7b8b4",
    **_floors("#bfbdb6 #93bfec #c3a0ec #8fcf9b #e9cb78 #ec9b96 #d9a22e"),
    **_numbered("seat", "#a84300 #0b5cad #a8177a #2f6b00 #6636c2 #00686b"),
    **_numbered("shape", "#c01c28 #8a5a00 #1a5fb4 #813d9c #1f7036 #006a70"),
    **_numbered("space", "#f6dfdd #f2e9d6 #dae5f5 #ebdff3 #dcedda #d5ecec"),
    **_numbered("road", "#edd3d1 #e6ddca #cfdaea #e1d3ec #cde4cb #c8e2e3"),
    **_numbered("inlay", "#d96a70 #bd9238 #6593cf #ab7cbf #5ea070 #489fa3"),
}

_HIGH_CONTRAST = _DARK | {
    "ground": "#000000",
    "panel": "#000000",
    "raised": "#303030",
    "line": "#d0d0d0",
    "muted": "#e4e4e4",
    "text": "#ffffff",
    "accent": "#ffff00",
    "gain": "#5fff5f",
    "loss": "#ffafaf",
    "paper": "#ffffff",
    "ink": "#000000",
    "tile-text": "#ffffff",
    "mail": "#0000af",
    "deal": "#5f0087",
    "buyer": "#005f00",
    "prize": "#5f5f00",
    "fee": "#870000",
    "gold": "#ffff00",
    "coin": "#ffff00",
    **_floors("#1c1c1c #00005f #3a005f #003a00 #3a3a00 #5f0000 #d7d700"),
    **_numbered("seat", "#ffaf5f #87d7ff #ffafff #afff5f #ffffff #5fffd7"),
    **_numbered("space", "#1c1c1c " * 6),
    **_numbered("road", "#303030 " * 6),
    **_numbered("inlay", "#d75f5f #af8700 #5f87d7 #af5fd7 #5f9f4f #009f9f"),
}

# Blue against orange, and steps of lightness, in place of green against red.
_COLOR_BLIND = _DARK | {
    "accent": "#f0e442",
    "gold": "#f0e442",
    "coin": "#f0e442",
    "gain": "#7cc8f8",
    "loss": "#f5a623",
    "mail": "#4a4d52",
    "deal": "#2f2f9e",
    "buyer": "#0072b2",
    "prize": "#6b6414",
    "fee": "#9e4300",
    **_floors("#2a2d34 #36383c #202070 #005080 #4d480e #703000 #cfc42a"),
    **_numbered("seat", "#e69f00 #56b4e9 #f0e442 #f2f2f2 #d98cb8 #21c79a"),
    **_numbered("shape", "#f07f2e #f0e442 #56b4e9 #d98cb8 #f2f2f2 #21c79a"),
    **_numbered("space", "#3b2c21 #363520 #212f3a #382a34 #333436 #1d3630"),
    **_numbered("road", "#46332a #424027 #293845 #46303f #3e3f42 #244038"),
    **_numbered("inlay", "#b2632b #aaa338 #4487b0 #a36c8d #a6a6a6 #209574"),
}

_PAINTS = {
    "k": "#1a1a1e",  # black
    "d": "#6a6e78",  # dark gray
    "s": "#b8bdc6",  # silver
    "w": "#fdfbf5",  # white
    "r": "#f2504b",  # red
    "o": "#ff962c",  # orange
    "y": "#ffdc55",  # yellow
    "g": "#6fd36a",  # green
    "e": "#2a8a2e",  # evergreen
    "b": "#3f8ff0",  # blue
    "c": "#a5e2ff",  # sky blue
    "n": "#b06a2c",  # brown
    "t": "#f0c590",  # tan
    "p": "#ff9fc6",  # pink
}

# Deeper, to stand out from pale tiles.
_PAINTS_ON_LIGHT = _PAINTS | {
    "d": "#50545c",
    "s": "#8b919c",
    "w": "#ffffff",
    "r": "#d62f2f",
    "o": "#e06c00",
    "y": "#e8a800",
    "g": "#3aa845",
    "e": "#1a6630",
    "b": "#1f66cc",
    "c": "#55b0e8",
    "n": "#85481c",
    "t": "#cf9655",
    "p": "#e8609c",
}

_COLOR_BLIND_PAINTS = _PAINTS | {"r": "#f0641e", "g": "#4fdcb0", "e": "#009e73"}

PALETTES = {
    "dark": Palette("Dark", True, _DARK, _PAINTS),
    "light": Palette("Light", False, _LIGHT, _PAINTS_ON_LIGHT),
    "high-contrast": Palette("High contrast", True, _HIGH_CONTRAST, _PAINTS),
    "color-blind": Palette("Color-blind safe", True, _COLOR_BLIND, _COLOR_BLIND_PAINTS),
}
