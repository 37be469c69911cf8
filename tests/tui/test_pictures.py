"""Pictures, whole titles, the words on days, and whose turn it is."""

import tomllib
from itertools import pairwise, product
from typing import get_args

import pytest

from paytable.core.payday.rules.edition import DayKind, LetterKind
from paytable.core.text.checks import TITLE_CELLS
from paytable.session.games import narrator_for
from paytable.session.narrator import Moment
from paytable.session.payday.cards import deal_card
from paytable.session.payday.days import DAYS
from paytable.session.payday.finances import DealHand, Held
from paytable.session.payday.letters import LETTERS
from paytable.session.payday.tiles import Calendar, tiles_of
from paytable.session.picture import Board
from paytable.session.play.questions import own_question
from paytable.session.scene import Choice, Scene
from paytable.session.words.art import Card
from paytable.session.words.money import Money
from paytable.session.words.names import pawn
from paytable.session.words.text import line, plain
from paytable.styles import PICTURES
from paytable.styles.palettes import PALETTES
from paytable.tui.drawing.pictures import picture_of
from paytable.tui.drawing.roles import style_of
from paytable.tui.drawing.rows import width_of
from paytable.tui.drawing.sprites import sprite
from paytable.tui.game.prompt import _paint
from paytable.tui.game.sidebar import _panel
from paytable.tui.payday.board import calendar_rows
from paytable.tui.payday.deal_hand import deal_hand_panel
from paytable.tui.payday.slim_card import slim_cards
from paytable.tui.payday.tile import day_tile, label
from paytable.tui.phone import payday as phone
from paytable.tui.phone.prompt import prompt
from paytable.tui.terminal.output import Terminal
from tests.core.playing import calendar, edition
from tests.games import history_of
from tests.tui.driving import playing

INDEX, LARGE, SMALL = (tomllib.loads((PICTURES / f"{n}.toml").read_text("utf-8")) for n in ("index", "large", "small"))
EDITIONS = [history_of(edition=name).game.edition for name in ("standard", "classic", "neighbors", "hard-times")]
LONGEST = [("wheelbarrow " * 5)[: TITLE_CELLS - 1] + "s", "W" * TITLE_CELLS, "猫" * (TITLE_CELLS // 2)]
TITLES = sorted({card.title for each in EDITIONS for card in (*each.mail, *each.deals)}) + LONGEST
SIX_PAWNS = tuple(pawn(token, color) for color, token in enumerate("ABCDEF"))


def words_in(rows, *roles):
    """Of the spans that have one of these roles, without spaces."""
    spans = (text for row in rows for text, own in row if set(roles) & set(own.split()))
    return "".join("".join(spans).split())


def pixels_of(rows):
    """Reads half blocks back into a drawing."""
    for row in rows:
        upper = lower = ""
        for text, roles in row:
            paints = dict(role.split("-") for role in roles.split())
            front, back = paints.get("paint", "?"), paints.get("on", ".")
            upper += "".join(front if glyph in "▀█" else back for glyph in text)
            lower += "".join(front if glyph in "▄█" else back for glyph in text)
        yield from (upper, lower)


@pytest.mark.parametrize(("drawings", "size"), [(LARGE, (12, 10)), (SMALL, (7, 6))])
def test_every_drawing_has_its_size_and_is_drawn_as_written(drawings, size):
    for name, pixels in drawings.items():
        rows = pixels.split()
        assert {(len(row), len(rows)) for row in rows} == {size}, name
        assert list(pixels_of(sprite(pixels))) == rows, name
        for theme, paint in product(PALETTES, set("".join(rows)) - {"."}):
            assert style_of(theme, f"paint-{paint}").color == style_of(theme, f"on-{paint}").bgcolor is not None


def test_every_kind_has_a_picture_and_every_built_in_deal_has_its_own():
    for kind in get_args(LetterKind):
        assert picture_of(LETTERS[kind].name, "One of my own") in LARGE
    for kind in get_args(DayKind):
        assert picture_of(DAYS[kind].name, "One of my own") in LARGE.keys() & SMALL.keys()
    for each in EDITIONS:
        assert all(picture_of("Deal", deal.title) != INDEX["Deal"]["picture"] for deal in each.deals)
        assert all(picture_of(tile.kind, tile.subject, own=True) in SMALL for tile in tiles_of(each))


def test_the_index_names_only_real_titles_and_drawings():
    real = {(LETTERS[letter.kind].name, letter.title) for each in EDITIONS for letter in each.mail}
    real |= {("Deal", deal.title) for each in EDITIONS for deal in each.deals}
    real |= {(tile.kind, tile.subject) for each in EDITIONS for tile in tiles_of(each)}
    for kind, entry in INDEX.items():
        assert {entry["picture"], *entry.get("titles", ())} <= LARGE.keys()
        assert {(kind, title) for titles in entry.get("titles", {}).values() for title in titles} <= real


def test_a_card_that_only_shares_an_id_has_the_picture_of_its_kind():
    for title, expected in (("Attic cello", "violin"), ("A pet dragon", "gem")):
        game = history_of(edition=edition(deals=[{"id": "cello", "cost": 1, "value": 2, "title": title}])).game
        card = deal_card(game.edition.deals[0], game.households[0].terms, Money(game.edition.money))
        assert picture_of(card.kind, card.title) == expected


def test_a_day_named_after_a_deal_can_be_drawn_small():
    days = calendar({"day": 1, "kind": "buyer", "title": "Windmill"})
    tile = tiles_of(history_of(edition=edition(days=days)).game.edition)[1]
    assert "Windmill" in plain(day_tile(1, tile, (), False, "", 12, 5, True)[3])


@pytest.mark.parametrize("count", [0, 1, 2])
def test_no_title_is_cut_on_a_card(count):
    figures = (("Costs", "$12,000"), ("Sells for", "$18,000"))[:count]
    for title in TITLES:
        scene = Scene(art=Card("deal", "Deal", "◆", title, figures), choices=(Choice("b", "Buy", "buy"),))
        forms = [_paint(scene, *size, True) for size in ((80, 5), (80, 7), (120, 7))]
        forms += [prompt(scene, (), 40, least, most, most, True) for least, most in ((5, 10), (8, 26))]
        for rows in forms:
            card = words_in(rows, "tile-deal", "paper").translate(dict.fromkeys(map(ord, "▀▄█")))
            assert "".join(title.split()) in card, "\n".join(map(plain, rows))
            assert all(figure in card for _, figure in figures)


def test_a_card_gives_way_to_a_sentence_that_needs_its_room():
    text = line(f"Fox gets a bill: {LONGEST[0]}, $300, due on Pay Day, and nothing can be done about it.")
    rows = _paint(Scene(text=text, art=Card("fee", "Bill", "✉", LONGEST[0], (("Due", "$300"),))), 80, 5, True)
    assert plain(text) == " ".join("".join(plain(row)[1:-1] for row in rows[1:-1]).split())


def test_an_offer_shows_its_title_its_figures_and_all_its_words_at_80_columns():
    for title in [deal.title for each in EDITIONS for deal in each.deals] + LONGEST:
        deals = [{"id": "it", "cost": 12_000, "value": 18_000, "title": title}]
        history = history_of("payday", "roll, die 1, card it", edition=edition(days=calendar("deal"), deals=deals))
        scene = own_question(narrator_for(history), Moment.after(history), 0).scene
        for height in (5, 7):
            rows = _paint(scene, 80, height, True)
            shown = "\n".join(map(plain, rows))
            assert all(needed in shown for needed in ("$12,000", "$18,000", "[p] Pass")), shown
            assert "…" not in shown
            assert title in shown


@pytest.mark.parametrize("width", [30, 34, 38, 60])
def test_no_title_is_cut_in_the_mailbox_or_the_hand(width):
    for title, amount in product(TITLES, ("$50", "$1,000,000")):
        rows, _ = slim_cards("mail", "✉", [Held(title, amount)], width)
        assert words_in(rows, "tile-mail") == "".join(f"✉{title}{amount}".split())
        assert {width_of(row) for row in rows} == {width}


def test_a_short_panel_ends_on_a_whole_card():
    bills = (Held("Rent", "$50"), Held("Roller skates, one pair, hardly used", "$300"))
    panel = deal_hand_panel(DealHand(deals=bills, total=()), 30)
    for height, whole in ((3, False), (4, True)):
        shown = " ".join(map(plain, _panel(0, panel, 0, 30, height)))
        assert ("Roller" in shown, "$300" in shown, "▾2" not in shown) == (whole,) * 3


def test_every_day_has_whole_words_at_every_width():
    days = [{"day": 1, "kind": "expense", "amount": 10**6, "title": title} for title in LONGEST]
    own = [history_of(edition=edition(days=calendar(day))).game.edition for day in days]
    for tile, width in product({tile for each in EDITIONS + own for tile in tiles_of(each)}, range(4, 19)):
        (name,), under = label(tile, width)
        assert (plain(name), under) in tile.labels
        assert plain(name)[0].isalpha()


@pytest.mark.parametrize("size", [(49, 15), (69, 16), (84, 26), (111, 41)])
@pytest.mark.parametrize("pictured", [False, True])
def test_a_day_keeps_its_words_off_its_edges(size, pictured):
    for each in EDITIONS:
        rows = calendar_rows(Board(Calendar(tiles_of(each), "$0", "6"), ()), *size, pictured)
        assert max(map(width_of, rows)) <= size[0]
        for day, row in product(range(len(each.days) + 1), rows):
            if cells := "".join(text for text, roles in row if f"@{day}" in roles.split()):
                assert cells[0] in " ▀▄█"
                assert cells[-1] in "▕▐┼┤│"
                assert "…" not in cells


def test_six_pawns_on_a_day_stand_apart():
    tiles = tiles_of(EDITIONS[0])
    board = Board(Calendar(tiles, "$0", "6"), ())
    forms = [day_tile(3, tiles[3], SIX_PAWNS, False, "", *size, True) for size in ((7, 3), (9, 3), (12, 5), (15, 8))]
    for rows in [*forms, *(phone.day(board, None, 3, SIX_PAWNS, width) for width in (4, 5, 8))]:
        assert words_in(rows, *(f"pawn-{color}" for color in range(6))) == "ABCDEF"
        for row in rows:
            is_pawn = ["pawn-" in roles for _, roles in row]
            assert (True, True) not in pairwise(is_pawn)


@pytest.mark.parametrize("size", [(12, 5), (14, 6), (15, 8), (20, 8)])
def test_pawns_take_the_place_of_a_days_picture_and_leave_its_words(size):
    tiles = tiles_of(EDITIONS[0])
    for day, count, keys in product((0, 18), range(1, 7), ("", "3")):
        bare, rows = (day_tile(day, tiles[day], pawns, False, keys, *size, True) for pawns in ((), SIX_PAWNS[:count]))
        assert rows[-2:] == bare[-2:]
        assert [width_of(row) for row in rows] == [size[0]] * size[1]
        assert words_in(rows, *(f"pawn-{color}" for color in range(6))) == "ABCDEF"[:count]
        assert f"{day or ''}" in plain(rows[0])
        assert keys in plain(rows[0])
        assert not any("paint-" in roles for row in rows for _, roles in row)
        assert keys or count > 2 or words_in(rows, "edge-0")


def test_a_walking_pawn_leaves_the_pictures_alone():
    days, walker = Calendar(tiles_of(EDITIONS[0]), "$0", "6"), SIX_PAWNS[0]
    bare = calendar_rows(Board(days, ()), 84, 26, True)
    rows = calendar_rows(Board(days, ((3, walker),), passing=walker), 84, 26, True)
    (changed,) = [row for row, was in zip(rows, bare, strict=True) if row != was]
    assert words_in([changed], "pawn-0") == "A"


@pytest.mark.parametrize("game", ["payday", "payout"])
async def test_a_band_across_the_prompt_says_whose_turn_it_is(game):
    async with playing(history_of(game)) as fox:
        band = fox.page.query_one("PromptBox").paint(80, 5)[0]
        assert plain(band).startswith(" ▸ Fox · ")
        assert {roles for _, roles in band} == {"band-0"}
        assert width_of(band) == 80


async def test_days_have_pictures_only_where_the_terminal_can_show_them():
    async with playing(history_of(), size=(120, 40)) as fox:
        board = fox.page.query_one("BoardView")
        for terminal, shown in ((Terminal(), True), (Terminal("256"), True), (Terminal("16"), False)):
            board.app.terminal = terminal
            assert ("▀" in "".join(map(plain, board.paint(*board.size)))) == shown
        for terminal in (Terminal("none"), Terminal(unicode=False)):
            board.app.terminal = terminal
            text = "".join(map(plain, board.paint(*board.size)))
            assert "▀" not in text
            assert "Groceries" in text
