import json

import pytest

from paytable.core.errors import BadFile
from paytable.core.records.record import format_record, parse_record
from paytable.core.records.setup import NameChange
from tests.games import history_of, setup_of


def test_each_move_has_the_name_that_it_was_made_under():
    setup = setup_of().handed_over(0, 3, name="Hare").handed_over(1, 3, name="Fox").handed_over(0, 5, name="Mole")
    assert [setup.name_at(0, move) for move in (2, 3, 4, 5)] == ["Fox", "Hare", "Hare", "Mole"]
    assert setup.name_changes() == [
        NameChange(3, 0, "Fox", "Hare"),
        NameChange(3, 1, "Owl", "Fox"),
        NameChange(5, 0, "Hare", "Mole"),
    ]
    assert setup.rewound(4).name_at(0, 4) == "Mole"
    assert not setup.rematch([0]).former_names


def test_a_name_under_which_nothing_was_played_leaves_no_trace():
    setup = setup_of().handed_over(0, 0, name="Hare").handed_over(0, 3, name="Robot")
    assert setup.handed_over(0, 3, name="Mole").name_changes() == [NameChange(3, 0, "Hare", "Mole")]
    assert not setup.handed_over(0, 3, name="Hare").former_names


def test_a_record_has_the_key_only_if_a_seat_changed_hands():
    history = history_of(moves="roll, die 4")
    assert "former_names" not in format_record(history)
    history.setup = history.setup.handed_over(0, 2, name="Hare")
    assert parse_record(format_record(history)).setup == history.setup


@pytest.mark.parametrize(
    ("names", "why"),
    [([(2, "Hare", 1)], "seats are 0 to 1"), ([(0, "\x1b", 1)], "control"), ([(0, "A", 2), (0, "B", 1)], "order")],
)
def test_a_bad_list_is_refused(names, why):
    former = [dict(zip(("seat", "name", "until"), each, strict=True)) for each in names]
    with pytest.raises(BadFile, match=why):
        parse_record(json.dumps(json.loads(format_record(history_of())) | {"former_names": former}))
