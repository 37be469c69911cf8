"""Setting up a game, as one menu. Enter takes it as it stands."""

from collections.abc import Awaitable, Callable, Mapping
from functools import partial
from typing import Any

from msgspec.structs import replace

from paytable.core.errors import PaytableError
from paytable.core.records.setup import HUMAN, Seat
from paytable.core.registry import GAMES
from paytable.core.text.checks import check_distinct, check_look_distinct, check_new_name
from paytable.core.text.words import listed, option_words
from paytable.saves.editions import AvailableEditions
from paytable.saves.settings import LastSetup
from paytable.session import setting_up
from paytable.session.fields import ON_OFF, Field
from paytable.session.games import NARRATORS
from paytable.session.presets import PRESETS
from paytable.session.words.text import joined, line
from paytable.tui.plain.menus import Option, ask_text, change, choose, fill_in, pick
from paytable.tui.plain.speech import name
from paytable.tui.plain.talk import Talk

Values = dict[str, Any]
Step = Callable[[], Awaitable[None]]

_LENGTH = "months"
_UNDO = "People may take back their last choice. The dice stay the same, and the log says so."


async def set_up(
    talk: Talk,
    last: LastSetup,
    available: AvailableEditions,
    players: Mapping[str, str],
    *,
    verb: str = "Start",
    more: Mapping[str, Field] | None = None,
    undo: bool = False,
    whole_months: bool = False,
    named: Callable[[str], bool] = lambda _player: True,
    check: Callable[[LastSetup, Values], object] = lambda _form, _values: None,
) -> tuple[LastSetup, Values] | None:
    """The form, and the values of the `more` fields; or None if the player goes back.

    `players` are those who may take a seat, and `named` says which of them are asked for a name. `undo` offers undo.
    `check` keeps the player in the form by raising PaytableError.
    """
    form = _Form(talk, last, available, players, dict(more or {}), undo, whole_months, named)
    heard: set[str] = set()
    while True:
        options: list[Option[Step | bool]] = [Option(verb, True), *form.options(), Option("Back", False)]
        step = await choose(talk, "New game", options, heard=heard)
        if not step:
            return None
        if step is not True:
            await step()
            continue
        values = {key: field.value for key, field in form.more.items()}
        try:
            check(form.now, values)
        except PaytableError as error:
            talk.refuse(error)
        else:
            return form.now, values


class _Form:
    def __init__(
        self,
        talk: Talk,
        last: LastSetup,
        available: AvailableEditions,
        players: Mapping[str, str],
        more: dict[str, Field],
        undo: bool,
        whole_months: bool,
        named: Callable[[str], bool],
    ) -> None:
        self.now, self.more = setting_up.completed(last, available, players), more
        self._talk, self._available, self._players = talk, available, players
        self._undo, self._whole_months, self._named = undo, whole_months, named

    def options(self) -> list[Option[Step | bool]]:
        form, rules = self.now, self._rules()
        options: list[Option[Step | bool]] = [Option("Game", self._pick_game, GAMES[form.game].title)]
        who = joined((self._described(seat) for seat in form.seats), ", ", " and ")
        first = "lots are drawn to start" if form.first is None else line(name(form.seats[form.first].name), " starts")
        options.append(Option("Seats", self._pick_seats, line(who, "; ", first)))
        options.append(Option("House rules", self._pick_rules, self._rules_in_force()))
        if form.game in PRESETS:
            preset = setting_up.preset_of(form, self._available, whole_months=self._whole_months)
            options.append(Option("Preset", self._pick_preset, preset.title if preset else "your own mix"))
        if length := rules.get(_LENGTH):
            options.append(Option(length.title, self._pick_length, str(length.value)))
        for key, field in self.more.items():
            options.append(Option(field.title, partial(self._pick_more, key), field.labels.get(field.value, "")))
        return options

    def _described(self, seat: Seat) -> str:
        player = self._players[seat.player]
        if not self._named(seat.player):
            return player
        return name(seat.name if seat.player == HUMAN else f"{seat.name} ({player})")

    def _rules(self) -> dict[str, Field]:
        form = self.now
        fields = setting_up.option_fields(GAMES[form.game].options, form.options[form.game])
        fields["edition"] = setting_up.edition_field(form.game, form, self._available)
        return fields | ({"undo": Field("Undo", ON_OFF, form.allow_undo, _UNDO)} if self._undo else {})

    def _rules_in_force(self) -> str:
        form = self.now
        chosen = form.options[form.game] | {_LENGTH: None, "undo": self._undo and form.allow_undo}
        return listed([f"{form.editions[form.game]} edition", *map(str.lower, option_words(chosen))])

    async def _pick_game(self) -> None:
        options = [Option(kind.title, game, NARRATORS[game].tagline) for game, kind in GAMES.items()]
        game = await choose(self._talk, "Which game?", options, default=list(GAMES).index(self.now.game))
        self.now = replace(self.now, game=game)

    async def _pick_preset(self) -> None:
        presets = PRESETS[self.now.game]
        options = [*(Option(each.title, n, each.about) for n, each in enumerate(presets)), Option("Back", -1)]
        if (n := await choose(self._talk, "Which preset?", options, default=len(presets))) >= 0:
            self.now = setting_up.with_preset(self.now, presets[n], self._available, whole_months=self._whole_months)

    async def _pick_length(self) -> None:
        await self._store_rule(_LENGTH, await pick(self._talk, self._rules()[_LENGTH]))
        self._talk.say(setting_up.suggestion(self.now))

    async def _pick_rules(self) -> None:
        def fields() -> dict[str, Field]:
            return {key: field for key, field in self._rules().items() if key != _LENGTH}

        await fill_in(self._talk, "House rules", fields, self._store_rule)

    async def _store_rule(self, key: str, value: Any) -> None:
        form, game = self.now, self.now.game
        if key == "undo":
            self.now = replace(form, allow_undo=value)
        elif key == "edition":
            self.now = replace(form, editions=form.editions | {game: value})
        else:
            options = form.options | {game: form.options[game] | {key: value}}
            self.now = setting_up.made_playable(replace(form, options=options), key)

    async def _pick_more(self, key: str) -> None:
        self.more[key] = replace(self.more[key], value=await change(self._talk, self.more[key]))

    async def _pick_seats(self) -> None:
        heard: set[str] = set()
        while True:
            form = self.now
            starter = setting_up.starter_field(form.seats, form.first)
            options: list[Option[Step | None]] = [
                Option("Done", None),
                Option("How many", self._pick_count, str(len(form.seats))),
                Option("Who starts", self._pick_starter, name(starter.labels[form.first])),
            ]
            options += [Option(self._described(seat), partial(self._pick_seat, n)) for n, seat in enumerate(form.seats)]
            if not (step := await choose(self._talk, "" if heard else "Seats", options, heard=heard)):
                return
            await step()

    async def _pick_count(self) -> None:
        form = self.now
        seats = await pick(self._talk, replace(setting_up.count_field(form), advice="How many play?"))
        first = form.first if form.first is None or form.first < seats else 0
        self.now = replace(form, seats=tuple(setting_up.every_seat(form)[:seats]), first=first)

    async def _pick_starter(self) -> None:
        starter = replace(setting_up.starter_field(self.now.seats, self.now.first), title="Who starts?")
        options = [Option(name(label), value) for value, label in starter.labels.items()]
        first = await choose(self._talk, starter.title, options, default=list(starter.labels).index(self.now.first))
        self.now = replace(self.now, first=first)

    async def _pick_seat(self, number: int) -> None:
        seats = list(self.now.seats)
        seat = seats.pop(number)

        def free(text: str) -> str:
            names = [check_new_name(text), *(other.name for other in seats)]
            check_distinct(names, "name")
            check_look_distinct(names, "name")
            return text

        options = [Option(label, player) for player, label in self._players.items()]
        title = f"Who plays seat {number + 1}?"
        player = await choose(self._talk, title, options, default=list(self._players).index(seat.player))
        called = await ask_text(self._talk, "Name", free, default=seat.name) if self._named(player) else seat.name
        seats.insert(number, replace(seat, player=player, name=called))
        self.now = replace(self.now, seats=tuple(seats))
