"""The editions on offer: the built-in ones, and the files in the data directory's `editions` folder."""

from contextlib import suppress
from pathlib import Path
from typing import Any

from msgspec import Struct

from paytable.core.editions import YIELDING_NAMES, built_in_files, full_name
from paytable.core.editions.file import read_edition
from paytable.core.errors import BadFile
from paytable.core.registry import GAMES
from paytable.core.text.checks import strip_unsafe
from paytable.saves.paths import editions_dir


class AvailableEditions(Struct):
    editions: dict[str, dict[str, str | dict[str, Any]]]
    """By game and name: what to pass as a set-up's edition."""
    files: dict[tuple[str, str], Path] = {}
    faults: list[str] = []
    """A message for each file that cannot be played. They name paths."""

    def name_of(self, game: str, built_in: str) -> str:
        """The name that a built-in edition is offered under."""
        return next(name for name, edition in self.editions[game].items() if edition == built_in)


def available_editions() -> AvailableEditions:
    """An edition of one's own goes by its file's name."""
    found = AvailableEditions({game: {name: name for name in built_in_files(game)} for game in GAMES})
    paths: list[Path] = []
    with suppress(OSError):  # usually, there is no such folder
        paths = sorted(path for path in editions_dir().iterdir() if path.suffix.lower() == ".toml" and path.is_file())
    for path in paths:
        try:
            edition = read_edition(path)
        except BadFile as error:
            found.faults.append(strip_unsafe(str(error)))
            continue
        game = edition["game"]
        if path.stem in YIELDING_NAMES and found.editions[game].get(path.stem) == path.stem:
            _rename_built_in(found, game, path.stem)
        name = strip_unsafe(path.name if path.stem in found.editions[game] else path.stem)
        found.editions[game][name], found.files[game, name] = edition, path
    return found


def _rename_built_in(found: AvailableEditions, game: str, built_in: str) -> None:
    editions = found.editions[game].items()
    found.editions[game] = {full_name(game, name) if name == built_in else name: each for name, each in editions}
