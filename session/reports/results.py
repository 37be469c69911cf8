"""The end of a game: who came where, the games won so far, and what can be done next."""

from paytable.session.narrator import Narrator
from paytable.session.play.questions import LOOKING_BACK
from paytable.session.play.venue import Venue
from paytable.session.reports.places import PLACES, best_first, place_of
from paytable.session.scene import Choice
from paytable.session.words.pages import Sheet
from paytable.session.words.text import Line, heading, joined, line, quiet

FINAL_BOARD = Choice("b", "Final board", "close")


def headline(narrator: Narrator) -> Line:
    return line(heading("Game over"), " · ", narrator.verdict())


def standings(narrator: Narrator) -> Sheet:
    """The reckoning, best first, with each seat's place. Equal scores share a place."""
    sheet, scores = narrator.reckoning(), narrator.history.game.scores()
    rows = []
    for seat in best_first(scores):
        place = place_of(scores, seat)
        medal = quiet(f"  {PLACES[place]}") if place else heading(f"★ {PLACES[place]}")
        name, *figures = sheet.rows[seat]
        rows.append((line(medal, "  ", name), *figures))
    return Sheet(sheet.title, sheet.headings, tuple(rows))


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
