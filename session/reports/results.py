"""The end of a game: who came where, the games won so far, and what can be done next."""

from paytable.session.narrator import Narrator
from paytable.session.play.questions import LOOKING_BACK
from paytable.session.play.venue import Venue
from paytable.session.scene import Choice
from paytable.session.words.pages import Sheet
from paytable.session.words.text import Line, heading, joined, line, quiet

FINAL_BOARD = Choice("b", "Final board", "close")

_PLACES = ("1st", "2nd", "3rd", "4th", "5th", "6th")


def headline(narrator: Narrator) -> Line:
    return line(heading("Game over"), " · ", narrator.verdict())


def standings(narrator: Narrator) -> Sheet:
    """The reckoning, best first, with each seat's place. Equal scores share a place."""
    sheet, scores = narrator.reckoning(), narrator.history.game.scores()
    rows = []
    for seat in _best_first(scores):
        place = sum(score > scores[seat] for score in scores)
        medal = quiet(f"  {_PLACES[place]}") if place else heading(f"★ {_PLACES[place]}")
        name, *figures = sheet.rows[seat]
        rows.append((line(medal, "  ", name), *figures))
    return Sheet(sheet.title, sheet.headings, tuple(rows))


def tally(narrator: Narrator) -> Line:
    """The games that each seat has won, this one included. Empty unless this is a rematch."""
    seats, winners = narrator.history.setup.seats, narrator.history.game.winners()
    if not any(seat.wins for seat in seats):
        return ()
    wins = [seat.wins + (number in winners) for number, seat in enumerate(seats)]
    counts = (line(narrator.name(seat), f" {wins[seat]}") for seat in _best_first(wins))
    return line(quiet("Games won: "), joined(counts, " · "))


def next_steps(narrator: Narrator, venue: Venue) -> list[Choice]:
    seasons = [Choice("s", "Seasons", "seasons")] if narrator.season_length else []
    return [*venue.endgame_choices(), FINAL_BOARD, *seasons, *LOOKING_BACK, venue.way_out]


def _best_first(figures: list[int]) -> list[int]:
    return sorted(range(len(figures)), key=lambda seat: -figures[seat])
