"""The words that can be typed at any prompt of a game."""

from collections.abc import Callable
from functools import partial

from paytable.core.ai.coach import hint
from paytable.core.errors import PaytableError
from paytable.core.text.words import sentence
from paytable.session.frontend import Frontend
from paytable.session.words.text import Part
from paytable.tui.plain.arranging import change_length, give_orders
from paytable.tui.plain.looking import Looking
from paytable.tui.plain.menus import Word
from paytable.tui.plain.rules import read_rules
from paytable.tui.plain.session import PlainSession
from paytable.tui.plain.settings import change_settings
from paytable.tui.plain.talk import Talk

Numbering = Callable[[str], int | None]
"""Gives the number that a move has in the open question, if it is listed."""


def everyday_words(talk: Talk, session: PlainSession, frontend: Frontend, number_of: Numbering) -> list[Word]:
    look = partial(_look, talk, session)
    ahead = ("days", "d", "ahead") if session.narrator.has_statements else ("ahead", "d", "days")
    words = [
        Word(("money", "m"), "what you have; add a name for someone else", partial(look, Looking.money)),
        Word(("board", "b"), "where everyone is", partial(look, Looking.board)),
        Word(ahead, "what each roll would land on", partial(look, Looking.ahead)),
        Word(("standings", "s", "score"), "who is winning", partial(look, Looking.standings)),
    ]
    return [*words, Word(("hint", "h"), "the coach's advice", lambda _: _hint(talk, session, frontend, number_of))]


def other_words(talk: Talk, session: PlainSession, frontend: Frontend) -> list[Word]:
    """Those that this game has a use for."""
    setup, narrator, look = session.history.setup, session.narrator, partial(_look, talk, session)
    words = [
        Word(("rules",), "how to play", lambda _: read_rules(talk, setup.game, setup.edition, setup.options)),
        Word(("orders", "o"), "have dice rolled for you, or an AI play", lambda _: give_orders(talk, session)),
    ]
    if narrator.has_statements:
        words += [
            Word(("statement",), "where a month's money went", partial(look, Looking.statement)),
            Word(("length", "e"), "finish early, or add months", lambda _: change_length(talk, session)),
        ]
    if narrator.season_length:
        words.append(Word(("seasons",), "how each season ended", partial(look, Looking.seasons)))
    if setup.allow_undo:
        words.append(Word(("undo", "u"), "take back the last choice", lambda _: _undo(session)))
    return [*words, Word(("settings",), "lessons, the tutor, and this mode", lambda _: change_settings(talk, frontend))]


async def _look(talk: Talk, session: PlainSession, at: Callable[[Looking, str], list[Part]], rest: str) -> None:
    talk.say(*at(Looking(session.narrator, session.moment, session.viewed), rest))


async def _undo(session: PlainSession) -> None:
    if session.table.trouble or session.table.undo_point() is None:
        raise PaytableError("there is no choice to undo. Rolls, standing orders and agreements do not count")
    session.undo()
    session.go_on()


async def _hint(talk: Talk, session: PlainSession, frontend: Frontend, number_of: Numbering) -> None:
    """The choices keep their numbers, unlike on the full screen, where the coach puts them in its own order."""
    if not session.venue.hints:
        raise PaytableError("this table is played without hints")
    if not session.has_coach:
        raise PaytableError("the coach gives a hint when you have a real choice to make")
    advice = await frontend.compute(hint, session.moment.game)
    for opening, each in zip(("The coach would", "Next best is to"), advice, strict=False):
        number = number_of(each.move)
        deed = session.narrator.describe(each.move) + (f", choice {number}" if number else "")
        talk.say(f"{opening} {deed}. {sentence(each.reason)}")
