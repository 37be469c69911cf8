"""Stylesheets and color palettes. Private to Paytable."""

from pathlib import Path, PurePath

_HERE = Path(__file__).parent

ROLES = _HERE / "roles.tcss"
STYLESHEETS: list[str | PurePath] = [
    _HERE / f"{name}.tcss" for name in ("old", "base", "game", "forms", "lists", "reports")
]
