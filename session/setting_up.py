"""Setting up a game: what there is to choose, and the set-up that the choices come to."""

import random
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from msgspec import inspect
from msgspec.structs import asdict, replace

from paytable.core.editions import STANDARD
from paytable.core.engine.game import MAX_SEATS, MIN_SEATS
from paytable.core.errors import PaytableError
from paytable.core.records.history import History
from paytable.core.records.setup import Seat, Setup, check_new_seats, new_setup
from paytable.core.registry import GAMES
from paytable.saves.editions import AvailableEditions
from paytable.saves.settings import LastSetup
from paytable.session.fields import ON_OFF, Field, as_written
from paytable.session.games import NARRATORS, narrator_for
from paytable.session.picture import Glance, glance
from paytable.session.presets import PRESETS, SEASON_MONTHS, Preset

FIRST_SETUP = LastSetup("payday", (Seat("Fox"), Seat("Owl", "normal"), Seat("Hare", "normal")))
_SPARE_NAMES = ("Fox", "Owl", "Hare", "Mole", "Wren", "Toad", "Lynx")


def every_seat(last: LastSetup) -> list[Seat]:
    """The last game's seats, and then spare ones up to a full table."""
    seats = list(last.seats[:MAX_SEATS])
    spare = (name for name in _SPARE_NAMES if name not in {seat.name for seat in last.seats})
    return seats + [Seat(next(spare), "normal") for _ in range(MAX_SEATS - len(seats))]


def count_field(last: LastSetup) -> Field:
    counts = as_written(range(MIN_SEATS, MAX_SEATS + 1))
    return Field("Seats", counts, len(last.seats), f"How many play, {MIN_SEATS} to {MAX_SEATS}.")


def starter_field(seats: Sequence[Seat], first: int | None) -> Field:
    names = {number: seat.name for number, seat in enumerate(seats)}
    return Field("Starts", {**names, None: "Draw lots"}, first, "Play goes down the list from here.")


def edition_field(game: str, last: LastSetup, available: AvailableEditions) -> Field:
    names = as_written(available.editions[game])
    return Field("Edition", names, last.editions.get(game, STANDARD), "The board, cards and amounts to play with.")


def option_fields(options: type, chosen: Mapping[str, Any]) -> dict[str, Field]:
    """A field for each of a game's options, going by its type, title and description."""
    struct = inspect.type_info(options)
    assert isinstance(struct, inspect.StructType)
    fields = {}
    for option in struct.fields:
        assert isinstance(option.type, inspect.Metadata)
        about, shape = option.type.extra_json_schema or {}, option.type.type
        labels: Mapping[Any, str] = ON_OFF
        advice = about["description"]
        if isinstance(shape, inspect.IntType):
            labels = {number: str(number or "None") for number in range(shape.ge or 0, (shape.le or 0) + 1)}
            advice = f"{advice} Type a number."
        elif isinstance(shape, inspect.LiteralType):
            labels = as_written(shape.values)
        fields[option.name] = Field(about["title"], labels, chosen.get(option.name, option.default), advice)
    return fields


def option_fields_by_game(last: LastSetup) -> dict[str, dict[str, Field]]:
    return {game: option_fields(kind.options, last.options.get(game, {})) for game, kind in GAMES.items()}


def completed(last: LastSetup, available: AvailableEditions, players: Mapping[str, str]) -> LastSetup:
    """The form with a value for every field. One that is no longer on offer gives way to the first that is."""

    def offered(field: Field) -> Any:
        return field.value if field.value in field.labels else next(iter(field.labels))

    seats = every_seat(last)[: offered(count_field(last))]
    seats = [seat if seat.player in players else replace(seat, player=next(iter(players))) for seat in seats]
    options = {
        game: {name: offered(field) for name, field in fields.items()}
        for game, fields in option_fields_by_game(last).items()
    }
    editions = {game: offered(edition_field(game, last, available)) for game in GAMES}
    game, first = last.game if last.game in GAMES else FIRST_SETUP.game, offered(starter_field(seats, last.first))
    return made_playable(LastSetup(game, tuple(seats), first, options, editions, last.allow_undo), None)


def with_preset(
    form: LastSetup, preset: Preset, available: AvailableEditions, *, whole_months: bool = False
) -> LastSetup:
    game = form.game
    options = asdict(GAMES[game].options(**preset.options)) | ({"month_turns": True} if whole_months else {})
    edition = next(name for name, each in available.editions[game].items() if each == preset.edition)
    return replace(form, options=form.options | {game: options}, editions=form.editions | {game: edition})


def preset_of(form: LastSetup, available: AvailableEditions, *, whole_months: bool = False) -> Preset | None:
    """The one that the form matches, however long the game is to be."""

    def rules(form: LastSetup) -> object:
        return form.editions[form.game], form.options[form.game] | {"months": None}

    filled_in = partial(with_preset, form, available=available, whole_months=whole_months)
    return next((each for each in PRESETS.get(form.game, ()) if rules(filled_in(each)) == rules(form)), None)


def made_playable(form: LastSetup, changed: str | None) -> LastSetup:
    """Twists need seasons. They bring them along, unless the option just `changed` is the season."""
    options = form.options[form.game]
    if not options.get("twists") or options["season"]:
        return form
    remedy = {"twists": False} if changed == "season" else {"season": SEASON_MONTHS}
    return replace(form, options=form.options | {form.game: options | remedy})


def suggestion(form: LastSetup) -> str:
    if form.options[form.game].get("season"):
        return ""  # the advice is for a long game, and with seasons it is a row of short ones
    return NARRATORS[form.game].suggestion(form.options[form.game], form.editions[form.game])


def in_playing_order(form: LastSetup) -> list[Seat]:
    """Each seat has the color of its row in the form, whatever its name and whoever starts."""
    seats = [replace(seat, color=row) for row, seat in enumerate(form.seats)]
    first = random.randrange(len(seats)) if form.first is None else form.first
    return seats[first:] + seats[:first]


def setup_of(form: LastSetup, seats: Sequence[Seat], available: AvailableEditions) -> Setup:
    """Raises BadSetup."""
    edition, options = available.editions[form.game][form.editions[form.game]], form.options[form.game]
    setup = new_setup(form.game, seats, edition=edition, options=options, allow_undo=form.allow_undo)
    check_new_seats(seats)
    return setup


def first_glance(form: LastSetup, available: AvailableEditions, *, ascii_only: bool) -> Glance | None:
    """The board as the game would start; None while the form could not be accepted."""
    with suppress(PaytableError):
        setup = setup_of(form, [Seat(seat.name, token=seat.token) for seat in form.seats], available)
        return glance(narrator_for(History(setup), ascii_only=ascii_only))
    return None
