import pytest

from tests.cli.conftest import paytable  # noqa: F401 - the fixture that runs a command
from tests.stored import opened


@pytest.fixture
def library():
    with opened() as library:
        yield library
