"""From the welcome to a started game on the smallest phone, with keys only for typing."""

from tests.phones import SCROLL_DOWN, tap_on
from tests.server.clients import PASSWORD

SMALLEST = (40, 18)


async def tap(client, words, then, below=0):
    await client.shows(words)
    await client.press(tap_on(client.text, words, below), then)


async def test_a_visitor_joins_sets_up_a_table_chats_and_starts_by_tapping(host):
    await host.start(is_open=True)
    fox = await host.connect(size=SMALLEST)
    await tap(fox, "I am new here", "Password again")
    await fox.press("Fox", "Fox")
    await tap(fox, "Password  ", "At least", below=1)
    await fox.press(PASSWORD, "•" * len(PASSWORD))
    await tap(fox, "Password again", "The same once more", below=1)
    fox.send(PASSWORD)
    await tap(fox, "Join", "No tables yet. Tap New")
    await tap(fox, "New  Join", "Create the game")
    await tap(fox, "Create the game", "When it is your turn")
    await tap(fox, "Wait for me", "Tap Start")
    await tap(fox, "More", "All chat")
    await tap(fox, "Chat", "Say something")
    await fox.press("Hello", "Hello")
    await tap(fox, "Send", "Fox: Hello")
    await tap(fox, "Start  ", "Start now?")
    await tap(fox, "Start, with an AI", "Month 1 of 2")


async def test_scrolling_takes_in_the_whole_of_a_long_lobby(served, monkeypatch):
    monkeypatch.setattr("paytable.server.screens.table_list._BATCH", 4)
    for _ in range(6):
        await served.table()
    fox = await served.lobby("Hare", size=SMALLEST)
    seen = set()

    def all_seen():
        seen.update(number for number in range(1, 7) if f"#{number}" in fox.text)
        fox.send(SCROLL_DOWN)
        return len(seen) == 6

    await fox.until(all_seen)


async def test_the_field_being_typed_in_stays_over_a_keyboard(served):
    fox = await served.connect()
    await tap(fox, "I am new here", "Password again")
    await fox.press("ABCD", "▸ABCD")
    fox.screen.resize(7, 40)
    fox.screen.erase_in_display(2)
    fox.channel.change_terminal_size(40, 7)
    await fox.until(lambda: fox.text.splitlines()[2].startswith(" ▸ABCD") and "Back" in fox.text)
    await fox.press("E", "▸ABCDE")
