"""Keeps a listener up with a game, saying each thing once."""

import asyncio
from contextlib import suppress

from paytable.core.engine.game import ROLL
from paytable.session.play.length import last_month_notice
from paytable.session.play.recap import recap
from paytable.session.words.text import Line, joined, line, say
from paytable.tui.plain.figures import introduced
from paytable.tui.plain.looking_back import results
from paytable.tui.plain.session import PlainSession
from paytable.tui.plain.speech import Said, spoken, stopped
from paytable.tui.plain.talk import Talk, rows
from paytable.tui.plain.telling import in_brief, in_full

_RECENT = 500  # characters
_NEWS_ON_RETURN = 3
_MOST_MOVES_AGAIN = 2_000
_LESSONS_AT_A_TIME = 4
_ROWS_FOR_PLAY = 5  # that lessons leave
_BESTS_PATIENCE = 3  # seconds


class Reporter:
    def __init__(self, talk: Talk, session: PlainSession) -> None:
        self._talk, self._session = talk, session
        self._told, self._rewinds = session.moment.moves, session.table.rewinds
        self._left_out: int | None = None
        self._proposal: Line = ()
        self._last_month: int | None = None
        self._ended = False
        self._bests: list[Line] = []
        self._has_taught = False
        self.latest = ""
        """The last few lines of play that were said."""

    def welcome(self) -> None:
        session, talk = self._session, self._talk
        narrator, game = session.narrator, session.moment.game
        if game.over:
            talk.say(stopped(narrator.title()))
            return
        seats = joined((introduced(narrator, seat) for seat in range(len(game.scores()))), ", ", " and ")
        talk.say(line(stopped(narrator.title()), f" {narrator.progress(game)}, with ", seats, "."))
        if missed := session.missed:
            news = sorted(missed.news[:_NEWS_ON_RETURN], key=lambda each: each.move)
            talk.say(say("You missed {}. {}", missed.span, missed.summary) if missed.turns else "")
            talk.say(*(each.text for each in news))
            self._left_out = missed.since if missed.turns else None
        elif session.people and (brief := recap(narrator, session.viewed, shared=len(session.people) > 1)):
            talk.say(brief.text)
            self._left_out = brief.since
        if not talk.knows_the_words:
            talk.knows_the_words = True
            talk.say("At any prompt, ? lists the words that you can type, such as money, board and quit.")

    async def look_up_bests(self) -> None:
        """For the report that is to tell of the game's end."""
        if self._session.moment.game.over and not self._ended:
            self._bests = []
            with suppress(TimeoutError):  # thousands of old games are still being counted
                self._bests = await asyncio.wait_for(self._session.venue.personal_bests(), _BESTS_PATIENCE)

    def report(self, question_rows: int = 0) -> None:
        """Whatever is new, in the room that the question leaves."""
        session, talk = self._session, self._talk
        moves = session.moment.moves
        if self._rewinds != session.table.rewinds:
            self._rewinds, self._told, self._left_out, self._ended = session.table.rewinds, moves, None, False
            talk.say("Undone. Play is back at that choice.")
        notices = self._notices()
        if session.teacher.at_work and (moves > self._told or not self._has_taught):
            notices += self._lessons(talk.room - question_rows - rows(notices) - _ROWS_FOR_PLAY)
        if moves > self._told:
            room = talk.room - question_rows - rows(notices)
            lines, cut = in_brief(session.narrator, self._told, moves, room, remarks=session.hears_remarks)
            talk.say(*lines)
            self._left_out, self.latest = self._told if cut else None, " ".join([self.latest, *lines])[-_RECENT:]
            self._told = moves
        talk.say(*notices)

    async def last(self, _rest: str) -> None:
        """All that a summary left out; or else the latest round of turns."""
        session, end = self._session, self._told
        steps, start = session.history.steps, self._left_out
        if start is None:
            rolls = [at for at in range(max(0, end - _MOST_MOVES_AGAIN), end) if steps[at].move == ROLL]
            turns = len(session.history.setup.seats) + (ROLL not in session.moment.game.choices)
            start = rolls[-turns:][0] if rolls else 0
        lines = in_full(session.narrator, max(start, end - _MOST_MOVES_AGAIN), end)
        self._talk.say(*lines or [Said("Nothing has happened yet.")])

    def _lessons(self, room: int) -> list[Said]:
        """The opening's, then those about the play that is being told, and then any that had no room before."""
        teacher, self._has_taught = self._session.teacher, True
        called_for = [*teacher.opening(self._session.moment.game), *reversed(teacher.put_off(self._told))]
        said: list[Said] = []
        for lesson in (called_for or teacher.put_off()[:1])[:_LESSONS_AT_A_TIME]:
            text = spoken(line("Lesson. ", lesson.words))
            if rows([*said, text]) > room:
                break
            said.append(text)
            teacher.give(lesson)
        return said

    def _notices(self) -> list[Said]:
        session, game = self._session, self._session.moment.game
        notices = []
        proposal = session.venue.proposal()
        if proposal and proposal.text != self._proposal:
            notices.append(stopped(line(proposal.text, "" if proposal.accepted else " Type length to answer.")))
        self._proposal = proposal.text if proposal else ()
        if session.prompt and last_month_notice(game) and self._last_month != game.chapter:
            self._last_month = game.chapter
            notices.append(Said("This is the last month. To play on after it, type length."))
        if game.over and not (self._ended or session.table.trouble):
            self._ended = True
            notices += map(stopped, [*results(session.narrator), *self._bests])
        return notices
