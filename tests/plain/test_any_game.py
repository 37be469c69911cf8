"""Whatever is played and whatever is typed, the lines stay few and speakable."""

import asyncio
from random import Random

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from paytable.core.editions import built_in_files
from paytable.core.table.table import Table
from paytable.session.play.venue import Venue
from paytable.tui.plain.game import PlainGame
from paytable.tui.plain.talk import ROOM, Talk, rows
from tests.plain.listener import SPEAKABLE, Listener, game_of
from tests.session.stand_ins import Frontend, NoStore, think_at_once
from tests.terminal import PATIENCE

NAMES = ("Fox", "Owl", "Bartholomew Hare", "Mole", "Wren", "Sixteen letters!")
WORDS = ("?", "more", "m", "money all", "money owl", "b", "board all", "board 7", "d", "s", "l", "a", "statement")
WORDS += ("seasons", "rules", "nonsense", "0", "99", "$1,000", "ticket 6", "statement 1", "-1", "²")

seats = st.tuples(*(st.sampled_from((name, f"{name}:easy", f"{name}:normal")) for name in NAMES))
pay_day_rules = st.fixed_dictionaries(
    {"months": st.just(2), "edition": st.sampled_from(sorted(built_in_files("payday")))}
    | dict.fromkeys(("two_dice", "month_turns", "buy_back", "twists"), st.booleans())
).map(lambda rules: rules | {"season": int(rules["twists"])})
payout_rules = st.fixed_dictionaries(dict.fromkeys(("knockout", "shortcuts"), st.booleans()))


async def play(history, listener):
    table, talk = Table(history, NoStore(), think=think_at_once), Talk(listener)
    running = asyncio.create_task(table.run())
    with pytest.raises(EOFError):
        async with asyncio.timeout(PATIENCE):
            await PlainGame(talk, Venue(table, frozenset(range(6))), Frontend()).run()
    running.cancel()


def check(history, seed):
    chance = Random(seed)

    def at_random(listener):
        if history.game.over:
            return None
        return chance.choice(WORDS if chance.random() < 0.3 else ("", "", "1", "2", "3"))

    listener = Listener(at_random, "s", "a", "results", "how", "", "", "")
    asyncio.run(play(history, listener))
    assert history.game.over
    assert max(map(rows, listener.said)) <= ROOM < 19
    assert [text for text in listener.text.splitlines() if not SPEAKABLE.fullmatch(text)] == []
    assert all(text.strip() for lines in listener.said for text in lines)
    assert listener.text.count("Game over. ") >= 1


@settings(max_examples=6, phases=[Phase.generate])
@given(seats, pay_day_rules, st.integers(0, 1000))
def test_pay_day_for_six(players, rules, seed):
    check(game_of("payday", players, seed, **rules), seed)


@settings(max_examples=4, phases=[Phase.generate])
@given(seats, payout_rules, st.integers(0, 1000))
def test_payout_for_six(players, rules, seed):
    check(game_of("payout", players, seed, **rules), seed)
