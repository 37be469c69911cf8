"""What a player is told besides the moves: a recap, a notice under the log, and remarks in it."""

from collections.abc import Sequence

from paytable.core.engine.game import Game
from paytable.session.narrator import Narrator
from paytable.session.play.catching_up import CatchUp, catch_up
from paytable.session.play.length import last_month_notice
from paytable.session.play.playback import Playback
from paytable.session.play.recap import recap, rolled_unasked
from paytable.session.play.venue import Venue
from paytable.session.story import Remark
from paytable.session.words.text import Line, quiet, quote, say

_LAST_MONTH_NOTICES = 4  # for each person


class Notes:
    def __init__(self, venue: Venue, playback: Playback) -> None:
        self.told: Line = ()
        """Under the log, until the player's next move."""
        self._venue, self._playback = venue, playback
        self._last_month_prompts = 0
        self._marker: Remark | None = None  # in the log, where the player's last turn ended
        self._remarks_by_move: tuple[object, Sequence[Remark], dict[int, tuple[Line, ...]]] = (None, (), {})

    def welcome_back(self, seat: int, *, shared: bool) -> CatchUp | None:
        """Tell a person what they have missed. If that is a lot, it is returned instead, for a page of its own."""
        narrator = self._playback.narrator
        news = recap(narrator, seat, shared=shared)
        missed = catch_up(narrator, seat, self._venue.away(), shared=shared, has_recap=bool(news))
        if news:
            self.told, self._playback.changes = () if missed else news.text, news.changes
            if news.since:
                self._marker = Remark(news.since, _since_last_turn(narrator, seat))
        return missed

    def at_prompt(self, seat: int, game: Game, *, shared: bool) -> None:
        """Someone whose turns have been played for them gets a recap."""
        narrator = self._playback.narrator
        if rolled_unasked(narrator.history, seat) and (news := recap(narrator, seat, shared=shared)):
            self.told = news.text
        if not last_month_notice(game):
            self._last_month_prompts = 0
        elif not self.told:  # which would hide the notice
            self._last_month_prompts += 1

    def last_month(self, game: Game, people: int) -> Line:
        """Only beside each person's first few prompts, as it takes a row from the log."""
        return last_month_notice(game) if self._last_month_prompts <= _LAST_MONTH_NOTICES * people else ()

    def remarks(self) -> dict[int, tuple[Line, ...]]:
        """For the log, by the number of moves before each."""
        marker, heard, by_move = self._remarks_by_move
        if marker is not self._marker or heard is not self._venue.remarks():
            heard, by_move = self._venue.remarks(), {}
            for remark in (*filter(None, [self._marker]), *heard):
                by_move[remark.at] = (*by_move.get(remark.at, ()), remark.text)
            self._remarks_by_move = self._marker, heard, by_move
        return by_move

    def forget(self) -> None:
        """Moves have been taken back."""
        self.told, self._marker = (), None


def _since_last_turn(narrator: Narrator, seat: int) -> Line:
    return quote(quiet(say("── since {}'s last turn ──", narrator.name(seat))))
