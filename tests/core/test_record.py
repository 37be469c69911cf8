"""Records from outside."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from paytable.core.errors import BadFile
from paytable.core.record import MAX_BYTES, format_record, parse_record, read_record
from paytable.core.textfile import decode
from tests.games import history_of, played_on

RECORD = {
    "format": 1,
    "game": "payday",
    "edition": "standard",
    "options": {"months": 2},
    "seats": [{"name": "Zoë", "player": "human"}, {"name": "Owl", "player": "normal"}],
    "moves": ["roll", "die 4", "card cello", "buy"],
}
TEXT = json.dumps(RECORD, indent=2, ensure_ascii=False)


def changed(**changes):
    return json.dumps(RECORD | changes)


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_a_record_opens_the_same_however_it_was_saved(tmp_path, encoding, newline):
    (tmp_path / "r.json").write_bytes(TEXT.replace("\n", newline).encode(encoding))
    history = read_record(tmp_path / "r.json")
    assert (history.setup.seats[0].name, history.game.scores()) == ("Zoë", [500, 3500])


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "the file is empty"),
        ("\ufeff \r\n", "the file is empty"),
        (TEXT[:-30], "cut off"),
        (TEXT.replace('"game"', "game"), "not valid JSON: .* line 3"),
        (TEXT.encode("latin-1"), "line 10 is not UTF-8"),
        ("[]", "not a game record"),
        ("[" * 100_000, "nested deeper than the limit of 16"),
        (" " * (MAX_BYTES + 1), "larger than the limit"),
        (changed(seed=10**200), "longer than the limit"),
        (changed(note=float("nan")), "NaN"),
        (changed(note="\ud800"), "not valid Unicode"),
        (changed(format=2, game={"all": "different"}), r"newer version of Paytable \(format 2"),
        (changed(rules=2), r"newer version of Paytable \(rules 2"),
        (changed(moves=["roll", "die 4", "buy"]), "move 3: 'buy' is not allowed here: chance must play card"),
        (changed(moves=["roll", "\x1b[2J"]), r"move 2: '\\x1b\[2J' is not a move"),
        (changed(moves=["roll", 4]), "moves, entry 2: expected text"),
        (changed(made_by=["human"]), "1 entries for 4 moves"),
        (changed(seats=[{"name": "Fox"}]), "2 to 6 seats"),
        (changed(title="\x1b]0;x\x07"), "control character"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_a_bad_record_gets_one_message_that_names_the_file_and_the_cause(tmp_path, content, cause):
    file = tmp_path / "r.json"
    file.write_bytes(content if isinstance(content, bytes) else content.encode())
    with pytest.raises(BadFile, match=cause) as refusal:
        read_record(file)
    assert str(refusal.value).startswith(str(file))
    assert str(refusal.value).isprintable()


def test_an_editions_name_is_never_a_path(tmp_path, monkeypatch):
    from paytable.core.editions import built_in_files

    standard = built_in_files("payday")["standard"]
    (tmp_path / "mine.toml").write_bytes(standard.read_bytes())
    monkeypatch.chdir(tmp_path)
    for name in (str(standard), "mine.toml", "mine", "../editions/payday-standard"):
        with pytest.raises(BadFile, match="unknown Pay Day edition"):
            parse_record(changed(edition=name))


def test_keys_of_another_programs_own_are_kept():
    assert json.loads(format_record(parse_record(changed(club={"table": 4}))))["club"] == {"table": 4}


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters(), max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=4), inner, max_size=3),
    max_leaves=5,
)
WHOLE = [format_record(played_on(history_of(game), lambda h: len(h.steps) > 40)) for game in ("payday", "payout")]


def opens_or_is_refused(data):
    try:
        history = parse_record(decode(data))
    except BadFile as refusal:
        message = str(refusal)
    else:
        message = ""
        assert parse_record(decode(format_record(history).encode())).game.position() == history.game.position()
    assert message.isprintable()
    assert len(message) < 600


@settings(max_examples=400)
@given(st.sampled_from(WHOLE), st.data())
def test_any_value_anywhere_opens_or_is_refused(text, data):
    place = record = json.loads(text)
    while True:
        key = data.draw(st.sampled_from(list(place) if isinstance(place, dict) else range(len(place))))
        if not (isinstance(place[key], dict | list) and place[key] and data.draw(st.integers(0, 4))):
            break
        place = place[key]
    place[key] = data.draw(JSON)
    opens_or_is_refused(json.dumps(record).encode())


@settings(max_examples=300)
@given(st.sampled_from(WHOLE), st.floats(0, 1), st.integers(0, 40), st.binary(max_size=6))
def test_any_damage_to_the_bytes_opens_or_is_refused(text, where, lost, added):
    data, at = text.encode(), int(where * len(text))
    opens_or_is_refused(data[:at] + added + data[at + lost :])
