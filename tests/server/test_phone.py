"""A game and its chat on a phone, over SSH."""

from tests.terminal import ENTER


async def tap(client, text):
    await client.shows(text)
    y, row = [(y, row) for y, row in enumerate(client.text.splitlines(), 1) if text in row][-1]
    client.send("".join(f"\x1b[<0;{row.index(text) + 1};{y}{edge}" for edge in "Mm"))


async def test_the_chat_tab_counts_what_is_unread_and_the_prompt_comes_back(served):
    room = await served.table()
    fox = await served.connect(served.keys["Fox"], size=(40, 18))
    await fox.shows("Online")
    await fox.press(ENTER, "Roll the")
    for text in ("Your go", "Still there?"):
        room.say(served.ids["Owl"], text)
    await tap(fox, "Chat 2")
    await fox.shows("now » Owl: Your go")
    await fox.press("Just coming", "Just coming")
    await tap(fox, "Send")
    await fox.until(lambda: "Roll the" in fox.text and "Chat 2" not in fox.text)
    assert room.chat[-1].text == "Just coming"
    await tap(fox, "Chat")
    await tap(fox, "Back")
    await tap(fox, "Roll the")
    await fox.until(lambda: room.history.steps)


async def test_a_half_typed_message_outlasts_the_keyboard_and_turning(served):
    room = await served.table()
    fox = await served.connect(served.keys["Fox"], size=(45, 30))
    await fox.shows("Online")
    await fox.press(ENTER, "Roll the")
    await tap(fox, "Chat")
    await fox.shows("Say something")
    await fox.press("Half a", "Half a")
    for columns, rows in ((45, 12), (90, 8), (120, 40), (90, 20)):
        fox.screen.resize(rows, columns)
        fox.screen.erase_in_display(2)
        fox.channel.change_terminal_size(columns, rows)
        await fox.until(lambda: "Half a" in fox.text and "Send" in fox.text)
    await fox.press(" thought" + ENTER, "Roll the")
    await fox.until(lambda: room.chat)
    assert room.chat[-1].text == "Half a thought"
    await fox.shows("▸Play")
