"""Practice in the plain mode."""

from tests.plain.listener import SPEAKABLE, hear


def test_a_round_has_no_default_answers_and_comes_to_an_end():
    heard = hear("practice", "", "days", "pass", *["", "1"] * 4)
    assert "Type a number from 1 to 3." in heard.text
    assert "6 ahead: " in heard.text
    assert "Not the best.\nYou chose to pass, which gives up" in heard.text
    assert "The round is over: " in heard.text
    assert all(SPEAKABLE.fullmatch(text) for said in heard.said for text in said)
    assert "This one was missed before." in hear("practice").text
