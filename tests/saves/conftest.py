import pytest

from paytable.saves.library import Library
from paytable.saves.paths import games_path


@pytest.fixture
def library():
    library = Library.at(games_path())
    yield library
    library.database.close()
