import pytest

from tests.stored import opened


@pytest.fixture
def library():
    with opened() as library:
        yield library
