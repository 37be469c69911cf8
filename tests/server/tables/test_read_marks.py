import pytest

from paytable.server.limits import Refused
from paytable.server.tables import terms
from tests.server.tables.conftest import FOX, HARE, OWL


async def test_unread_chat_is_counted_without_loading_the_table(club):
    room = await club.table(FOX, OWL)
    for account in (FOX, FOX, OWL, FOX):
        room.say(account, "Hello")
    await club.restart()
    club.lobby.enter(club.accounts[OWL])
    await club.rest()
    owl = club.player(OWL)
    assert (owl.unread(room.id), club.replayed) == (3, [])
    room = await club.lobby.open(room.id)
    assert room.chat[0].sent_at == club.now
    assert len(room.unread_chat(OWL)) == 3
    room.mark_chat_read(OWL)
    await club.rest()
    assert owl.unread(room.id) == 0
    club.now -= 3600  # the host's clock is set back
    room.say(FOX, "Still there?")
    await club.rest()
    assert (owl.unread(room.id), [said.text for said in room.unread_chat(OWL)]) == (1, ["Still there?"])


async def test_chat_from_before_times_were_kept_is_shown_and_counts_as_read(club):
    room = await club.table(FOX, OWL)
    with club.storage.database.writing() as db:
        db.execute("INSERT INTO chat (game_id, at, name, text) VALUES (?, 0, 'Fox', 'Old')", (room.id,))
    await club.restart()
    room = await club.lobby.open(room.id)
    assert [(said.text, said.sent_at) for said in room.chat_for(OWL)] == [("Old", None)]
    assert room.unread_chat(OWL) == room.chat_for(HARE) == []


async def test_where_a_player_left_is_kept_and_nothing_of_a_watcher(club):
    room = await club.table(FOX, OWL)
    async with club.visit(room, OWL), club.visit(room, HARE):
        seen = len(room.history.steps)
    await club.play(room, FOX)
    await club.restart()
    room = await club.lobby.open(room.id)
    assert 0 < seen == room.visit_of(OWL).moves_seen < len(room.history.steps)
    assert room.visit_of(HARE) is None


async def test_the_table_chooses_whether_watchers_may_talk(club):
    room = await club.table(FOX, OWL)
    room.say(HARE, "Boo")
    await terms.set_watchers_talk(room, FOX, False)
    with pytest.raises(Refused, match="only the players"):
        room.say(HARE, "Boo")
    room.say(OWL, "Peace")
    assert [said.text for said in room.chat_for(HARE)] == ["Boo", "Peace"]
