"""The keys that the 1975 game brought to editions, and its name."""

import pytest

from paytable.cli.options import edition_from
from paytable.core import BadSetup, new_game
from paytable.core.editions.file import parse_edition
from paytable.core.editions.template import format_edition
from paytable.core.payday import PAY_DAY
from paytable.core.payday.rules.days import DAYS
from paytable.core.payday.rules.letters import LETTERS
from paytable.saves.editions import available_editions
from paytable.saves.paths import editions_dir
from tests.core.generated import made_up_edition
from tests.core.playing import calendar, edition, played
from tests.games import setup_of


def classic(**changes):
    return edition(name="classic", **changes)


def letter(kind, **keys):
    return {"id": kind, "kind": kind, "title": "A letter", "amount": 10, **keys}


@pytest.mark.parametrize(
    ("data", "fault"),
    [
        (classic(days=calendar("rest", "radio")), "missing `radio_prize`, which day 2"),
        (edition(savings_limit=5000), "missing `savings_percent` and `withdrawal_fee`"),
        (classic(savings_percent=101), "savings_percent.*at most 100"),
        (classic(days=calendar("clocks-back", "clocks-back")), "days, entry 2.*only one"),
        (classic(days=calendar("poker")), "days, entry 1.*needs an `amount`"),
        (classic(mail=[letter("insurance")]), "mail, entry 1.*needs a `cover`"),
        (classic(mail=[letter("windfall", cover="car")]), "takes no `cover`"),
        (classic(mail=[letter("bill", cover="my car")]), "one word"),
        (classic(days=calendar("electon")), "election"),
    ],
)
def test_a_fault_in_a_new_key_is_named(data, fault):
    with pytest.raises(BadSetup, match=fault):
        new_game("payday", edition=data)


def test_new_keys_are_read_as_people_type_them():
    typed = classic(savings_percent="10%", savings_limit="$3,000", days=calendar("Clocks Back"))
    assert setup_of(edition=typed).edition == setup_of(edition=classic(days=calendar("clocks-back"))).edition
    mail = [letter("insurance", cover="Car"), letter("bill", cover="car")]
    board = classic(days=calendar({"kind": "mail", "letters": 2}), mail=mail)
    assert played("payday", "roll, die 1, card insurance, insure, card bill", edition=board).households[0].bills == ()


def test_an_amount_of_nothing_is_kept_and_one_left_out_is_not_added():
    assert setup_of(edition=edition(radio_prize=0)).edition["radio_prize"] == 0
    assert set(setup_of().edition) == set(edition())
    assert set(setup_of(edition="classic").edition) == set(classic())


@pytest.mark.parametrize("data", ["classic", *map(made_up_edition, range(5))])
def test_a_printed_edition_explains_every_kind_and_reads_back_the_same(data):
    stored = setup_of(edition=data).edition
    text = format_edition(PAY_DAY, stored)
    assert parse_edition(text, "") == stored
    assert not [kind for kind in (*DAYS, *LETTERS) if f'#   "{kind}": ' not in text]


def test_an_edition_of_ones_own_called_classic_keeps_the_name(tmp_path, monkeypatch):
    monkeypatch.setenv("PAYTABLE_HOME", str(tmp_path))
    assert edition_from("payday", "classic") == available_editions().name_of("payday", "classic") == "classic"
    own = setup_of(edition=edition(salary=7)).edition
    editions_dir().mkdir(parents=True, exist_ok=True)
    (editions_dir() / "classic.toml").write_text(format_edition(PAY_DAY, own), encoding="utf-8")
    found = available_editions()
    assert edition_from("payday", "classic") == found.editions["payday"]["classic"] == own
    assert found.name_of("payday", "classic") == "payday-classic"
    assert edition_from("payday", "payday-classic") == "classic"
