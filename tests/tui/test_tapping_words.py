"""What a phone says in place of a key."""

import re
from pathlib import Path

from paytable.session.words.text import line, notice, plain, quote
from paytable.tui.phone.tapping import tapped

ROOT = Path(__file__).parents[2]
NAMES_A_KEY = re.compile(r"\b[Pp]ress (\w|\{\w+\}|Enter|any key)[ ,]")


def test_no_sentence_of_a_game_or_a_table_tells_a_phone_to_press_a_key():
    folders = ("session", "server/tables", "server/screens")
    rows = [row for each in folders for path in (ROOT / each).rglob("*.py") for row in path.read_text().splitlines()]
    sentences = [row for row in rows if NAMES_A_KEY.search(row)]
    assert len(sentences) > 10
    filled = (each.replace("{keys}", "k, and then i,").replace("{key}", "k") for each in sentences)
    assert [each for each in filled if NAMES_A_KEY.search(plain(tapped(each)))] == []


def test_peoples_words_stay_as_they_were_written():
    said = line(notice("Press r to accept. "), quote("Press r to accept."))
    assert plain(tapped(said, "notice")) == "Tap Rematch to accept. Press r to accept."
