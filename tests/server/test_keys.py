"""Keys, pastes and ASCII over SSH."""

import asyncio

import pytest

from paytable.saves.settings import parse_settings
from tests.games import moves_of
from tests.keystrokes import ALL_REPLIES, REPLIES, at_buy_prompt
from tests.server.clients import PASSWORD
from tests.server.process import ssh_to
from tests.terminal import ENTER


async def at_prompt(host):
    room = await host.table(history=at_buy_prompt())
    fox = await host.at_table("Fox")
    await fox.shows("Buy Attic cello?")
    return fox, room


@pytest.mark.parametrize(("key", "move"), [("P", "pass"), ("з", "pass"), ("И", "buy"), ("\n", "buy")])
async def test_replies_do_nothing_and_the_next_key_answers(served, key, move):
    fox, room = await at_prompt(served)
    before = len(moves_of(room.table.history))
    late = REPLIES["OSC color, ended by BEL"]
    fox.send(ALL_REPLIES + late[:4])
    await asyncio.sleep(0.15)  # for longer than Esc is waited for
    fox.send(late[4:] + key.encode())
    await fox.until(lambda: moves_of(room.table.history)[before:])
    assert moves_of(room.table.history)[before] == move


@pytest.mark.parametrize("enter", ["\n", "\r\n"], ids=["LF", "CR LF"])
async def test_a_client_signs_in_whatever_it_sends_for_enter(served, enter):
    served.enrol("Fox")
    fox = await served.connect()
    await fox.shows("I am new here")
    await fox.press(f"SFox{enter}{PASSWORD}{enter}", "Online (")


async def test_chat_keeps_what_fits_of_a_paste_and_says_so(served):
    fox, room = await at_prompt(served)
    fox.send("t")
    fox.paste("Привет\nBuy")
    await fox.shows("Only the first line was pasted.")
    fox.paste("b" * 100_000)
    await fox.shows("Only 200 characters fit here.")
    fox.send(ENTER)
    await fox.until(lambda: room.chat)
    assert room.chat[-1].text == "Привет".ljust(200, "b")
    assert moves_of(room.table.history) == moves_of(at_buy_prompt())


async def test_ascii_chosen_before_signing_in_stays_with_the_account(served):
    served.enrol("Fox")
    fox = await served.connect()
    await fox.shows("▸ I am new here")
    fox.send("a")
    await fox.until(lambda: fox.text.isascii())
    await fox.press(f"sFox{ENTER}{PASSWORD}{ENTER}", "Online (")
    assert fox.text.isascii()
    await fox.until(lambda: parse_settings(served.accounts.named("Fox").settings).ascii)
    again = await served.lobby("Fox")
    assert again.raw.isascii()


async def test_with_openssh_a_visitor_leaves_forced_ascii_and_signs_in_with_lf(served):
    def visit():
        with ssh_to(served, env={"LANG": "C"}) as tty:
            tty.shows("I am new here")
            assert tty.raw.isascii()
            tty.send(ALL_REPLIES + "ф".encode())
            tty.shows("█")
            tty.send(f"SFox\n{PASSWORD}\n")
            tty.shows("Online (")
            tty.until(lambda: parse_settings(served.accounts.named("Fox").settings).unicode)

    served.enrol("Fox")
    await asyncio.to_thread(visit)
