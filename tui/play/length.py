"""The dialogs in which the players agree to finish early, or to add months."""

from collections.abc import Awaitable, Callable
from functools import partial

from textual.screen import Screen

from paytable.core.errors import PaytableError
from paytable.core.text.words import count, sentence
from paytable.session.play.length import change_in_words, other_lengths
from paytable.session.play.playing import PlaySession
from paytable.tui.screens.dialog import Dialog
from paytable.tui.widgets.menu import Item

_TITLE = "The game's length"


def length_dialog(session: PlaySession, show: Callable[[Screen[None]], None]) -> Dialog:
    """Enter alone changes nothing in any of them, as it may have been meant for the game."""
    venue, game = session.venue, session.history.game

    async def attempt(request: Callable[[], Awaitable[None]]) -> None:
        try:
            await request()
        except PaytableError as error:
            session.tell(sentence(error))
        if session.table.agreement and game.to_move is None:
            session.tell("The new length takes effect once this die has been thrown.")

    def confirm(months: int) -> None:
        question, yes = venue.length_question(change_in_words(game, months))
        propose = partial(attempt, partial(venue.propose_length, months))
        show(Dialog(_TITLE, question, [Item("No", key="n"), Item(yes, propose, "y")]))

    if proposal := venue.proposal():
        accept, decline = (partial(attempt, partial(proposal.answer, yes)) for yes in (True, False))
        answers = [Item("Accept", accept, "y"), Item("Decline", decline, "n")]
        if proposal.accepted:
            return Dialog(_TITLE, proposal.text, [Item("Keep waiting"), Item("Call it off", decline, "n")])
        return Dialog(_TITLE, proposal.text, [Item("Decide later"), *answers])
    lengths = [
        Item(each.label, partial(confirm, each.months), each.key, f"{count(each.months, 'month')} in all")
        for each in other_lengths(game)
    ]
    return Dialog(_TITLE, f"{game.progress()}.", [Item("Leave it as it is"), *lengths])
