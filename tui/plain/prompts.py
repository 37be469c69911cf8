"""What a game asks at each point, and how much of that the listener has yet to hear."""

from paytable.session.play.venue import RETRY
from paytable.session.words.text import line
from paytable.tui.plain import put
from paytable.tui.plain.put import Put
from paytable.tui.plain.session import PlainSession
from paytable.tui.plain.speech import Said, spoken
from paytable.tui.plain.talk import ROOM, rows

_SAFE_REMEDIES = (RETRY.move, "take_over")


class Prompter:
    def __init__(self, session: PlainSession, *, enter_quits: bool) -> None:
        self._session, self._enter_quits = session, enter_quits
        self._heard: tuple[object, Put] | None = None
        self._in_full = False
        self._last_lead: dict[int, list[Said]] = {}
        self._last_seat: int | None = None
        self._retried_at: int | None = None

    def key(self) -> object:
        """Equal for as long as an answer would mean the same."""
        session, question = self._session, self._session.question
        if session.held or question is None:
            return session.moment.moves
        if session.prompt:
            return session.prompt, question
        return question.scene.choices, session.table.trouble, session.table.paused, session.moment.game.over

    def now(self) -> Put:
        session, question, table = self._session, self._session.question, self._session.table
        if session.step:
            return put.step("Enter to open a letter" if session.step == "letter" else "Enter to go on")
        if session.held or question is None or (table.paused and session.can_pause):
            return put.onward()
        if session.prompt:
            return put.decision(session.narrator, question, session.prompt.seat, wary=session.has_stepped)
        if table.trouble:
            # Only once, or a pipe of empty lines would try for ever.
            untried = self._retried_at != len(session.history.steps)
            safe = question.scene.choices[0].move in _SAFE_REMEDIES
            return put.trouble(session.narrator, question, has_default=untried and safe)
        if session.moment.game.over:
            return put.ending(question, enter_quits=self._enter_quits)
        return put.waiting(session.narrator, question, paused=table.paused)

    def rows_needed(self, asked: Put) -> int:
        return min(ROOM, rows([" ".join(asked.lead), *(asked.menu.lines if asked.listed else ())]))

    def unheard(self, asked: Put, latest: str) -> list[Said]:
        """The lines of a question, less what would be said twice. `latest` is the play that has just been told."""
        key, heard = self.key(), self._heard
        same = heard is not None and heard[0] == key
        if heard and same and heard[1].lead == asked.lead:
            return []
        self._heard, lead = (key, asked), Said(" ".join(self._lead(asked, latest)))
        self._in_full = False
        return [lead, *(asked.menu.next_part(ROOM - 1 - rows([lead])) if asked.listed and not same else ())]

    def more(self) -> list[Said]:
        """The next part of a long list of choices."""
        asked = self._heard[1] if self._heard else None
        return asked.menu.next_part() if asked and asked.listed and asked.menu.has_more else []

    def forget(self) -> None:
        self._heard, self._in_full = None, True

    def retried(self) -> None:
        self._retried_at = len(self._session.history.steps)
        self.forget()

    def _lead(self, asked: Put, latest: str) -> list[Said]:
        prompt, lead = self._session.prompt, asked.lead
        if prompt is None or asked.asking is None:
            return lead
        title, known = asked.asking.title, [] if self._in_full else self._last_lead.get(prompt.seat, [])
        if title not in lead:  # the start of a turn, where the jackpot is news only if it has changed
            self._last_lead[prompt.seat], lead = lead, [each for each in lead if each not in known]
        elif not self._in_full:
            needed = [title] if asked.listed else []
            lead = [each for each in lead if each in needed or f" {each.casefold()}" not in latest.casefold()]
        changed, self._last_seat = self._last_seat != prompt.seat, prompt.seat
        if changed and lead and len(self._session.people) > 1 and (asked.listed or title not in asked.lead):
            # At a shared keyboard, the prompt would say too late who is meant.
            return [spoken(line(self._session.narrator.name(prompt.seat), ":")), *lead]
        return lead
