"""The end of a game: who came where, the games won so far, and what can be done next."""

from paytable.session.narrator import Narrator
from paytable.session.play.questions import LOOKING_BACK
from paytable.session.play.venue import Venue
from paytable.session.reports.places import PLACES, best_first, place_of
from paytable.session.scene import Choice
from paytable.session.words.levels import level_note
from paytable.session.words.pages import Sheet
from paytable.session.words.text import Line, heading, joined, line, quiet

FINAL_BOARD = Choice("b", "Final board", "close")
GAME_OVER = "Game over"


def placed(narrator: Narrator, seat: int) -> Line:
    """A seat's place, pawn and name."""
    place = place_of(narrator.history.game.scores(), seat)
    medal = quiet(f"  {PLACES[place]}") if place else heading(f"★ {PLACES[place]}")
    return line(medal, "  ", narrator.name.with_pawn(seat))


def standings(narrator: Narrator) -> Sheet:
    """The reckoning, best first, with each seat's place and AI level. Equal scores share a place."""
    sheet, scores = narrator.reckoning(), narrator.history.game.scores()
    rows = []
    for seat in best_first(scores):
        level = level_note(narrator.history.setup.seats[seat])
        rows.append((line(placed(narrator, seat), " " * bool(level), level), *sheet.rows[seat][1:]))
    return Sheet(GAME_OVER, sheet.headings, tuple(rows))


def tally(narrator: Narrator) -> Line:
    """The games that each seat has won, this one included. Empty unless this is a rematch."""
    seats, winners = narrator.history.setup.seats, narrator.history.game.winners()
    if not any(seat.wins for seat in seats):
        return ()
    wins = [seat.wins + (number in winners) for number, seat in enumerate(seats)]
    counts = (line(narrator.name(seat), f" {wins[seat]}") for seat in best_first(wins))
    return line(quiet("Games won: "), joined(counts, " · "))


def next_steps(narrator: Narrator, venue: Venue) -> list[Choice]:
    seasons = [Choice("s", "Seasons", "seasons")] if narrator.season_length else []
    return [*venue.endgame_choices(), FINAL_BOARD, *seasons, *LOOKING_BACK, venue.way_out]
