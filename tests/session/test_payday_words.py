"""Everything that Pay Day's engine can do has words, and they fit the smallest screen."""

from random import Random
from typing import get_args

import pytest

from paytable.core.engine.game import Event, GameOver
from paytable.core.payday.rules import events, house_rules
from paytable.core.payday.rules.edition import DayKind, LetterKind
from paytable.core.payday.rules.game import STAGES
from paytable.core.records.history import History
from paytable.session.games import narrator_for
from paytable.session.narrator import Moment
from paytable.session.payday import parts
from paytable.session.payday.beats import EVENTS
from paytable.session.payday.days import DAYS
from paytable.session.payday.house_rules import HOUSE_RULES
from paytable.session.payday.letters import LETTERS
from paytable.session.words.text import plain
from tests.core.generated import made_up_edition, played_at_random
from tests.core.playing import calendar, edition, next_move
from tests.games import history_of, played_on, setup_of
from tests.session.stand_ins import session_at

CAMPAIGN = {"two_dice": True, "season": 1, "twists": True}
EVERY_OPTION = CAMPAIGN | {"month_turns": True, "buy_back": True}
# Chance plays these with nobody to throw for it.
UNASKED = {
    "move-die", "move-dice", "letter", "deal-card", "yard-card", "showroom-card", "free-card", "lottery-again",
    "twist", "row",
}  # fmt: skip


def at_random(history, seed):
    """Yields before each move of a game that is played at random."""
    rng = Random(seed)
    while not history.game.over:
        yield history.game
        history.play(next_move(history.game, rng), "")


def told(history, first=0):
    narrator = narrator_for(history)
    beats = (beat for move in range(first, len(history.steps)) for beat in narrator.beats(move))
    return [plain(beat.text) for beat in beats if beat and beat.logged]


def asked(history):
    return narrator_for(history).question(Moment.after(history), history.game.awaited)


def test_every_kind_stage_and_event_of_the_engine_has_words():
    own_events = {each for each in vars(events).values() if isinstance(each, type) and issubclass(each, Event)}
    assert set(EVENTS) == own_events - {Event} | {GameOver}
    assert set(DAYS) == set(get_args(DayKind))
    assert set(LETTERS) == set(get_args(LetterKind))
    assert set(HOUSE_RULES) == set(house_rules.HOUSE_RULES)
    assert set(parts.PROMPTS) == set(STAGES) - UNASKED
    assert set(parts.PAYMENTS) == set(get_args(events.Reason))
    assert set(parts.NOTHING) == set(get_args(events.Nothing))
    assert set(parts.THROWS) == set(get_args(events.Purpose))


@pytest.mark.parametrize("table", ["beats", "payments", "nothing", "throws", "prompts", "moves"])
def test_no_two_parts_word_the_same_thing(table):
    keys = [key for part in parts.PARTS for key in getattr(part, table)]
    assert len(keys) == len(set(keys))


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("standard", CAMPAIGN),
        ("classic", {}),
        ("classic", EVERY_OPTION | {"season": 2}),
        ("neighbors", {"season": 1, "twists": True, "buy_back": True}),
        ("hard-times", {"two_dice": True, "month_turns": True}),
    ],
)
async def test_a_random_game_plays_through_a_session_at_a_real_pace(name, options):
    rng, history = Random(name), History(setup_of(players=("human", "random"), edition=name, months=3, **options))
    async with session_at(history, seats=[0], pace="fast") as fox:
        while "results" not in fox.requests:
            choices = fox.picture.scene.choices
            await (fox.do("choose", rng.choice(choices).move) if choices else fox.do("skip"))
    sheets = list(dict.fromkeys(picture.sheet.title for picture in fox.pictures if picture.sheet))
    assert sum("goes to" in title for title in sheets) == (-(-3 // options["season"]) if "season" in options else 0)
    assert [plain(each.score) for each in fox.picture.sidebar.standings] == [
        history.game.money(score) for score in history.game.scores()
    ]
    assert all(picture.sheet or picture.scene.title for picture in fox.pictures)


@pytest.mark.parametrize(("name", "options"), [("classic", EVERY_OPTION | {"season": 2}), ("neighbors", CAMPAIGN)])
def test_every_legal_move_is_offered_and_every_change_of_score_is_told(name, options):
    history = History(setup_of(players=["human"] * 3, edition=name, months=14, **options))
    narrator = narrator_for(history)
    for game in at_random(history, 3):
        if game.to_move is not None:
            question = narrator.question(Moment.after(history), game.to_move)
            keys = [choice.key for choice in question.scene.choices]
            offered = question.stepper.moves if question.stepper else [each.move for each in question.scene.choices]
            assert sorted(offered) == sorted(game.choices)
            assert len(set(keys)) == len(keys)
            assert ("space" in keys) == (game.stage == "roll")
            assert all(move.partition(" ")[0] in parts.MOVES for move in offered)
    game = history.game_at(0)
    for number, step in enumerate(history.steps):
        before = game.scores()
        game.play(step.move)
        if game.scores() != before:
            assert any("$" in plain(beat.text) for beat in narrator.beats(number) if beat and beat.logged), step


@pytest.mark.parametrize("seed", range(12))
def test_a_game_of_a_made_up_edition_can_be_told_and_looked_back_on(seed):
    options = {
        name: value
        for name, value in EVERY_OPTION.items()
        if name == "season" or Random(f"{name}{seed}").random() < 0.6
    }
    history = played_at_random(made_up_edition(seed), options | {"months": 3}, 3, seed)
    narrator, game = narrator_for(history), history.game_at(0)
    for number, step in enumerate(history.steps):
        if game.awaited is not None:
            assert narrator.question(Moment(game, number), game.awaited).scene.choices
            assert narrator.details(Moment(game, number), game.awaited)
        game.play(step.move)
    assert "the game goes to" in told(history)[-1]
    assert all(len(make().rows) == 3 for make in narrator.statements(len(history.steps)))
    assert all("$" in plain(amount) for _, amount, _ in narrator.highlights(len(history.steps)))
    score = narrator.reckoning().headings.index("Score") + 1
    assert [plain(row[score]) for row in narrator.reckoning().rows] == [
        narrator.money(each, 9) for each in game.scores()
    ]


def test_two_dice_say_what_waits_and_start_on_the_higher():
    question = asked(history_of("payday", "roll, dice 3 4", two_dice=True))
    assert [(each.key, each.space, plain(each.detail)) for each in question.scene.choices] == [
        ("3", 3, "Mail: open 3 letters"),
        ("4", 4, "Deal: draw a deal, to buy or pass"),
    ]
    assert question.start == 1
    history = history_of("payday", "roll, dice 3 4, use 4", two_dice=True)
    assert told(history) == ["Fox rolls 3 and 4, moves 4 and lands on day 4: Deal."]


def test_what_waits_on_a_day_follows_the_twist():
    board = edition(days=calendar({"kind": "expense", "amount": 500}, "charity-walk"))
    history = history_of("payday", "twist free-pass", edition=board, two_dice=True, season=1, twists=True)
    played_on(history, until=lambda history: history.game.stage == "roll")
    history.play("roll", "")
    history.play("dice 1 2", "")
    details = [plain(each.detail) for each in asked(history).scene.choices if each.move.startswith("use")]
    assert details == ["Expense: pay $0", "Charity Walk: others pay $0 a dot"]


@pytest.mark.parametrize(("salary", "warned"), [(3500, True), (9000, False)])
def test_the_deal_prompt_warns_when_bills_will_force_a_loan(salary, warned):
    days = calendar({"kind": "mail", "letters": 1}, "deal")
    moves = "roll, die 1, card tuition, roll, die 6, roll, die 1, card cello"
    history = history_of("payday", moves, edition=edition(days=days, salary=salary))
    text = plain(asked(history).scene.text)
    played = played_on(history, until=lambda history: history.game.month > 1)
    loans = [each.amount for each in played.events() if isinstance(each, events.Borrowed) and each.reason == "bills"]
    assert bool(loans) == warned == ("Bills then force" in text)
    assert all(f"force a ${loan:,} loan on Pay Day" in text for loan in loans)


async def test_a_deal_stands_beside_the_score_and_its_price_is_no_loss():
    history = history_of("payday", "roll, die 4, card meteorite")
    async with session_at(history, pace="instant") as fox:
        await fox.do("choose", "buy")
    standing = fox.picture.sidebar.standings[0]
    assert (plain(standing.change), plain(standing.score), plain(standing.deals)) == ("-$7,000", "-$3,500", "◆14K")
    assert not {"loss", "warning"} & {role for _, role in standing.change + standing.score}
    assert told(history)[-1] == "Fox buys Meteorite for $7,000, to sell for $14,000."


def test_eighty_seasons_fit_one_sheet_and_add_up():
    history = played_on(history_of(months=80, season=1, edition=edition(days=calendar("sweepstakes"))))
    narrator, moves = narrator_for(history), len(history.steps)
    sheet = narrator.statements(moves)[-1]()
    assert sheet.headings == ("1 to 76", "Season 77", "Season 78", "Season 79", "Season 80", "Won", "Nest egg")
    assert [plain(row[-1]) for row in sheet.rows] == list(map(history.game.money, history.game.scores()))
    assert len(narrator.statements(moves)) == 160
    assert len(narrator.seasons(moves).rows) == 82
    assert narrator.seasons(history.chapters[1] - 1) is None


def test_the_rules_follow_the_edition_and_the_options():
    def rules(**options):
        history = history_of(**options)
        return dict(narrator_for(history).rules(history.game.edition, history.setup.options))

    assert not {"Savings", "House rules in this game", "The perks"} & set(rules())
    everything = rules(edition="classic", **EVERY_OPTION)
    assert {"Savings", "The twists", "The perks"} <= set(everything)
    assert len(everything["House rules in this game"]) == len(HOUSE_RULES)
    assert "yard sale" not in everything["Our rulings"][0]
