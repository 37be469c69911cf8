"""A QR code as text."""

import segno

_ROWS = 22  # of a page on the smallest screen
_MARGIN = 4  # what the standard asks for; the largest code that fits gets 3
_BLOCKS = " ▄▀█"


def qr_code(text: str) -> str:
    """Two modules to a cell, with the dark ones drawn. Show it dark on light, whatever the theme."""
    code = segno.make_qr(text, error="L")
    margin = max(1, min(_MARGIN, (2 * _ROWS - len(code.matrix)) // 2))
    rows = [list(row) for row in code.matrix_iter(border=margin)]
    rows.append([0] * len(rows[0]))  # there is always an odd number
    return "\n".join(
        "".join(_BLOCKS[2 * top + bottom] for top, bottom in zip(upper, lower, strict=True))
        for upper, lower in zip(rows[::2], rows[1::2], strict=True)
    )
