"""A round of practice: a wait for the first puzzle, each puzzle on the game's screen, and the score."""

import asyncio
from collections.abc import Iterable

from textual import events
from textual.containers import Center, CenterMiddle, VerticalScroll
from textual.widget import Widget

from paytable.core.records.history import History
from paytable.session.practice import wording
from paytable.session.practice.puzzle import Puzzle
from paytable.session.practice.round import Round
from paytable.session.practice.solving import ONWARD, PuzzleSession
from paytable.session.words.text import joined
from paytable.tui.play.answering_area import AnsweringArea
from paytable.tui.play.extras import ActionTab, Extras
from paytable.tui.screens.page import Page
from paytable.tui.widgets.menu import Item, Menu
from paytable.tui.widgets.text import Words


class Practice(Page):
    def __init__(self, reviewed: History | None = None) -> None:
        super().__init__("Practice")
        self._round = Round(self.app, reviewed)

    def content(self) -> Iterable[Widget]:
        yield CenterMiddle(Words(f"{wording.FINDING} Esc cancels.", id="finding"))

    def on_screen_resume(self) -> None:
        self.start(self._find, group="finding")

    async def _find(self) -> None:
        self.replace_with(_page_for(self._round, await self._round.next_puzzle()))


class PuzzleArea(AnsweringArea):
    session: PuzzleSession

    def on_key(self, event: events.Key) -> None:
        if self.picture.exploring or self.hides_prompt:
            return
        if event.key == "enter":
            self.session.accept()
        elif not self._answer_with(event.key):
            return
        event.stop()


class PuzzlePage(Page):
    """The next puzzle is found while this one is being solved."""

    def __init__(self, round_: Round, puzzle: Puzzle) -> None:
        super().__init__()
        self.session = PuzzleSession(round_, puzzle, self.app)
        self.session.on_request = self._requested
        self._round = round_
        self._wanted = asyncio.Event()

    def content(self) -> Iterable[Widget]:
        yield PuzzleArea(self.session, self.title_bar, lambda: Extras((ActionTab("Back", "close"),)))

    def on_mount(self) -> None:
        self.start(self._lead_on)

    def _requested(self, name: str) -> None:
        if name == ONWARD:
            self._wanted.set()
        else:
            self.app.run_worker(self._round.save())  # the app's, so that leaving at once loses no answer

    async def _lead_on(self) -> None:
        following = await self._round.next_puzzle(ahead=True)
        while await self._wanted.wait():
            self._wanted.clear()
            await self._round.save()
            if self.is_active:
                self.replace_with(_page_for(self._round, following))
                return


class RoundOver(Page):
    AUTO_FOCUS = "Menu"

    def __init__(self, round_: Round) -> None:
        super().__init__("Practice")
        self._round = round_

    def content(self) -> Iterable[Widget]:
        recaps = joined((wording.recap(each, brief=self.app.is_narrow) for each in self._round.answers), "\n")
        yield VerticalScroll(
            Words(wording.score(self._round), id="round-score"),
            Center(Words(recaps, id="recaps")),
            Words(joined(wording.standing(self._round), "\n"), id="round-standing"),
            id="round",
            can_focus=False,
        )
        items = [Item("Done", self.close, "d"), Item("Another round", lambda: self.replace_with(Practice()), "a")]
        yield Center(Menu(items, id="after-round"))


def _page_for(round_: Round, puzzle: Puzzle | None) -> Page:
    return PuzzlePage(round_, puzzle) if puzzle else RoundOver(round_)
