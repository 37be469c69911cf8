"""New game, at this keyboard."""

from contextlib import suppress

from paytable.core.errors import PaytableError
from paytable.core.history import History
from paytable.core.setup import new_setup
from paytable.saves.library import Library
from paytable.tui.local.play import open_new
from paytable.tui.screens.setup_form import FIRST_SETUP, SetupForm, in_playing_order


class NewGame(SetupForm):
    def __init__(self, library: Library) -> None:
        super().__init__("New game", self.app.settings.last_setup or FIRST_SETUP)
        self._library = library

    async def accept(self) -> None:
        form = self.filled_in()
        setup = new_setup(
            form.game, in_playing_order(form), edition=form.editions[form.game], options=form.options[form.game]
        )
        page = await open_new(self._library, History(setup))
        with suppress(PaytableError):  # the game is saved; that the form will start afresh is not worth stopping for
            await self.app.change_settings(last_setup=form)
        self.replace_with(page)
