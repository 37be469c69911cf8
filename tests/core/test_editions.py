"""Edition files as people type them, and that every one which passes the check can be played."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from paytable.core import new_game
from paytable.core.ai.review import examine
from paytable.core.editions import built_in_files
from paytable.core.editions.file import MAX_BYTES, parse_edition, read_edition
from paytable.core.editions.template import format_edition
from paytable.core.errors import BadFile
from paytable.core.registry import GAMES
from tests.core.playing import edition, play_out, played
from tests.core.test_every_game import check_pay_day, check_payout

PAY_DAY = built_in_files("payday")["standard"].read_text()
PAYOUT = built_in_files("payout")["quick"].read_text()
BUILT_IN = [(game, name) for game in GAMES for name in built_in_files(game)]


def edited(old, new, text=PAY_DAY):
    assert old in text
    return text.replace(old, new, 1)


@pytest.mark.parametrize(("game", "name"), BUILT_IN)
def test_the_file_that_show_prints_is_the_same_edition(game, name):
    assert parse_edition(format_edition(GAMES[game], edition(game, name)), "x") == edition(game, name)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be"])
def test_a_file_saved_on_windows_is_the_same_edition(tmp_path, encoding):
    (tmp_path / "e.toml").write_bytes(PAY_DAY.replace("\n", "\r\n").encode(encoding))
    assert read_edition(tmp_path / "e.toml") == edition()


@pytest.mark.parametrize(
    ("old", "new"),
    [
        *(
            ("salary = 3500", f"salary = {amount}")
            for amount in ('"$3,500"', "3500.0", '"3500"', '"3 500"', '"$ 3,500.00"', '"3.500,00"', "3_500")
        ),
        *(("salary = 3500", f'salary = "{amount}"') for amount in ("3500$", "3 500 €", "+$3500", "＄３５００")),
        ('"yard-sale"', '"Yard Sale"'),
        ('"pay-day"', '"PAYDAY"'),
        ('game = "payday"', 'Game = "Pay Day"'),
        ("starting_cash", '"Starting cash"'),
        ("interest_percent = 10", 'interest_percent = "10%"'),
    ],
)
def test_what_people_type_means_the_same_as_the_clean_file(old, new):
    assert parse_edition(edited(old, new), "x") == edition()


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (edited("salary = 3500", 'salary = "3.500"'), r"toml: salary: '3.500' is ambiguous"),
        (edited("salary = 3500", "salary = 3.000"), r"toml: salary: '3.000' is ambiguous"),
        (edited("salary = 3500", 'salary = "3,50"'), r"toml: salary: '3,50' is not a whole number"),
        (edited("salary = 3500", "salary = 3500.5"), r"toml: salary: .* not a whole number"),
        (edited("salary = 3500", "salary = true"), r"toml: salary: expected a whole number"),
        *(
            (edited("salary = 3500", f'salary = "{amount}"'), r"toml: salary: .* not a whole number")
            for amount in ("3$50", "3€50", "$3$50", "3 $ 500", "3,5£00", "10³", "3500¹")
        ),
        (edited("interest_percent = 10", 'interest_percent = "1%5"'), r"toml: interest_percent: .* not a whole"),
        (edited("starting_cents = 20", 'starting_cents = "2c5"', PAYOUT), r"toml: starting_cents: .* not a whole"),
        (edited("3, 0]", '3, "x"]', PAYOUT), r"toml: starting_vaults, entry 6: 'x' is not a whole number"),
        (edited('"hexagon"]]', "4]]", PAYOUT), r"toml: center, entry 3, entry 2: expected text"),
        (edited("amount = 100, title", "amount = -1, title"), r"toml: mail, entry \d, amount: .* at least"),
        (edited("salary = 3500", "salery = 3500"), r"toml: unknown key 'salery'; did you mean 'salary'"),
        (edited("salary = 3500", ""), r"missing `salary`"),
        (edited("salary = 3500", "salary = 2000000000"), r"toml: salary: .* at most 1000000000"),
        (edited("salary = 3500", "salary = 900000000"), r"toml: loan_step: .* too small"),
        (edited("loan_step = 1000", "loan_step = 0"), r"toml: loan_step: .* at least 1"),
        (edited("loan_step = 1000", 'loan_step = "-$1,000"'), r"toml: loan_step: .* at least 1"),
        (edited('"radio"', '"raido"'), r"toml: days, entry 8, kind: unknown kind 'raido'; did you mean 'radio'"),
        (edited('"pay-day"', '"deal"'), r"toml: days, entry 31: .* 'pay-day'"),
        (edited('id = "parking"', 'id = "library"'), r"toml: mail, entry 2: the id 'library' is repeated"),
        (edited("amount = 100, title", "count = 499, amount = 100, title"), r"mail: .* at most 500 cards"),
        (edited("Root canal", r"Root\u001b[2Jcanal"), r"toml: mail, entry \d+: .* control character"),
        (edited('"standard"', "“standard”"), r"straight quotes"),
        (edited('game = "payday"', ""), r"must say which game"),
        (edited("columns = 7", "columns = 40", PAYOUT), r"toml: columns: .* at most 9"),
        (
            edited("starting_cents = 20", 'starting_cents = "$20"', PAYOUT),
            r"toml: starting_cents: .* not a whole number",
        ),
        (PAYOUT + 'track = ["star"]', r"toml: track: .* 32 spaces, but it lists 1"),
        ('game = "payday"\n[[mail]]\nid = "a"\n[[mail]]\nid = "b"\nkind = "bil"', r"toml: mail, entry 2, kind"),
        ("a = " + "[" * 5000, "nested too deeply"),
        ("a" + ".a" * 50_000 + " = 1", "nested too deeply"),
        ("a = " + "9" * 9000, "far too long"),
        ("#" * (MAX_BYTES + 1), "larger than the limit"),
    ],
    ids=lambda value: value[-30:],
)
def test_a_fault_is_named_with_its_place_in_the_file(tmp_path, text, message):
    (tmp_path / "e.toml").write_text(text, encoding="utf-8")
    with pytest.raises(BadFile, match=message) as refusal:
        read_edition(tmp_path / "e.toml")
    assert str(refusal.value).isprintable()


@pytest.mark.parametrize(
    ("currency", "typed"), [("kr", "3500 kr"), ("R$", "R$ 3.500,00"), ("0", "3500"), (".", "3500.0")]
)
def test_an_editions_own_currency_may_stand_beside_an_amount_and_never_eats_a_digit(currency, typed):
    text = format_edition(GAMES["payday"], edition() | {"currency": currency, "salary": typed})
    assert parse_edition(text, "x")["salary"] == 3500


def test_a_track_listed_in_full_decides_the_shapes():
    game = played("payout", "roll, dice 2 2, use 2", edition=edition("payout", "quick", track=["Star"] * 32))
    assert game.position()["vaults"]["star"] == 1


AMOUNTS = st.sampled_from([0, 1, 7, 100, 3500, 20_000])
SOME = AMOUNTS.filter(bool)
DAYS = st.one_of(
    st.fixed_dictionaries({"kind": st.just("mail"), "letters": st.integers(1, 4)}),
    st.fixed_dictionaries({"kind": st.sampled_from(["expense", "birthday"]), "amount": SOME}),
    *(
        st.just({"kind": kind})
        for kind in ("deal", "buyer", "sweepstakes", "lottery", "radio", "yard-sale", "charity-walk")
    ),
)
LETTERS = st.fixed_dictionaries({"kind": st.sampled_from(["bill", "moneygram", "pay", "collect"]), "amount": SOME}) | (
    st.fixed_dictionaries({"kind": st.sampled_from(["postcard", "advertisement", "advance"])})
)


@st.composite
def pay_day_editions(draw):
    def deck(name, cards):
        return [
            {"id": f"{name}{n}", "title": "[/]", "count": draw(st.integers(1, 3)), **card}
            for n, card in enumerate(draw(st.lists(cards, max_size=5)))
        ]

    figures = {key: draw(AMOUNTS) for key, value in edition().items() if isinstance(value, int)}
    days = [*draw(st.lists(DAYS, max_size=30)), {"kind": "pay-day"}]
    return edition(**figures) | {
        "loan_step": draw(st.sampled_from([50, 1000, 10**6])),
        "interest_percent": draw(st.sampled_from([0, 10, 100])),
        "days": [{"day": number, **day} for number, day in enumerate(days, 1)],
        "mail": deck("m", LETTERS),
        "deals": deck("d", st.fixed_dictionaries({"cost": AMOUNTS, "value": AMOUNTS})),
    }


@st.composite
def payout_editions(draw):
    base, columns, rows = edition("payout"), draw(st.integers(2, 9)), draw(st.integers(1, 7))
    shapes, cents = st.sampled_from(base["shapes"]), st.sampled_from([0, 1, 3, 9999])
    center = draw(
        st.lists(st.lists(shapes, min_size=2, max_size=2, unique=True), min_size=1, max_size=min(5, columns * rows - 1))
    )
    length = columns * rows - len(center)
    return base | {
        "columns": columns,
        "rows": rows,
        "center": center,
        "starting_cents": draw(cents.filter(bool)),
        "shortcut_fee": draw(cents),
        "starting_vaults": draw(st.lists(cents, min_size=6, max_size=6)),
        "track": draw(st.just([]) | st.lists(shapes, min_size=length, max_size=length)),
    }


def checked(data):
    return parse_edition(format_edition(GAMES[data["game"]], data), "generated")


@given(pay_day_editions(), st.integers(2, 6), st.integers(0, 999))
def test_every_pay_day_edition_plays_to_the_end_with_every_level_and_the_coach(data, seats, seed):
    game = new_game("payday", seats, edition=checked(data))
    check_pay_day(game.copy(), seed)
    moves = play_out(game.copy(), seed, ["expert", "easy", "normal", "greedy", "random", "expert"])
    assert len(examine((game, 0, moves[:40])).luck) == seats


@given(payout_editions(), st.integers(2, 6), st.booleans(), st.integers(0, 999))
def test_every_payout_edition_plays_to_the_end(data, seats, variants, seed):
    game = new_game("payout", seats, edition=checked(data), knockout=variants, shortcuts=variants)
    check_payout(game.copy(), seed)
    play_out(game, seed, ["easy", "normal", "greedy"] * 2)


@settings(max_examples=6)
@given(payout_editions(), st.integers(2, 6), st.booleans())
def test_the_expert_and_the_coach_play_any_payout_edition(data, seats, variants):
    game = new_game("payout", seats, edition=checked(data), knockout=variants, shortcuts=variants)
    moves = play_out(game.copy(), 1, ["expert", *["random"] * 5])
    assert len(examine((game, 0, moves[:4])).luck) == seats
