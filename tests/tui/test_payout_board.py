"""Payout!'s board and vaults, as rows of text, at every size."""

from collections import defaultdict
from itertools import pairwise

import pytest
from msgspec.structs import replace

from paytable.session.narrator import Moment
from paytable.session.payout.narrator import PayoutNarrator
from paytable.session.payout.shapes import GLYPHS
from paytable.session.picture import glance
from paytable.session.words.text import plain
from paytable.tui.drawing.rows import width_of
from paytable.tui.drawing.spots import find
from paytable.tui.payout.board import spiral_rows
from paytable.tui.payout.figures import large_shape
from paytable.tui.payout.vault_panel import vault_panel
from paytable.tui.terminal.ascii import to_ascii
from tests.core.playing import edition
from tests.games import history_of

SIX = ("human",) * 6
BOARD_SIZES = [
    (40, 16),
    (50, 34),
    (55, 15),
    (73, 31),
    (75, 16),
    (68, 22),
    (68, 31),
    (84, 31),
    (96, 36),
    (120, 48),
    (220, 70),
]
EDITIONS = {
    "standard": "standard",
    "quick": "quick",
    "smallest": edition("payout", columns=2, rows=1, center=[["circle", "star"]]),
    "column": edition("payout", columns=1, rows=7, center=[["circle", "star"]]),
}
sizes = pytest.mark.parametrize("size", BOARD_SIZES, ids=str)


def board_after(moves="", ascii_only=False, **options):
    return glance(PayoutNarrator(history_of("payout", moves, SIX, **options), ascii_only=ascii_only)).board


def spaces(rows):
    """All the text that a click on each space can hit."""
    texts = defaultdict(str)
    for text, roles in (span for row in rows for span in row):
        for role in roles.split():
            if role[0] == "@":
                texts[int(role[1:])] += text
    return texts


@pytest.mark.parametrize("ascii_only", [False, True])
@pytest.mark.parametrize("name", EDITIONS)
def test_every_space_and_pawn_shows_within_straight_walls(name, ascii_only):
    start = board_after(edition=EDITIONS[name], ascii_only=ascii_only)
    last = len(start.spaces.track.spaces)
    for width, height in BOARD_SIZES:
        for crowd in range(1, 7):
            pawns = tuple((1 if seat < crowd else None, pawn) for seat, (_, pawn) in enumerate(start.pawns))
            busy = {"targets": ((1, "6"), (last, "2")), "prospects": ((1, 30), (last, 9999)), "selected": 1}
            for board in (replace(start, pawns=pawns), replace(start, pawns=pawns, **busy)):
                rows = spiral_rows(board, width, height, pictured=not ascii_only)
                (span,) = {width_of(row) for row in rows if row and "pays in" not in plain(row)}
                assert span <= width
                assert set(spaces(rows)) == set(range(1, last + 1))
                tokens = {letter for letter in spaces(rows)[1] if letter.isalpha()}
                assert tokens == set("FOHMWT"[:crowd])


@pytest.mark.parametrize("pictured", [False, True])
@pytest.mark.parametrize("crowd", range(2, 7))
def test_a_crowd_stands_apart_at_80_by_24(crowd, pictured):
    start = board_after("")
    board = replace(start, pawns=tuple((12, pawn) for _, pawn in start.pawns[:crowd]))
    rows = spiral_rows(board, 55, 15, pictured=pictured)
    assert [letter for letter in spaces(rows)[12] if letter.isalpha()] == list("FOHMWT"[:crowd])
    for row in rows:
        assert (True, True) not in pairwise("pawn-" in roles for _, roles in row)


@sizes
def test_signs_say_what_pays_what_costs_and_who_is_paid(size):
    board = board_after("roll, dice 2 2, use 2, vault star", edition=edition("payout", starting_cents=2), knockout=True)
    shown = spaces(spiral_rows(replace(board, prospects=((7, 1), (8, -2))), *size, pictured=True))
    assert "+" in shown[1] or "take" in shown[1]
    assert "−" in shown[4] or "pay" in shown[4]
    assert "→F" in shown[5] or "pay F" in shown[5]
    assert "+1" in shown[7]
    assert "-2" in shown[8]


@sizes
def test_shapes_differ_without_color_or_unicode(size):
    for ascii_only in (False, True):
        shown = spaces(spiral_rows(board_after(ascii_only=ascii_only), *size, pictured=not ascii_only))
        texts = [
            (to_ascii(shown[n]) if ascii_only else shown[n]).translate(dict.fromkeys(b"0123456789"))
            for n in (1, 2, 3, 4, 5, 6)
        ]
        assert len({text.replace("take", "").replace("pay", "").strip(" +-−") for text in texts}) == 6


def test_shapes_are_large_where_there_is_room():
    assert large_shape(GLYPHS["star"], 3)[1] in spaces(spiral_rows(board_after(), 84, 31, pictured=True))[5]


def test_shapes_take_two_rows_at_80_by_24_and_a_walking_pawn_leaves_them_be():
    start = board_after()
    (_, pawn), star = start.pawns[0], large_shape(GLYPHS["star"], 2)
    for board in (start, replace(start, pawns=((5, pawn),), passing=pawn)):
        shown = spaces(spiral_rows(board, 55, 15, pictured=True))[5]
        assert star[0] in shown
        assert star[1].replace(" ", "▄") in shown
    assert "F" in shown


def test_a_gap_lies_under_each_space_that_the_track_does_not_cross():
    start = board_after()
    shown, cells = (
        spaces(spiral_rows(start, 55, 15, pictured=True)),
        [space.cell for space in start.spaces.track.spaces],
    )
    for number, (x, y) in enumerate(cells, 1):
        assert shown[number].endswith("▄") != ((x, y + 1) in cells[max(0, number - 2) : number + 1])


@pytest.mark.parametrize("size", [(23, 8), (23, 10), (34, 13), (34, 17), (36, 35), (38, 9)], ids=str)
@pytest.mark.parametrize("ascii_only", [False, True])
def test_vaults_fit_and_say_what_they_hold(size, ascii_only):
    rich = edition("payout", starting_cents=2, starting_vaults=[6, 0, 9999, 0, 3, 1])
    history = history_of("payout", "roll, dice 2 2, use 2, vault star", edition=rich, knockout=True)
    vaults = PayoutNarrator(history, ascii_only=ascii_only).panels(Moment.after(history), 0)
    _, (panel,) = vault_panel(vaults, *size)
    rows = [panel.row(index, size[0]) for index in range(panel.count)]
    assert size[1] - 4 < len(rows) < size[1]
    assert {width_of(row) for row in rows} == {size[0]}
    text = "\n".join(map(plain, rows))
    assert all(words in text for words in (*GLYPHS, "6¢", "9,999¢", "2¢", "empty", "pays", "F"))
    assert len({find(rows, f"#vault-{shape}") for shape in range(6)} - {None}) == 6


@pytest.mark.parametrize("height", [13, 16, 22, 40])
def test_one_cent_is_drawn_no_larger_than_five(height):
    history = history_of("payout", edition=edition("payout", starting_vaults=[1, 5, 0, 0, 0, 0]))
    _, (panel,) = vault_panel(PayoutNarrator(history).panels(Moment.after(history), 0), 34, height)
    text = "".join(plain(panel.row(index, 34)) for index in range(panel.count))
    assert text.count("◉") in (0, 1 + 5)
