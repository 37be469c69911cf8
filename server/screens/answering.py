"""Puts before a player whatever a table needs them to answer or to know."""

from collections.abc import Callable
from functools import partial

from paytable.core.errors import PaytableError
from paytable.server.tables.matters import Answer, Matter, matters_for
from paytable.server.tables.room import Room
from paytable.tui.screens.dialog import Dialog, trouble
from paytable.tui.screens.page import Page
from paytable.tui.widgets.menu import Item


class Answering:
    """Each matter is raised once by itself. The first item of its dialog is harmless, in case of a stray Enter."""

    def __init__(self, page: Page, room: Room, account: int, answered: Callable[[], object] | None = None) -> None:
        self._page = page
        self._room = room
        self._account = account
        self._answered = answered
        self._raised: set[Matter] = set()

    @property
    def matters(self) -> list[Matter]:
        return matters_for(self._room, self._account)

    def pass_over_news(self) -> None:
        self._raised.update(matter for matter in self.matters if not matter.answers)

    def raise_next(self) -> bool:
        """Says whether one was left."""
        matter = next((each for each in self.matters if each not in self._raised), None)
        if matter and self._page.app.screen is self._page:
            self._raised.add(matter)
            items = [Item(answer.label, partial(self._give, answer), answer.key) for answer in matter.answers]
            text = matter.text if items else self._page.app.for_device(matter.text)
            self._page.open(Dialog(matter.title, text, [Item("Decide later" if items else "OK"), *items]))
        return matter is not None

    def raise_again(self) -> None:
        self._raised = {matter for matter in self._raised if not matter.answers}
        self.raise_next()

    async def _give(self, answer: Answer) -> None:
        try:
            await answer.give()
        except PaytableError as error:
            self._page.open(trouble("Your answer was not taken", error))
        else:
            if self._answered:
                self._answered()
