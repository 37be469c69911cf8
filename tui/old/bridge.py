"""A view for the screens that have yet to be rebuilt."""

from paytable.session.narrator import Moment, Narrator
from paytable.tui.old.cast import Cast
from paytable.tui.old.view import GameView
from paytable.tui.old.views import VIEWS


def view_of(narrator: Narrator, moment: Moment, seat: int = 0) -> GameView:
    history = narrator.history
    view = VIEWS[history.setup.game](history, Cast(history, ascii_only=narrator.ascii_only))
    view.frame.game, view.frame.at, view.frame.viewed = history.game_at(moment.moves), moment.moves, seat
    return view
