"""The form that sets up a game, at a keyboard or in the lobby. session/setting_up.py says what it offers."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import ClassVar

from msgspec.structs import replace
from textual import getters, on
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import CenterMiddle, Horizontal, HorizontalGroup, VerticalGroup
from textual.widget import Widget

from paytable.core.errors import PaytableError
from paytable.core.records.setup import tokens_of
from paytable.core.registry import GAMES
from paytable.saves.editions import AvailableEditions
from paytable.saves.settings import LastSetup
from paytable.session import setting_up
from paytable.session.presets import PRESETS
from paytable.session.words.text import notice
from paytable.tui.app import PaytableApp
from paytable.tui.widgets.choice import STEP_KEYS, Choice
from paytable.tui.widgets.field_grid import FieldGrid
from paytable.tui.widgets.form import Accept, AcceptButton, Form, foot
from paytable.tui.widgets.game_picker import GamePicker
from paytable.tui.widgets.preset_picker import PresetPicker
from paytable.tui.widgets.preview import Preview
from paytable.tui.widgets.seat_row import SeatRow
from paytable.tui.widgets.text import Words
from paytable.tui.widgets.text_field import TextField

_BUTTON_ADVICE = "Left and Right pick the game. Down goes through the rest. Enter accepts."
_TAP_ADVICE = "Tap anything to change it, or use the arrows. Scroll for the rest."


class _StartButton(AcceptButton):
    BINDINGS: ClassVar[list[BindingType]] = STEP_KEYS

    def action_step(self, step: int) -> None:
        """A button has no use for ← and →, and the games are what a newcomer means by them."""
        self.screen.query_one(GamePicker).action_step(step)


class SetupForm(Horizontal):
    app = getters.app(PaytableApp)

    def __init__(
        self,
        last: LastSetup,
        available: AvailableEditions,
        *,
        players: Mapping[str, str],
        more_rules: Sequence[Choice],
        accept: Accept,
        verb: str,
        footnote: str = "",
        top_row: Widget | None = None,
    ) -> None:
        """`more_rules` go under the seats. The `footnote` shows while there is nothing to suggest."""
        super().__init__()
        self._available = available
        self._more_rules = FieldGrid(more_rules, id="table-rows")
        self._accept = accept
        self._verb = verb
        self._footnote = footnote
        self._top_row = [top_row] if top_row else []
        self.whole_months = False
        """Whether the presets come with `month_turns`."""
        self._picker = GamePicker(last.game)
        self._presets = PresetPicker()
        self._rows = [SeatRow(seat, players) for seat in setting_up.every_seat(last)]
        self._count = Choice(setting_up.count_field(last))
        self._first = Choice(setting_up.starter_field(last.seats, last.first))
        self._options = {
            game: {name: Choice(field) for name, field in fields.items()}
            for game, fields in setting_up.option_fields_by_game(last).items()
        }
        self._editions = {game: Choice(setting_up.edition_field(game, last, available)) for game in GAMES}
        self._rules = FieldGrid(id="rule-rows")
        self._seats = VerticalGroup(*self._rows[: self._count.picked], id="seat-rows")
        self._suggestion = Words(id="suggestion", classes="form-foot")
        self._preview = Preview()

    def compose(self) -> ComposeResult:
        # Before anything is mounted, so that the form is laid out once.
        self.set_rules(setting_up.made_playable(self.filled_in(), None))
        headings = HorizontalGroup(*map(_heading, ("Name", "Token", "Player")))
        columns = HorizontalGroup(
            VerticalGroup(_heading("Rules"), self._rules, id="rules"),
            VerticalGroup(headings, self._seats, _heading("Table"), self._more_rules, id="seats"),
            id="columns",
        )
        button = foot(_StartButton(f"{self._verb} the game", _TAP_ADVICE if self.app.is_phone else _BUTTON_ADVICE))
        parts = (*self._top_row, self._picker, self._presets, columns, self._suggestion, button)
        yield CenterMiddle(Form(*parts, accept=self._accept, verb=self._verb))
        yield self._preview

    def on_resize(self) -> None:
        self._show_preview()

    def filled_in(self) -> LastSetup:
        return LastSetup(
            game=self._picker.game,
            seats=tuple(row.seat for row in self._rows[: self._count.picked]),
            first=self._first.picked if self._first.picked in (None, *range(self._count.picked)) else 0,
            options={
                game: {name: choice.picked for name, choice in choices.items()}
                for game, choices in self._options.items()
            },
            editions={game: choice.picked for game, choice in self._editions.items()},
        )

    async def remember(self, form: LastSetup) -> None:
        with suppress(PaytableError):  # the game is saved; that the form will start afresh is not worth stopping for
            await self.app.change_settings(last_setup=form)

    def on_game_picker_picked(self) -> None:
        if self._picker.has_focus:
            self.query_one(Form).advise()

    def on_preset_picker_picked(self, event: PresetPicker.Picked) -> None:
        form = self.filled_in()
        self.set_rules(setting_up.with_preset(form, event.preset, self._available, whole_months=self.whole_months))

    def on_choice_picked(self, event: Choice.Picked) -> None:
        options = self._options[self._picker.game]
        changed = next((name for name, choice in options.items() if choice is event.choice), None)
        self.set_rules(setting_up.made_playable(self.filled_in(), changed))

    def show_more_rules(self, more_rules: Sequence[Choice]) -> None:
        self._more_rules.show(more_rules)

    def set_rules(self, form: LastSetup) -> None:
        """Take the options and editions of every game from `form`."""
        for game, choices in self._options.items():
            for name, choice in choices.items():
                choice.offer(replace(choice.field, value=form.options[game][name]))
            self._editions[game].offer(setting_up.edition_field(game, form, self._available))
        self._show_what_applies()

    @on(GamePicker.Picked)
    @on(TextField.Changed)
    def _show_what_applies(self) -> None:
        form = self.filled_in()
        self._first.offer(setting_up.starter_field(form.seats, form.first))
        preset = setting_up.preset_of(form, self._available, whole_months=self.whole_months)
        self._presets.offer(PRESETS.get(form.game, ()), preset)
        self._rules.show(self._rule_fields())
        self._show_seats(len(form.seats))
        for number, token in enumerate(tokens_of(form.seats)):
            self._rows[number].show_pawn(token, number)
        suggestion = setting_up.suggestion(form) or self._footnote
        self._suggestion.show(notice(suggestion))
        self._suggestion.set_class(not suggestion, "-empty")
        self._show_preview()

    def _rule_fields(self) -> list[Choice]:
        game = self._picker.game
        return [self._count, self._first, *self._options[game].values(), self._editions[game]]

    def _show_seats(self, count: int) -> None:
        """A row is mounted when it is first needed."""
        for number, row in enumerate(self._rows):
            if row.parent:
                row.display = number < count
            elif number < count and self._seats.is_attached:
                self._seats.mount(row)

    def _show_preview(self) -> None:
        if not (self._preview.is_attached and self._preview.display):
            return
        glance = setting_up.first_glance(self.filled_in(), self._available, ascii_only=self.app.ascii_only)
        if glance:  # or a name is half typed, and the last picture will do
            self._preview.show(glance)


def _heading(title: str) -> Widget:
    heading = Words(classes=f"column-heading over-{title.lower()}")
    heading.border_title = f" {title} "
    return heading
