"""Set-ups and histories that tests all over the tree start from."""

from paytable.core.ai import make_bot
from paytable.core.ai.review import Review, examine, outlooks
from paytable.core.engine import chance
from paytable.core.records.history import History
from paytable.core.records.setup import Seat, new_setup

NAMES = ("Fox", "Owl", "Hare", "Mole", "Wren", "Toad")


def setup_of(
    game="payday", players=("human", "normal"), *, seed=1, edition="standard", undo=False, names=NAMES, **options
):
    seats = [Seat(name, player) for name, player in zip(names, players, strict=False)]
    return new_setup(game, seats, edition=edition, options=options, seed=seed, allow_undo=undo)


def history_of(game="payday", moves="", players=("human", "human"), **options):
    """A history after `moves`, which are separated by commas."""
    return History(setup_of(game, players, **options), [(move.strip(), "") for move in moves.split(",") if move])


def played_on(history, until=lambda history: False, level="greedy"):
    """Play with the game's own dice until it is over, or `until` says so."""
    bot, game = make_bot(level, 1), history.game
    while not game.over and not until(history):
        if game.to_move is None:
            history.play(chance.outcome(history.setup.seed, history.chance_moves, game.chance_outcomes()), "")
        else:
            history.play(bot.choose(game), "")
    return history


def reviewed(history):
    """Each seat's breakdown, and the costliest mistakes."""
    review = Review(history)
    for piece in review.pieces():
        review.add(examine(piece))
    return review.breakdowns(*outlooks(*review.ends())), review.costliest()


def moves_of(history):
    return [step.move for step in history.steps]
