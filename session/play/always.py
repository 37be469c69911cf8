"""One more choice in a prompt that comes too often: set its standing order, and answer by it."""

from msgspec.structs import replace

from paytable.core.engine.game import Game
from paytable.core.engine.orders import ALWAYS, StandingOrder
from paytable.core.records.setup import Setup
from paytable.session.play.venue import Venue
from paytable.session.scene import Choice, Question
from paytable.session.words.text import Line, notice

FROM_NOW_ON = "from now on"
"""That choice's move."""

_LABELS = {"lottery": "Always enter, and don't ask again"}  # by the order's key


def order_on_offer(setup: Setup, game: Game) -> tuple[StandingOrder, str] | None:
    """The order that the open prompt offers, if any, with the move that it would make."""
    for order in setup.standing_orders:
        if order.key in _LABELS and game.to_move is not None and (move := order.answer(game, ALWAYS)):
            return order, move
    return None


def with_always(question: Question, setup: Setup, game: Game) -> Question:
    if not (offered := order_on_offer(setup, game)):
        return question
    choices = (*question.scene.choices, Choice("a", _LABELS[offered[0].key], FROM_NOW_ON))
    return replace(question, scene=replace(question.scene, choices=choices))


def give_order(venue: Venue, seat: int, order: StandingOrder) -> Line:
    """Returns what to tell the player."""
    table = venue.table
    table.instruct(venue.viewer, seat, orders=table.setup.seats[seat].orders | {order.key: ALWAYS})
    return notice(f"“{order.title}” is now a standing order. Press o to change it.")
