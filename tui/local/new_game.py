"""New game, at this keyboard."""

from collections.abc import Iterable

from msgspec.structs import replace
from textual.widget import Widget

from paytable.core.records.history import History
from paytable.saves.editions import available_editions
from paytable.saves.library import Library
from paytable.session.play.local import LocalGame
from paytable.tui.local.play import LocalPlay
from paytable.tui.old.widgets.fields import labelled, switch
from paytable.tui.screens.setup_form import FIRST_SETUP, SetupForm, in_playing_order


class NewGame(SetupForm):
    def __init__(self, library: Library) -> None:
        last = self.app.settings.last_setup or FIRST_SETUP
        super().__init__("New game", last, available_editions())
        self._library = library
        advice = "Lets people take back their last choice. The dice stay the same, and the log says so."
        self._undo = switch(last.allow_undo, advice)

    def footnote(self) -> str:
        return "An edition of yours cannot be played: `paytable edition list` says why." if self._shelf.faults else ""

    def more_rules(self) -> Iterable[Widget]:
        yield labelled("Undo", self._undo, "")

    async def accept(self) -> None:
        form = replace(self.filled_in(), allow_undo=self._undo.value)
        page = LocalPlay(await LocalGame.begin(self._library, History(self.setup_of(form, in_playing_order(form)))))
        await self.remember(form)
        self.replace_with(page)
