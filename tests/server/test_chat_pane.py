"""Coming back to a table, and its chat pane, over SSH."""

from paytable.core.records.history import History
from paytable.server.screens.chat_pane import ChatPane
from paytable.server.tables import proposals
from tests.games import played_on, setup_of
from tests.terminal import ENTER, ESC, UP

MARKUP = "[b]x[/] [@click=quit]$y 日本"


async def test_an_absent_player_sees_three_messages_watches_what_they_missed_and_is_back_at_the_prompt(served):
    history = History(setup_of("payday", ["human", *["normal"] * 5], months=3, month_turns=True))
    played_on(history, lambda h: h.game.chapter == 2 and h.game.turn == 0 and "roll" in h.game.choices)
    owl = served.enrol("Owl")
    room = await served.table(seats=("Fox", *["normal"] * 5), history=history, by_post=True)
    texts = ("Your go", MARKUP, "See you on Sunday")
    for text in texts:
        room.say(owl, text)
    made = len(room.history.steps)
    fox = await served.connect(served.keys["Fox"])
    await fox.shows("3 new messages")
    assert all(text[:8] in fox.text for text in texts)
    assert "[@click=quit]$y" in fox.text
    await fox.until(lambda: not room.unread_chat(served.ids["Fox"]))
    await fox.press("w", "Catching up")
    await fox.press(ENTER, "Your turn")
    assert "unread" not in fox.text
    assert len(room.history.steps) == made


async def test_a_proposal_is_put_to_a_player_once_they_have_caught_up(served):
    room = await served.table("payday")
    await proposals.propose(room, served.ids["Fox"], 5)
    for text in ("More months?", "Say yes"):
        room.say(served.ids["Fox"], text)
    owl = await served.lobby("Owl")
    await owl.press(ENTER, "While you were away")
    await owl.press(ENTER, "Accept")


async def test_messages_are_counted_until_the_pane_shows_them_and_it_scrolls(host):
    await host.start(chat_lines=100)
    room = await host.table()
    owl = await host.at_table("Owl")
    for number in range(30):
        room.say(host.ids["Fox"], f"<{number}> {MARKUP}")
    await owl.shows("✉ 30 unread")
    await owl.press("t", "now » Fox: <29> [b]x[/] [@click=quit]$y")
    await owl.until(lambda: "unread" not in owl.text and "esc Close" in owl.text)
    await owl.press(UP, "1 newer")
    room.say(host.ids["Fox"], "one more")
    await owl.until(lambda: "2 newer" in owl.text and "✉ 1 unread" in owl.text)
    await owl.press("\x1b[5~" * 4, "» Fox: <0>")
    assert "new ──" in owl.text
    await owl.press("hello" + ENTER, "t Chat")
    await owl.until(lambda: "Owl: hello" in owl.text and "─ Chat ─" not in owl.text and "unread" not in owl.text)
    assert not any(isinstance(getattr(listener, "__self__", None), ChatPane) for listener in room.listeners)


async def test_on_a_wide_terminal_the_pane_stays_beside_the_game_until_it_is_closed(served):
    room = await served.table()
    fox = await served.at_table("Fox", size=(120, 40))
    await fox.press("t", "Nothing has been said yet")
    await fox.press("hello" + ENTER, "now » Fox: hello")
    fox.send(" ")
    await fox.until(lambda: room.history.steps)
    room.say(served.ids["Owl"], "good luck")
    await fox.shows("now » Owl: good luck")
    await fox.until(lambda: "unread" not in fox.text)
    await fox.press("t", "esc Close")
    fox.send(ESC)
    await fox.until(lambda: "─ Chat ─" not in fox.text)


async def test_a_watcher_reads_from_when_they_came_and_is_told_why_they_may_not_talk(served):
    room = await served.table(watchers_talk=False)
    room.say(served.ids["Fox"], "a secret")
    hare = await served.at_table("Hare")
    room.say(served.ids["Fox"], "hello Hare")
    await hare.press("t", "Only players may talk at this table.")
    await hare.shows("now » Fox: hello Hare")
    hare.send("boo" + ENTER + ESC)
    await hare.until(lambda: "─ Chat ─" not in hare.text)
    assert b"secret" not in hare.raw
    assert len(room.chat) == 2


async def test_a_newcomer_sees_no_earlier_chat_anywhere(served):
    room = await served.table()
    fox, owl = served.ids["Fox"], served.ids["Owl"]
    room.say(fox, "a secret")
    async with room.seating:
        await room.amend(chat_from={owl: room.last_said_at})
    for text in ("welcome", "sit down"):
        room.say(fox, text)
    newcomer = await served.lobby("Owl")
    await newcomer.press(ENTER, "2 new messages")
    await newcomer.press(" ", "t Chat")
    await newcomer.press("t", "now » Fox: welcome")
    await newcomer.press(ENTER + "l", "The game so far")
    await newcomer.press("lk", room.hosting.code)
    await newcomer.shows("sit down")
    assert b"secret" not in newcomer.raw


async def test_chat_that_was_read_before_the_start_is_not_unread(served):
    room = await served.table(started=False)
    owl = await served.lobby("Owl")
    await owl.press(ENTER, room.hosting.code)
    for text in ("ready?", "here we go"):
        room.say(served.ids["Fox"], text)
    await owl.shows("here we go")
    await owl.until(lambda: not room.unread_chat(served.ids["Owl"]))
