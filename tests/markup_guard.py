"""A pytest plugin, which fails any test in which a player's name is parsed as markup.

Stock widgets parse a plain string, and an ordinary name survives that. So every screen that a test opens in this
process is checked, whether or not the test gives anyone an awkward name.
"""

import re

import pytest
from rich.text import Text
from textual.content import Content

_NAMES = re.compile(r"\b(Fox|Owl|Hare|Mole)\b")  # the players in tests


@pytest.fixture(autouse=True)
def names_parsed_as_markup(monkeypatch):
    parsed = []

    def watched(parse):
        def from_markup(text, **options):
            if isinstance(text, str) and _NAMES.search(text):
                parsed.append(text)
            return parse(text, **options)

        return staticmethod(from_markup)

    for kind in (Content, Text):
        monkeypatch.setattr(kind, "from_markup", watched(kind.from_markup))
    yield parsed
    assert not parsed, "a name reached a stock widget as a string, and not through app.styled"
