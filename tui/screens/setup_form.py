"""The form that sets up a game, at a keyboard or in the lobby."""

import random
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from typing import Any, ClassVar

import msgspec
from textual.containers import CenterMiddle, Horizontal, Vertical
from textual.widget import Widget

from paytable.core.editions import STANDARD
from paytable.core.engine.game import MAX_SEATS, MIN_SEATS
from paytable.core.errors import PaytableError
from paytable.core.records.history import History
from paytable.core.records.setup import HUMAN, Seat, Setup, check_new_seats, new_setup, tokens_of
from paytable.core.registry import GAMES
from paytable.saves.editions import AvailableEditions
from paytable.saves.settings import LastSetup
from paytable.tui.old.cast import AI_PLAYERS, color_of
from paytable.tui.old.ink import line, rule
from paytable.tui.old.views import VIEWS
from paytable.tui.old.widgets.caption import Caption
from paytable.tui.old.widgets.fields import Action, Spinner, labelled, switch
from paytable.tui.old.widgets.game_picker import GamePicker
from paytable.tui.old.widgets.preview import Moment, Preview, WithPreview, latest
from paytable.tui.old.widgets.seat_row import SeatRow
from paytable.tui.screens.form import FormPage

SPARE_NAMES = ("Fox", "Owl", "Hare", "Mole", "Wren", "Toad", "Lynx")
FIRST_SETUP = LastSetup("payday", (Seat("Fox"), Seat("Owl", "normal"), Seat("Hare", "normal")))


class SetupForm(FormPage):
    ACCEPT = "Start"
    AUTO_FOCUS = "Action"
    PLAYERS: ClassVar[dict[str, str]] = {HUMAN: "Person", **AI_PLAYERS}

    def __init__(self, title: str, last: LastSetup, shelf: AvailableEditions) -> None:
        super().__init__(title)
        seats = list(last.seats[:MAX_SEATS])
        spare = (name for name in SPARE_NAMES if name not in {seat.name for seat in last.seats})
        seats += [Seat(next(spare), "normal") for _ in range(MAX_SEATS - len(seats))]
        self._last = last
        self._shelf = shelf
        self._pictured: Moment | None = None
        self._suggestion = Caption(center=True)
        self._game = GamePicker(last.game)
        self._rows = [SeatRow(seat, self.PLAYERS) for seat in seats]
        self._count = Spinner(range(MIN_SEATS, MAX_SEATS + 1), len(last.seats), advice="How many play, 2 to 6.")
        self._first = Spinner[int | None](
            [*range(self._count.value), None], last.first, self._starter, "Play goes down the list from here."
        )
        self._options = {game: _option_fields(game, last.options.get(game, {})) for game in GAMES}
        self._editions = {game: self._edition_field(game) for game in GAMES}

    def more_rules(self) -> Iterable[Widget]:
        """Rows to add under the game's own options."""
        return ()

    def content(self) -> Iterable[Widget]:
        seats = [
            Caption(line(rule("Name", 19), " ", rule("Token", 8), " ", rule("Player", 13)), classes="heading"),
            *self._rows,
        ]
        rules: list[Widget] = [Caption(rule("Rules", 32), classes="heading")]
        rules += [labelled("Seats", self._count, ""), labelled("Starts", self._first, "")]
        for game in GAMES:
            fields: list[tuple[str, Widget]] = [*self._options[game].values(), ("Edition", self._editions[game])]
            rules += [labelled(title, field, f"for-one-game for-{game}") for title, field in fields]
        form = Vertical(
            self._game,
            Horizontal(
                Vertical(*rules, *self.more_rules(), id="rules", classes="column"),
                Vertical(*seats, id="seats", classes="column"),
                classes="columns",
            ),
            self._suggestion,
            Action(
                f"{self.ACCEPT} the game", "Left and Right pick the game. Down goes through the rest. Enter accepts."
            ),
            self.advice,
            classes="form",
        )
        yield WithPreview(CenterMiddle(form), self._previewed, from_width=140)

    def on_mount(self) -> None:
        self._show_what_applies()

    def on_spinner_changed(self) -> None:
        self._show_what_applies()

    def on_input_changed(self) -> None:
        self._show_what_applies()

    def press(self, key: str) -> bool:
        """The button has no use for ← and →, and the games are what a newcomer means by them."""
        if key in ("left", "right") and isinstance(self.focused, Action):
            return self._game.press(key)
        return super().press(key)

    def filled_in(self) -> LastSetup:
        return LastSetup(
            game=self._game.value,
            seats=tuple(row.seat for row in self._rows[: self._count.value]),
            first=self._first.value,
            options={
                game: {name: field.value for name, (_, field) in fields.items()}
                for game, fields in self._options.items()
            },
            editions={game: field.value for game, field in self._editions.items()},
        )

    def setup_of(self, form: LastSetup, seats: Sequence[Seat]) -> Setup:
        """Raises BadSetup."""
        edition, options = self._shelf.editions[form.game][form.editions[form.game]], form.options[form.game]
        setup = new_setup(form.game, seats, edition=edition, options=options, allow_undo=form.allow_undo)
        check_new_seats(seats)
        return setup

    async def remember(self, form: LastSetup) -> None:
        with suppress(PaytableError):  # the game is saved; that the form will start afresh is not worth stopping for
            await self.app.change_settings(last_setup=form)

    def _edition_field(self, game: str) -> Spinner[str]:
        chosen = self._last.editions.get(game, STANDARD)
        return Spinner(list(self._shelf.editions[game]), chosen, advice="The board, cards and amounts to play with.")

    def _show_what_applies(self) -> None:
        count = self._count.value
        for number, row in enumerate(self._rows):
            row.visible = number < count
        self._first.offer([*range(count), None], self._first.value)
        for rule_row in self.query(".for-one-game"):
            rule_row.display = rule_row.has_class(f"for-{self._game.value}")

        form = self.filled_in()
        for number, token in enumerate(tokens_of(form.seats)):
            self._rows[number].show_pawn(token, color_of(form.seats, number))
        suggestion = VIEWS[form.game].suggestion(form.options[form.game], form.editions[form.game])
        self._suggestion.show((suggestion or self.footnote(), "accent"))
        self.query_one(Preview).repaint()

    def _previewed(self) -> Moment | None:
        form = self.filled_in()
        with suppress(PaytableError):  # a name is half typed, and the last picture will do
            self._pictured = latest(
                History(self.setup_of(form, [Seat(each.name, token=each.token) for each in form.seats]))
            )
        return self._pictured

    def footnote(self) -> str:
        return ""

    def _starter(self, seat: int | None) -> str:
        return "Draw lots" if seat is None else self._rows[seat].seat.name


def in_playing_order(form: LastSetup) -> Sequence[Seat]:
    first = random.randrange(len(form.seats)) if form.first is None else form.first
    return form.seats[first:] + form.seats[:first]


def _option_fields(game: str, chosen: Mapping[str, Any]) -> dict[str, tuple[str, Spinner[Any]]]:
    """A title and a field for each of a game's options, going by their types."""
    options = msgspec.inspect.type_info(GAMES[game].options)
    assert isinstance(options, msgspec.inspect.StructType)
    fields: dict[str, tuple[str, Spinner[Any]]] = {}
    for option in options.fields:
        assert isinstance(option.type, msgspec.inspect.Metadata)
        about, shape = option.type.extra_json_schema or {}, option.type.type
        value = chosen.get(option.name, option.default)
        if isinstance(shape, msgspec.inspect.IntType):
            numbers = range(shape.ge or 0, (shape.le or 0) + 1)
            fields[option.name] = (
                about["title"],
                Spinner(numbers, value, advice=f"{about['description']} Type a number."),
            )
        else:
            fields[option.name] = about["title"], switch(bool(value), about["description"])
    return fields
