"""Stylesheets and color palettes. Private to Paytable."""

from pathlib import Path, PurePath

_HERE = Path(__file__).parent

ROLES = _HERE / "roles.tcss"
PICTURES = _HERE / "pictures"


def sheets(*names: str) -> list[str | PurePath]:
    return [_HERE / f"{name}.tcss" for name in names]


STYLESHEETS = sheets("base", "home", "game", "forms", "lists", "reports", "catching_up", "server", "account", "phone")
