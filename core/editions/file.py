"""Reading people's own editions from TOML files."""

import json
from pathlib import Path
from typing import Any

from paytable.core.editions import load_edition
from paytable.core.editions.tidy import letters_of
from paytable.core.errors import BadFile, BadSetup, BadValue, unknown
from paytable.core.registry import GAMES
from paytable.core.text.files import read_text
from paytable.core.text.schema import plain

MAX_BYTES = 256 * 1024


def read_edition(path: Path) -> dict[str, Any]:
    """The checked edition as plain data. Raises BadFile, saying where in the file the fault is."""
    try:
        return parse_edition(read_text(path, MAX_BYTES), path.stem)
    except BadFile as error:
        raise BadFile(f"{path}: {error}") from None


def parse_edition(text: str, default_name: str) -> dict[str, Any]:
    from paytable.core.editions.toml_text import parse_toml  # slow to import, and most starts read no edition

    data = parse_toml(text)
    keys = {letters_of(key): value for key, value in data.items()}
    try:
        if "game" not in keys:
            raise BadSetup(f"it must say which game it is for: add game = {' or '.join(map(json.dumps, GAMES))}")
        game = letters_of(str(keys["game"]))
        if game not in GAMES:
            raise BadValue(("game",), unknown("game", keys["game"], GAMES))
        return plain(load_edition(GAMES[game], data if "name" in keys else {"name": default_name, **data}))
    except BadValue as error:
        raise BadFile(error.located) from None
    except BadSetup as error:
        raise BadFile(str(error)) from None
