"""A table with an entry for each game."""

import pkgutil
from collections.abc import Iterator, Mapping
from typing import TypeVar

T = TypeVar("T")


class ByGame(Mapping[str, T]):
    """An entry is imported when it is first wanted, so that no screen waits for a game that it does not show."""

    def __init__(self, **places: str) -> None:
        """Each is `module:name`."""
        self._places = places
        self._loaded: dict[str, T] = {}

    def __getitem__(self, game: str) -> T:
        if game not in self._loaded:
            self._loaded[game] = pkgutil.resolve_name(self._places[game])
        return self._loaded[game]

    def __contains__(self, game: object) -> bool:
        return game in self._places

    def __iter__(self) -> Iterator[str]:
        return iter(self._places)

    def __len__(self) -> int:
        return len(self._places)
