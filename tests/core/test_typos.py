"""A file that does not parse gets its line, a mark at the column, and plain words."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from paytable.core.editions.file import parse_edition
from paytable.core.errors import BadFile
from paytable.core.records.record import parse_record
from tests.core.test_editions import PAYOUT
from tests.core.test_record import TEXT


def refusal(parse, *args):
    with pytest.raises(BadFile) as refused:
        parse(*args)
    return str(refused.value)


def check(message, marked, words):
    """`marked` is the file, with >>> where the message should point."""
    above = marked[: marked.index(">>>")].split("\n")
    line = marked.split("\n")[len(above) - 1].strip(" ").replace("\xa0", "<U+00A0>").replace("\u200b", "<U+200B>")
    assert message.startswith(f"line {len(above)}, column {len(above[-1]) + 1}: {line} : ")
    assert words in message


@pytest.mark.parametrize(
    ("marked", "words"),
    [
        ("salary = 3>>>,500", "plain digits"),
        ("salary = 3 >>>500", "plain digits"),
        ("salary = >>>$3500", "plain digits"),
        ("salary = 3500>>>€", "plain digits"),
        ("interest_percent = 10>>>% # a month", "plain digits"),
        ('mail = [{ amount = 1>>>,500, id = "a" }]', "plain digits"),
        ("mail = [{ amount = >>>$15 }]", "plain digits"),
        ("name = >>>Our board", "text in double quotes"),
        ("name = >>>", "expected a value"),
        ("name = >>>“Ours”", "straight quotes"),
        ('name = "Ours>>>', "closing straight quote"),
        ('name = "Ours">>>,', "no comma after it"),
        ("salary>>>\xa0= 3500", "no-break space"),
        ("salary = 3500>>>\u200b", "zero width space"),
        ("salary>>>: 3500", "expected ="),
        ("starting >>>cash = 3500", "one word"),
        (">>>// ours", "a comment starts with #"),
        ("salary = 1\nsalary = 2>>>", "given twice"),
        ('mail = [\n  { id = "a" }\n  >>>{ id = "b" },\n]', "a comma before this"),
        ('mail = [{ amount = 5 >>>id = "a" }]', "a comma before this"),
        ("starting_vaults = [3, 0 >>>3]", "a comma before this"),
        ('mail = [\n  { id = "a" },>>>', "lacks a closing ]"),
        (">>>```toml\nsalary = 1\n```", "Markdown fence"),
    ],
)
def test_a_typo_in_an_edition(marked, words):
    marked = f'game = "payday"\n{marked}\n'
    check(refusal(parse_edition, marked.replace(">>>", ""), "x"), marked, words)


@pytest.mark.parametrize(
    ("marked", "words"),
    [
        ('{"moves": ["roll">>>,]}', "delete this comma"),
        ('{\n "format": 1>>>,\n}', "delete this comma"),
        ('{\n "format": 1\n >>>"game": "payday"\n}', "a comma before this"),
        ('{"game": >>>payday}', "text in double quotes"),
        ("{>>>'game': 1}", "a key in double quotes"),
        ('{"game" >>>= 1}', "a colon"),
        ('{"game":>>>\xa01}', "no-break space"),
        ("{>>>“game”: 1}", "straight quotes"),
        ('{"game": "payday,>>>\n "format": 1}', "closing double quote"),
        ('{"title": "a>>>\\ b"}', "backslash"),
        ('{"format": 1, >>>// ours\n}', "delete this comment"),
        (">>>// Friday's game\n{}", "delete this comment"),
        (">>>```json\n{}\n```", "Markdown fence"),
        ("{}\n>>>```", "Markdown fence"),
        (">>>Here is the game: {}", "starts with"),
        ("{}>>>}", "nothing more"),
    ],
)
def test_a_typo_in_a_record(marked, words):
    check(refusal(parse_record, marked.replace(">>>", "")), marked, words)


def test_a_record_that_stops_anywhere_is_said_to_be_cut_off():
    for length in range(1, len(TEXT)):
        assert "cut off" in refusal(parse_record, TEXT[:length])


def test_only_the_near_part_of_a_long_line_is_shown():
    moves = '"roll", ' * 5000
    message = refusal(parse_record, f'{{"moves": [{moves}"buy" {moves}"buy"]}}')
    assert '"buy" >>>"roll"' in message
    assert len(message) < 200


@given(st.integers(0, len(PAYOUT)), st.integers(0, 9), st.text("\"'[]{}=,.\\#\n\t\x1b\xa0 1a", max_size=4))
def test_any_slip_in_an_edition_opens_or_gets_one_short_line(at, lost, added):
    try:
        message = parse_edition(PAYOUT[:at] + added + PAYOUT[at + lost :], "x")["name"]
    except BadFile as error:
        message = str(error)
    assert message.isprintable()
    assert len(message) < 400
