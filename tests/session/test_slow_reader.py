"""Going through one's own mail and pay slip, and reading without holding anyone up."""

import asyncio

import pytest

from paytable.core.payday.rules import events
from paytable.core.records.history import History
from paytable.session.games import narrator_for
from paytable.session.play.prompting import WARY_SECONDS
from paytable.session.play.venue import Venue
from paytable.session.words.art import Slip
from paytable.session.words.text import plain
from tests.games import history_of, moves_of, played_on, setup_of
from tests.session.stand_ins import Player, StoppedClock, session_at
from tests.terminal import PATIENCE

PLAYERS = ("human", "greedy")


def before(wanted, players=PLAYERS, **options):
    """A game in which Fox is to roll, and whose own dice then bring what is wanted, before anyone decides again."""
    for seed in range(1, 200):
        history = played_on(History(setup_of(players=players, seed=seed, **options)))
        for at in (at for at, step in enumerate(history.steps) if (step.move, step.seat) == ("roll", 0)):
            end = next((n for n in range(at + 1, len(history.steps)) if history.steps[n].seat is not None), None)
            if end and wanted(history.events(at, end), history.game_at(end)):
                return History(history.setup, [(step.move, step.made_by) for step in history.steps[:at]])
    raise AssertionError("no such game")


def three_letters(happened, _game):
    return sum(isinstance(event, events.Opened) for event in happened) == 3


def told(picture):
    story = picture.story
    return " ".join(plain(each) for move in range(story.moves + 1) for each in story.sentences(move))


async def until(condition):
    async with asyncio.timeout(PATIENCE):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0)


@pytest.mark.parametrize("pace", ["normal", "instant"])
async def test_mail_comes_sealed_and_is_opened_one_letter_at_a_time(pace):
    history = before(three_letters)
    start = len(history.steps)
    async with session_at(history, slow_reader=True, pace=pace) as fox:
        scores, log = fox.picture.sidebar.standings, told(fox.picture)
        await fox.do("accept")
        assert ("Sealed", "3 letters") in fox.picture.scene.art.figures
        assert [each.score for each in fox.picture.sidebar.standings] == [each.score for each in scores]
        assert " gets " not in told(fox.picture).removeprefix(log)
        shown = []
        for _ in range(3):
            await fox.do("skip")
            assert fox.session.stopped
            shown.append(fox.picture.scene.art.title)
        opened = [each for each in history.events(start, len(history.steps)) if isinstance(each, events.Opened)]
        assert shown == [each.letter.title for each in opened[:3]]


async def test_nothing_waits_unless_it_is_asked_to():
    async with session_at(before(three_letters)) as fox:
        await fox.do("accept")
        assert fox.picture.scene.choices


async def test_neither_the_key_nor_the_taps_that_step_can_spend_money():
    async with session_at(before(lambda _, game: game.stage == "insure", edition="classic"), slow_reader=True) as fox:
        await fox.do("accept")
        envelope = fox.picture.scene
        await fox.do("accept")
        assert fox.picture.scene == envelope
        while not fox.picture.scene.choices:
            await fox.do("skip")
        moves = moves_of(fox.session.history)
        for _ in range(10):
            await fox.do("skip")
            await fox.do("choose", "insure")
        assert moves_of(fox.session.history) == moves
        fox.frontend.clock.time += WARY_SECONDS
        await fox.do("choose", "insure")
        assert moves_of(fox.session.history)[len(moves)] == "insure"


async def test_a_pay_slip_is_gone_through_step_by_step():
    def reasons(happened):
        return [event.reason for event in happened if isinstance(event, events.Paid)]

    history = before(lambda happened, _: reasons(happened) == ["salary", "interest", "bills"], months=1)
    async with session_at(history, slow_reader=True) as fox:
        await fox.do("accept")
        for words in ("salary", "interest", "bills", "back to Start"):
            while "borrows" in fox.prompt:
                await fox.do("skip")
            assert fox.session.stopped
            assert words in fox.prompt
            await fox.do("skip")


@pytest.mark.parametrize("edition", ["hard-times", "classic"])
def test_a_pay_slip_fills_in_from_the_top_and_never_changes_a_figure(edition):
    history = played_on(history_of(edition=edition, months=12), level="random")
    narrator, slips = narrator_for(history), 0
    latest = {}
    for move, step in enumerate(history.steps):
        for count, event in enumerate(step.events, 1):
            for seat in (0, 1):
                slip = narrator.slip_after(seat, move, count)
                if not isinstance(slip, Slip):
                    continue
                figures = [plain(figure) for label, figure in slip.steps if plain(label)[0].isdigit()]
                filled = [each for each in figures if each != "…"]
                assert figures[: len(filled)] == filled, event
                earlier, latest[seat, slip.title] = latest.get((seat, slip.title), []), filled
                assert filled[: len(earlier)] == earlier, event
                slips += 1
    assert slips > 100


class EndlessClock(StoppedClock):
    async def sleep(self, seconds, unless):
        await (unless.wait() if seconds > 3 else asyncio.sleep(0))


@pytest.mark.parametrize("settings", [{"slow_reader": True}, {"lessons": True}], ids=["a step", "a lesson"])
async def test_others_play_on_while_someone_reads_and_a_turn_timer_ends_the_wait(settings, monkeypatch):
    monkeypatch.setattr(Venue, "timing", True)
    async with session_at(before(three_letters, ("human", "human")), seats=[1], pace="instant") as owl:
        table = owl.session.table
        fox = Player(table, [0], **settings)
        fox.frontend.clock = EndlessClock()
        reading = asyncio.create_task(fox.session.run())
        await fox.settle()
        fox.session.accept()
        await until(lambda: "Roll the die" in owl.prompt and plain(fox.picture.scene.foot).startswith("space"))
        assert fox.session.moment.moves < len(table.history.steps)
        async with asyncio.timeout(PATIENCE):
            while not (table.prompt and table.prompt.seat == 0):
                await owl.do("accept")
        await until(lambda: fox.picture.scene.choices)
        reading.cancel()
