"""The local games of a test's own data directory."""

from contextlib import contextmanager

from paytable.saves.library import Library
from paytable.saves.paths import games_path


@contextmanager
def opened():
    library = Library.at(games_path())
    try:
        yield library
    finally:
        library.database.close()


def save(*histories):
    with opened() as library:
        for history in histories:
            library.add(history)


def stored(game_id=1):
    with opened() as library:
        return library.load(game_id)
