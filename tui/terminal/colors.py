"""Rewrites true-color escape codes for a terminal with fewer colors, or none."""

import colorsys
from functools import lru_cache
from typing import Literal

from rich.color import Color, ColorSystem

Depth = Literal["true", "256", "16", "none"]
Rgb = tuple[int, int, int]

# ANSI's red, yellow, green, cyan, blue, magenta and red again, by where each ends on the color wheel.
_HUES = {18: 1, 70: 3, 166: 2, 195: 6, 255: 4, 340: 5, 360: 1}
_BLACK, _WHITE, _BRIGHT = 0, 7, 60
_LIGHT_GROUNDS = (2, 3, 6, _WHITE)


@lru_cache(maxsize=4096)
def downgrade(parameters: str, depth: Depth, *, dark: bool) -> str:
    """The parameters of one SGR sequence, for this depth. `dark` is whether the theme is."""
    codes, text, ground = _split(parameters)
    if depth == "256":
        codes += [f"{layer};5;{nearest_256(rgb)}" for layer, rgb in ((38, text), (48, ground)) if rgb]
    elif depth == "16":
        codes += _sixteen(text, ground, dark=dark)
    elif ground and _lightness(ground) > 0.55:
        codes.append("7")  # without color, what stood out from the page is shown in reverse
    return ";".join(codes)


def nearest_256(rgb: Rgb) -> int:
    if not _is_colorful(rgb):  # Rich would give the faint tints of a page or a panel a strong color
        mean = sum(rgb) // 3
        rgb = (mean, mean, mean)
    return Color.from_rgb(*rgb).downgrade(ColorSystem.EIGHT_BIT).number or 0


def _sixteen(text: Rgb | None, ground: Rgb | None, *, dark: bool) -> list[str]:
    """By hue rather than by distance, which would turn most tints black; and never one color on itself."""
    if ground is None:
        return [str(30 + _hue(text))] if text and _is_colorful(text) else []
    if _is_colorful(ground) and not (dark and min(ground) >= 170):  # a pastel may turn white only on a dark page
        back = _hue(ground)
        return [str(30 + (_BLACK if back in _LIGHT_GROUNDS else _WHITE + _BRIGHT)), str(40 + back)]
    if _lightness(ground) > 0.5:
        front = _hue(text) if text and _is_colorful(text) and _hue(text) not in (3, 6) else _BLACK
        return [str(30 + front), str(40 + _WHITE + _BRIGHT)]
    if text and _is_colorful(text):
        front = 6 if _hue(text) == 4 else _hue(text)  # blue on black is hard to read
    else:
        front = _WHITE + _BRIGHT if text is None or _lightness(text) > 0.8 else _WHITE
    return [str(30 + front), str(40 + _BLACK)]


def _split(parameters: str) -> tuple[list[str], Rgb | None, Rgb | None]:
    codes: list[str] = []
    colors: dict[str, Rgb] = {}
    rest = parameters.split(";")
    while rest:
        if rest[0] in ("38", "48") and rest[1:2] == ["2"]:
            colors[rest[0]] = (int(rest[2]), int(rest[3]), int(rest[4]))
            del rest[:5]
        else:
            codes.append(rest.pop(0))
    return codes, colors.get("38"), colors.get("48")


def _is_colorful(rgb: Rgb) -> bool:
    return max(rgb) - min(rgb) > 28


def _hue(rgb: Rgb) -> int:
    degrees = colorsys.rgb_to_hsv(*rgb)[0] * 360
    return next(color for end, color in _HUES.items() if degrees <= end)


def _lightness(rgb: Rgb) -> float:
    return (0.3 * rgb[0] + 0.59 * rgb[1] + 0.11 * rgb[2]) / 255
