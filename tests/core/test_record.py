"""Records from outside."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from paytable.core.errors import BadFile
from paytable.core.records import record
from paytable.core.records.record import MAX_BYTES, format_record, parse_record, read_record
from paytable.core.text import json_text
from paytable.core.text.files import decode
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
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-be"])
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
        (TEXT.replace('"game"', "game"), "line 3, column 3: .* a key in double quotes"),
        (TEXT.encode("latin-1"), "line 10 is not UTF-8"),
        ("[]", "not a game record"),
        ("[" * 100_000, "nested deeper than the limit of 16"),
        (TEXT.replace("\n", "\r").encode("latin-1"), "line 10 is not UTF-8"),
        ("{\n上\n\ud800x".encode("utf-16", "surrogatepass"), "line 3 is not UTF-16"),
        (changed(format=1.5), "format: expected a whole number"),
        (changed(seed=1e22), "seed: expected a whole number"),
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


def test_whole_numbers_may_be_written_with_a_point():
    pointed = parse_record(changed(format=1.0, rules=1.0, seed=7.0, options={"months": 2.0}, undos=[0.0], own=1.0))
    assert format_record(pointed) == format_record(parse_record(changed(seed=7, undos=[0], own=1.0)))
    assert '"own": 1.0' in format_record(pointed)


@pytest.mark.parametrize(("keys", "rules"), [({}, 1), ({"rules": 1}, 1), ({"rules": 2}, 2)])
def test_a_record_keeps_its_rules_version(monkeypatch, keys, rules):
    monkeypatch.setattr(record, "RULES_VERSION", 2)
    assert json.loads(format_record(parse_record(changed(**keys))))["rules"] == rules


def test_a_file_past_the_limit_is_refused(tmp_path):
    with (tmp_path / "r.json").open("wb") as file:
        file.truncate(MAX_BYTES + 1)
    with pytest.raises(BadFile, match="larger than the limit of 64 MiB"):
        read_record(tmp_path / "r.json")


def padded(item, count):
    return changed(own=[]).replace("[]", f"[{','.join([item] * count)}]")


@pytest.mark.parametrize("item", ["0", "1e15", '"語語語"', '{"a":1}'])
def test_no_record_of_16_mib_grows_past_the_limit_when_exported(item):
    def growth(size):
        return size(padded(item, 2000)) - size(padded(item, 1000))

    read = growth(lambda text: min(len(text.encode()), len(text.encode("utf-16"))))
    written = growth(lambda text: len(format_record(parse_record(text)).encode()))
    assert 16 * 2**20 * written / read < MAX_BYTES - 2**20


@pytest.mark.parametrize(
    ("module", "limit", "most"), [(record, "MAX_BYTES", 10_000), (json_text, "MAX_CONTAINERS", 300)]
)
def test_at_a_limit_whatever_is_taken_is_exported_and_taken_again(monkeypatch, tmp_path, module, limit, most):
    monkeypatch.setattr(module, limit, most)
    file, outcomes = tmp_path / "r.json", set()
    for count in range(0, 400, 20):
        file.write_text(padded("[1e15]", count))
        try:
            history = read_record(file)
        except BadFile:
            outcomes.add("refused")
        else:
            file.write_bytes(format_record(history).encode())
            assert read_record(file).setup == history.setup
            outcomes.add("taken")
    assert outcomes == {"taken", "refused"}


def test_a_game_too_long_to_be_read_back_is_not_written(monkeypatch):
    history = parse_record(TEXT)
    monkeypatch.setattr(record, "MAX_MOVES", 3)
    with pytest.raises(BadFile, match="limit of 3 moves"):
        format_record(history)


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
    place = whole = json.loads(text)
    while True:
        key = data.draw(st.sampled_from(list(place) if isinstance(place, dict) else range(len(place))))
        if not (isinstance(place[key], dict | list) and place[key] and data.draw(st.integers(0, 4))):
            break
        place = place[key]
    place[key] = data.draw(JSON)
    opens_or_is_refused(json.dumps(whole).encode())


@settings(max_examples=300)
@given(st.sampled_from(WHOLE), st.floats(0, 1), st.integers(0, 40), st.binary(max_size=6))
def test_any_damage_to_the_bytes_opens_or_is_refused(text, where, lost, added):
    data, at = text.encode(), int(where * len(text))
    opens_or_is_refused(data[:at] + added + data[at + lost :])
