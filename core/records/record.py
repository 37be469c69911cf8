"""A game as a JSON file. The format is described in docs/saves.md."""

import json
from pathlib import Path
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from paytable.core.ai.bot import LEVELS
from paytable.core.editions import STANDARD
from paytable.core.errors import BadFile, BadSetup, IllegalMove, unknown
from paytable.core.records.history import AGREED, CHANCE, FORCED, ORDER, History
from paytable.core.records.setup import HUMAN, RULES_VERSION, FormerName, Seat, new_setup
from paytable.core.text.files import read_text, size_in_words
from paytable.core.text.json_text import check_nesting, parse_json
from paytable.core.text.schema import convert

FORMAT = 1
MAX_BYTES = 64 * 1024 * 1024  # holds the export of any 16 MiB record, which the first release took
MAX_MOVES = 500_000

_MAKERS = (HUMAN, CHANCE, ORDER, FORCED, AGREED, *LEVELS)
# An edition tidies its own.
_KEYS_WITH_NUMBERS = ("format", "rules", "options", "seats", "seed", "undos", "former_names")
_Version = Annotated[int, Meta(ge=1)]


class _Versions(Struct):
    """Read first: a newer record may differ in everything else."""

    format: _Version
    rules: _Version = 1


class _Record(_Versions, kw_only=True):
    game: str
    edition: str | dict[str, Any] = STANDARD
    options: dict[str, Any] = {}
    seats: list[Seat]
    moves: Annotated[list[str], Meta(max_length=MAX_MOVES)]
    made_by: list[str] | None = None
    seed: int | None = None
    chosen_seed: Any = False  # the first release kept a key of this name for other programs, whatever it held
    title: str | None = None
    allow_undo: bool = False
    undos: tuple[Annotated[int, Meta(ge=0)], ...] = ()
    former_names: Annotated[tuple[FormerName, ...], Meta(max_length=MAX_MOVES)] = ()


def read_record(path: Path) -> History:
    """Load and replay a record. Raises BadFile, naming the file and the fault."""
    try:
        return parse_record(read_text(path, MAX_BYTES))
    except BadFile as error:
        raise BadFile(f"{path}: {error}") from None


def parse_record(text: str) -> History:
    try:
        history = _replay(parse_json(text))
    except (BadSetup, IllegalMove) as error:
        raise BadFile(str(error)) from None
    format_record(history)  # an export fills in what was left out, so take only what can be given back
    return history


def format_record(history: History, *, with_seed: bool = True) -> str:
    """One key a line, so that the file reads and compares well without being mostly white space.

    The seed foretells every roll, and another program's keys might hold it too: without `with_seed`, neither is there.
    Raises BadFile rather than write a record that could not be read back.
    """
    setup = history.setup.as_data()
    extras = setup.pop("extras")
    if not with_seed:
        del setup["seed"]
        extras = {}
    moves = {"moves": [step.move for step in history.steps], "made_by": [step.made_by for step in history.steps]}
    record = {"format": FORMAT, **setup, **extras, **moves}
    lines = (_line(key, value, compact=key in extras) for key, value in record.items())
    text = "{\n" + ",\n".join(lines) + "\n}\n"
    if len(history.steps) > MAX_MOVES:
        raise BadFile(f"the game is longer than a record's limit of {MAX_MOVES:,} moves")
    if len(text.encode()) > MAX_BYTES:
        raise BadFile(f"written out in full, the record would be larger than the limit of {size_in_words(MAX_BYTES)}")
    check_nesting(text)
    return text


def _line(key: str, value: Any, *, compact: bool) -> str:
    written = json.dumps(value, ensure_ascii=False, separators=(",", ":") if compact else None)
    return f" {json.dumps(key, ensure_ascii=False)}: {written}"


def check_rules_version(rules: int) -> None:
    if rules > RULES_VERSION:
        raise _too_new("rules", rules, RULES_VERSION)


def _too_new(what: str, version: int, known: int) -> BadFile:
    return BadFile(f"it comes from a newer version of Paytable ({what} {version}; this one knows {known}): upgrade")


def _whole(value: Any) -> Any:
    """JSON has one kind of number, and some programs write 1 as 1.0."""
    match value:
        case float() if value.is_integer() and abs(value) < 2**53:  # past that, digits were lost
            return int(value)
        case list():
            return list(map(_whole, value))
        case dict():
            return {key: _whole(each) for key, each in value.items()}
    return value


def _replay(data: Any) -> History:
    if not isinstance(data, dict):
        raise BadFile("it is not a game record: a record is a JSON object with `format`, `game`, `seats` and `moves`")
    data |= {key: _whole(data[key]) for key in _KEYS_WITH_NUMBERS if key in data}
    versions = convert(data, _Versions)
    if versions.format > FORMAT:
        raise _too_new("format", versions.format, FORMAT)
    check_rules_version(versions.rules)
    record = convert(data, _Record)
    setup = new_setup(
        record.game,
        record.seats,
        edition=record.edition,
        options=record.options,
        seed=record.seed,
        title=record.title or "",
        allow_undo=record.allow_undo,
    )
    extras = {key: value for key, value in data.items() if key not in _Record.__struct_fields__}
    try:
        msgspec.json.encode(extras)
    except UnicodeError:
        raise BadFile("it holds text that is not valid Unicode") from None
    setup = replace(setup, rules=record.rules, undos=record.undos, former_names=record.former_names, extras=extras)
    setup = replace(setup, chosen_seed=record.chosen_seed is True)
    history = History(setup.checked(), zip(record.moves, _makers(record), strict=True))
    for number, step in enumerate(history.steps, 1):
        if step.made_by == AGREED and not history.game.is_agreement(step.move):
            raise BadFile(f"move {number}: its `made_by` is {AGREED!r}, but {step.move!r} is a seat's own move")
    return history


def _makers(record: _Record) -> list[str]:
    if record.made_by is None:
        return [""] * len(record.moves)
    if len(record.made_by) != len(record.moves):
        raise BadFile(
            f"`made_by` has {len(record.made_by)} entries for {len(record.moves)} moves; match them, or leave it out"
        )
    for maker in set(record.made_by).difference(_MAKERS):
        raise BadFile(unknown("`made_by` entry", maker, _MAKERS))
    return record.made_by
