"""A QR code as text."""

import segno

_MARGIN = 4  # what the standard asks for
_LEAST_MARGIN = 2
_BLOCKS = " ▄▀█"


def qr_code_within(text: str, columns: int, rows: int) -> str:
    """Empty if there is no room. Two modules to a cell, with the dark ones drawn: show it dark on light."""
    code = segno.make_qr(text, error="L")
    margin = min(_MARGIN, (min(columns, 2 * rows) - len(code.matrix)) // 2)
    if margin < _LEAST_MARGIN:
        return ""
    modules = [list(row) for row in code.matrix_iter(border=margin)]
    modules.append([0] * len(modules[0]))  # there is always an odd number
    return "\n".join(
        "".join(_BLOCKS[2 * top + bottom] for top, bottom in zip(upper, lower, strict=True))
        for upper, lower in zip(modules[::2], modules[1::2], strict=True)
    )
