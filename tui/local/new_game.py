"""New game, at this keyboard."""

from collections.abc import Iterable
from contextlib import suppress

from msgspec.structs import replace
from textual.widget import Widget

from paytable.core.errors import PaytableError
from paytable.core.history import History
from paytable.core.setup import new_setup
from paytable.saves.library import Library
from paytable.tui.local.play import open_new
from paytable.tui.screens.setup_form import FIRST_SETUP, SetupForm, in_playing_order
from paytable.tui.widgets.fields import labelled, switch


class NewGame(SetupForm):
    def __init__(self, library: Library) -> None:
        last = self.app.settings.last_setup or FIRST_SETUP
        super().__init__("New game", last)
        self._library = library
        advice = "Lets people take back their last choice. The dice stay the same, and the log says so."
        self._undo = switch(last.allow_undo, advice)

    def more_rules(self) -> Iterable[Widget]:
        yield labelled("Undo", self._undo, "")

    async def accept(self) -> None:
        form = replace(self.filled_in(), allow_undo=self._undo.value)
        setup = new_setup(
            form.game,
            in_playing_order(form),
            edition=form.editions[form.game],
            options=form.options[form.game],
            allow_undo=form.allow_undo,
        )
        page = await open_new(self._library, History(setup))
        with suppress(PaytableError):  # the game is saved; that the form will start afresh is not worth stopping for
            await self.app.change_settings(last_setup=form)
        self.replace_with(page)
