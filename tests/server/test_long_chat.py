import pytest

from paytable.saves.hosted import CHAT_KEPT
from paytable.tui.drawing import wrapping


def message(number):
    return f"<{number}> {'and so on ' * 20}"[:188] + f" [{number}]"


@pytest.fixture
def wrapped(monkeypatch):
    """Each text that had to be broken into rows, which is the costly part of showing a message."""
    texts, divide = [], wrapping.divide_line
    monkeypatch.setattr(wrapping, "divide_line", lambda text, width: texts.append(text) or divide(text, width))
    wrapping.wrap.cache_clear()
    return texts


async def test_a_full_chat_makes_neither_a_message_nor_an_arrival_cost_more(host, wrapped):
    await host.start(chat_lines=1000)
    room = await host.table()
    owl = await host.at_table("Owl")
    for number in range(CHAT_KEPT):
        room.say(host.ids["Fox"], message(number))
    await owl.shows(f"[{CHAT_KEPT - 1}]")

    def older_messages_wrapped():
        return [text for text in map(str, wrapped) if any(f"<{n}>" in text for n in range(CHAT_KEPT - 20))]

    wrapped.clear()
    room.say(host.ids["Fox"], message(CHAT_KEPT))
    await owl.shows(f"[{CHAT_KEPT}]")
    fox = await host.at_table("Fox", size=(90, 24))
    await fox.shows(f"[{CHAT_KEPT}]")
    assert any(f"<{CHAT_KEPT}>" in str(text) for text in wrapped)
    assert not older_messages_wrapped()


async def test_the_log_scrolls_through_chat_a_row_at_a_time(host):
    await host.start(chat_lines=1000)
    room = await host.table()
    owl = await host.at_table("Owl")
    for number in range(30):
        room.say(host.ids["Fox"], message(number))
    await owl.shows("[29]")
    await owl.press("l", "The game so far")
    await owl.shows("[29]")
    await owl.press("\x1b[H", "The game begins")
    await owl.press("\x1b[B", "newer")
    await owl.until(lambda: "The game begins" not in owl.text and "<0>" in owl.text)
    owl.send("\x1b[B")
    await owl.until(lambda: "<0>" not in owl.text and "[0]" in owl.text)
    await owl.press("\x1b[A", "<0>")
    await owl.press("\x1b[F", "[29]")


async def test_a_full_chat_does_not_make_a_message_in_the_pane_cost_more(host, wrapped):
    await host.start(chat_lines=1000)
    room = await host.table()
    owl = await host.at_table("Owl", size=(120, 40))
    for number in range(CHAT_KEPT):
        room.say(host.ids["Fox"], message(number))
    await owl.press("t", f"now » Fox: <{CHAT_KEPT - 1}>")
    room.say(host.ids["Fox"], message(CHAT_KEPT))
    await owl.shows(f"now » Fox: <{CHAT_KEPT}>")
    assert any(f"<{CHAT_KEPT}>" in text for text in wrapped)
    assert not [text for text in wrapped if any(f"<{n}>" in text for n in range(10, CHAT_KEPT - 20))]
