"""A table with an entry for each game."""

from collections.abc import Callable, Iterator, Mapping
from typing import TypeVar

T = TypeVar("T")


class ByGame(Mapping[str, T]):
    """An entry is imported when it is first wanted, so that no screen waits for a game that it does not show."""

    def __init__(self, **loaders: Callable[[], T]) -> None:
        """Each imports its entry and returns it, where mypy and the import contracts can follow."""
        self._loaders = loaders
        self._loaded: dict[str, T] = {}

    def __getitem__(self, game: str) -> T:
        if game not in self._loaded:
            self._loaded[game] = self._loaders[game]()
        return self._loaded[game]

    def __contains__(self, game: object) -> bool:
        return game in self._loaders

    def __iter__(self) -> Iterator[str]:
        return iter(self._loaders)

    def __len__(self) -> int:
        return len(self._loaders)
