"""What a phone draws: nothing that a decision needs is ever cut short."""

import pytest
from msgspec.structs import replace

from paytable.core.ai.coach import hint
from paytable.core.records.history import History
from paytable.session.narrator import Moment
from paytable.session.payday.sheets import statement
from paytable.session.play.always import with_always
from paytable.session.play.choosing import Choosing
from paytable.session.play.coaching import ranked
from paytable.session.play.questions import own_question
from paytable.session.play.replaying import ReplaySession
from paytable.session.words.art import Card
from paytable.session.words.text import line, plain
from paytable.tui.drawing.rows import width_of
from paytable.tui.drawing.wrapping import whole_words
from paytable.tui.phone.bars import Tab, seat_rows
from paytable.tui.phone.games import PHONE_GAMES
from paytable.tui.phone.layout import BOARD, MONEY, PLAY, Layout, View
from paytable.tui.phone.road import Road
from paytable.tui.phone.sheet import sheet_rows
from tests.games import history_of, played_on, setup_of
from tests.session.stand_ins import Frontend
from tests.tui.prompts import PROMPTS
from tests.tui.tapping import PHONES, squeezed, tapped

SIZES = [*PHONES, (41, 23), (60, 26), (79, 18), (79, 50), (80, 18), (200, 23)]
LONG = (
    "Fox of the North",
    "Owl Featherstone",
    "Hare Marchington",
    "Mole Underbridge",
    "Wren Hedgewright",
    "Toad of ToadHall",
)
NO_PIPS = str.maketrans("", "", "?●")  # a die stands beside the words
CROWDED = {
    "house rules": ("payday", {"months": 2, "season": 1, "twists": True, "two_dice": True, "buy_back": True}),
    "1975": ("payday", {"months": 2, "edition": "classic"}),
    "neighbors": ("payday", {"months": 1, "edition": "neighbors", "month_turns": True}),
    "payout": ("payout", {"shortcuts": True, "knockout": True}),
}


def crowded(name):
    game, options = CROWDED[name]
    return History(setup_of(game, ["human"] * 6, names=LONG, **options))


def session_at(history):
    return ReplaySession(history, Frontend(), len(history.steps))


def asked(session):
    game = session.history.game
    question = own_question(session.narrator, Moment.after(session.history), game.awaited)
    return with_always(question, session.history.setup, game)


def drawn(session, scene, size, tab=PLAY):
    session._show(scene)
    picture = session.picture
    here = picture.board.pawns[session.history.game.turn][0] or 0
    view = View(tab, (Tab("Play", PLAY),), (), Road(here, here), 0, (), session.narrator.has_statements)
    rows = Layout(PHONE_GAMES[session.history.setup.game], picture, view, *size).rows
    assert len(rows) == size[1]
    assert max(map(width_of, rows)) <= size[0]
    return rows


def check_whole(session, question, size):
    """Each choice is looked at with the highlight on it, which brings up its page."""
    choosing = Choosing(question, 0)
    for _ in question.scene.choices[: 1 if question.stepper else None]:
        scene = choosing.scene
        rows = drawn(session, scene, size)
        words, cells = tapped(rows)
        left = next(plain(row).index("╰") for row in rows[::-1] if "╰" in plain(row))
        box = squeezed("".join(plain(row)[left:] for row in rows).translate(NO_PIPS))
        figures = [figure for _, figure in scene.art.figures] if isinstance(scene.art, Card) else []
        for needed in (scene.text, *plain(scene.title[1:] or scene.title).split(" · "), *figures):
            assert squeezed(needed).translate(NO_PIPS) in box, "\n".join(map(plain, rows))
        assert squeezed(scene.amount) in squeezed(words.get("key:enter", ""))
        for index in range(len(scene.choices)) if scene.amount else [scene.highlighted]:
            choice, tag = scene.choices[index], f"choose:{index}"
            assert squeezed(choice.label or choice.key) + squeezed(choice.detail) in squeezed(words[tag])
            across, down = (len(set(axis)) for axis in zip(*cells[tag], strict=True))
            assert across >= 4
            assert down >= 2
        choosing.shift(1)


@pytest.mark.parametrize("name", PROMPTS)
def test_every_prompt_and_its_hint_show_whole(name):
    session = session_at(PROMPTS[name][0]())
    questions, game = [asked(session)], session.history.game
    if game.to_move is not None and len(game.choices) > 1:
        questions.append(ranked(questions[0], hint(game), session.narrator.money))
    for question in questions:
        for size in SIZES:
            check_whole(session, question, size)


@pytest.mark.parametrize("name", CROWDED)
def test_six_long_names_cut_nothing_short_in_a_whole_game(name):
    seen = set()

    def look(history):
        game = history.game
        if game.to_move is not None and (kind := (game.stage, len(game.choices), game.turn % 2)) not in seen:
            seen.add(kind)
            session = session_at(history)
            for size in PHONES:
                check_whole(session, asked(session), size)
                drawn(session, session.picture.scene, size, MONEY)

    played_on(crowded(name), look)
    assert len(seen) > 5


@pytest.mark.parametrize("name", CROWDED)
def test_the_whole_board_fits_with_every_name_uncut(name):
    session = session_at(crowded(name))
    for size in SIZES:
        words, _ = tapped(drawn(session, session.picture.scene, size, BOARD))
        assert all(str(space) in words for space in session.narrator.grid())
        assert not any("…" in words[str(space)] for space in session.narrator.grid())


def test_the_road_marks_every_destination_however_far():
    for name, marks in (("which die", {"3": "[3]", "4": "[4]"}), ("advance", {"4": "[1]", "9": "[2]"})):
        session = session_at(PROMPTS[name][0]())
        for size in PHONES:
            words, _ = tapped(drawn(session, Choosing(asked(session), 0).scene, size))
            assert all(mark in words[space] for space, mark in marks.items())


def test_six_pawns_on_one_day_all_show():
    session = session_at(history_of("payday", "", ["human"] * 6))
    for tab in (PLAY, BOARD):
        assert set("FOHMWT") <= set(tapped(drawn(session, asked(session).scene, (40, 18), tab))[0]["0"])


@pytest.mark.parametrize("seats", [2, 3, 6])
def test_statements_and_season_ends_keep_every_figure(seats):
    history = played_on(History(setup_of("payday", ["human"] * seats, names=LONG[:seats], months=2, season=1)))
    narrator, moves = session_at(history).narrator, len(history.steps)
    beats = (beat for move in range(moves) for beat in narrator.beats(move) if beat and beat.sheet)
    month = statement(narrator, 1, moves, None)
    vast = replace(month, rows=tuple((row[0], *[(("-$99,999", ""),)] * 7) for row in month.rows))
    for sheet in (*(beat.sheet() for beat in beats), month, vast, narrator.reckoning()):
        for width, _ in PHONES:
            rows = sheet_rows(sheet, width)
            assert max(map(width_of, rows)) <= width
            text = " ".join(map(plain, rows))
            figures = [plain(cell) for row in sheet.rows for cell in row[1:]]
            assert all(text.count(figure) >= figures.count(figure) for figure in figures)
            assert all(heading in text for heading in sheet.headings)


def test_words_that_do_not_fit_are_left_out_whole():
    rows = whole_words(line("Owl sells it for a profit of $5,500 today."), 32, 1)
    assert list(map(plain, rows)) == ["Owl sells it for a profit of …"]


def test_a_tall_phone_has_room_for_three_seats_names_and_levels():
    session = session_at(History(setup_of("payday", ["human", "normal", "expert"], names=LONG)))
    text = "\n".join(map(plain, drawn(session, asked(session).scene, (46, 33))))
    assert "Owl Featherstone normal AI" in text
    assert "Hare Marchington expert AI" in text


@pytest.mark.parametrize(
    ("players", "names", "rows"),
    [
        (4, None, ["F Fox $3,500 O Owl easy $3,500", "H Hare norm $3,500 M Mole exp $3,500"]),
        (4, LONG, ["F Fox of t… $3,500 O Owl… easy $3,500", "H Har… norm $3,500 M Mole… exp $3,500"]),
        (6, None, ["F $3,500 O $3,500 AI H $3,500 AI", "M $3,500 AI W $3,500 AI T $3,500"]),
    ],
)
def test_the_smallest_phone_says_in_words_which_seats_are_ais(players, names, rows):
    seats = ["human", "easy", "normal", "expert", "greedy", "human"][:players]
    session = session_at(History(setup_of("payday", seats, **{"names": names} if names else {})))
    drawn_rows = seat_rows(session.picture.sidebar.standings, 40, 2)
    assert [" ".join(plain(row).replace("▸", "").split()) for row in drawn_rows] == rows
