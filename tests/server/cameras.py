"""Reading a QR code off a terminal, as a phone would."""

import re

import pyte
import zxingcpp


def scan(output, size=(80, 24), *, dark=True):
    """The terminal is `dark` where it has no colors. Only dark on light counts."""

    def shade(color, default):
        named = {"default": default, "black": 0, "white": 200, "brightwhite": 255}
        return named.get(color, int(color[2:4], 16) if re.fullmatch("[0-9a-f]{6}", color) else 128)

    columns, rows = size
    screen, pixels = pyte.Screen(columns, rows), bytearray()
    pyte.ByteStream(screen).feed(output)  # the clients' own emulator leaves out the colors
    for y in range(rows):
        for drawn in ("▀█", "▄█"):
            row = b""
            for cell in (screen.buffer[y][x] for x in range(columns)):
                inked = (cell.data in drawn) != cell.reverse
                row += bytes([shade(cell.fg, 255 * dark) if inked else shade(cell.bg, 255 * (not dark))]) * 4
            pixels += row * 4
    found = zxingcpp.read_barcode(memoryview(pixels).cast("B", (8 * rows, 4 * columns)), try_invert=False)
    return found and found.text
