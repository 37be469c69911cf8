"""A QR code as text."""

import segno

_ROWS = 22  # of a page at 80x24
_MARGIN = 4  # what the standard asks for; the largest code that fits gets 3
_LEAST_MARGIN = 2  # that cameras still read against a dark screen
_BLOCKS = " ▄▀█"


def qr_code(text: str) -> str:
    """Two modules to a cell, with the dark ones drawn. Show it dark on light, whatever the theme."""
    code = segno.make_qr(text, error="L")
    return _drawn(code, max(1, min(_MARGIN, (2 * _ROWS - len(code.matrix)) // 2)))


def qr_code_within(text: str, columns: int, rows: int) -> str:
    """As `qr_code`, or empty if there is no room for one that would scan."""
    code = segno.make_qr(text, error="L")
    margin = min(_MARGIN, (min(columns, 2 * rows) - len(code.matrix)) // 2)
    return _drawn(code, margin) if margin >= _LEAST_MARGIN else ""


def _drawn(code: segno.QRCode, margin: int) -> str:
    rows = [list(row) for row in code.matrix_iter(border=margin)]
    rows.append([0] * len(rows[0]))  # there is always an odd number
    return "\n".join(
        "".join(_BLOCKS[2 * top + bottom] for top, bottom in zip(upper, lower, strict=True))
        for upper, lower in zip(rows[::2], rows[1::2], strict=True)
    )
