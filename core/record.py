"""A game as a JSON file. The format is described in docs/saves.md."""

import json
import math
import re
from itertools import accumulate
from pathlib import Path
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from paytable.core.ai.bot import LEVELS
from paytable.core.editions import STANDARD
from paytable.core.errors import BadFile, BadSetup, IllegalMove, unknown
from paytable.core.history import CHANCE, FORCED, ORDER, History
from paytable.core.schema import convert
from paytable.core.setup import HUMAN, RULES_VERSION, Seat, new_setup
from paytable.core.textfile import read_text

FORMAT = 1
MAX_BYTES = 16 * 1024 * 1024
MAX_DEPTH = 16
MAX_MOVES = 500_000
MAX_DIGITS = 100

_MAKERS = (HUMAN, CHANCE, ORDER, FORCED, *LEVELS)
_STRING = re.compile(r'"(?:[^"\\]++|\\.?)*+"?')
_Version = Annotated[int, Meta(ge=1)]


class _Versions(Struct):
    """Read first: a newer record may differ in everything else."""

    format: _Version
    rules: _Version = RULES_VERSION


class _Record(_Versions, kw_only=True):
    game: str
    edition: str | dict[str, Any] = STANDARD
    options: dict[str, Any] = {}
    seats: list[Seat]
    moves: Annotated[list[str], Meta(max_length=MAX_MOVES)]
    made_by: list[str] | None = None
    seed: int | None = None
    title: str | None = None
    allow_undo: bool = False
    undos: tuple[Annotated[int, Meta(ge=0)], ...] = ()


def read_record(path: Path) -> History:
    """Load and replay a record. Raises BadFile, naming the file and the fault."""
    try:
        return parse_record(read_text(path, MAX_BYTES))
    except BadFile as error:
        raise BadFile(f"{path}: {error}") from None


def parse_record(text: str) -> History:
    try:
        return _replay(_parse_json(text))
    except (BadSetup, IllegalMove) as error:
        raise BadFile(str(error)) from None


def format_record(history: History) -> str:
    """One key a line, so that the file reads and compares well without being mostly white space."""
    setup = msgspec.to_builtins(history.setup)
    extras = setup.pop("extras")
    moves = {"moves": [step.move for step in history.steps], "made_by": [step.made_by for step in history.steps]}
    record = {"format": FORMAT, **setup, **extras, **moves}
    lines = (f" {json.dumps(key)}: {json.dumps(value, ensure_ascii=False)}" for key, value in record.items())
    return "{\n" + ",\n".join(lines) + "\n}\n"


def check_rules_version(rules: int) -> None:
    if rules > RULES_VERSION:
        raise _too_new("rules", rules, RULES_VERSION)


def _too_new(what: str, version: int, known: int) -> BadFile:
    return BadFile(f"it comes from a newer version of Paytable ({what} {version}; this one knows {known}): upgrade")


def _parse_json(text: str) -> Any:
    brackets = re.sub(r"[^\[\]{}]+", "", _STRING.sub("", text))
    if len(brackets) > MAX_MOVES:
        raise BadFile(f"it holds more than the limit of {MAX_MOVES // 2:,} lists and objects")
    if max(accumulate(1 if bracket in "[{" else -1 for bracket in brackets), default=0) > MAX_DEPTH:
        raise BadFile(f"it is nested deeper than the limit of {MAX_DEPTH} levels")
    try:
        return json.loads(text, parse_int=_whole_number, parse_float=_fraction, parse_constant=_fraction)
    except json.JSONDecodeError as error:
        if text.lstrip().startswith("{") and brackets.count("{") > brackets.count("}"):
            raise BadFile(f"the file is cut off: it stops making sense at line {error.lineno}") from None
        raise BadFile(f"it is not valid JSON: {error.msg} at line {error.lineno}, column {error.colno}") from None


def _whole_number(digits: str) -> int:
    if len(digits) > MAX_DIGITS:
        raise BadFile(f"it holds a number longer than the limit of {MAX_DIGITS} digits")
    return int(digits)


def _fraction(digits: str) -> float:
    if not math.isfinite(number := float(digits)):
        raise BadFile(f"it holds {digits[:20]}, which is not a number that JSON can carry")
    return number


def _replay(data: Any) -> History:
    if not isinstance(data, dict):
        raise BadFile("it is not a game record: a record is a JSON object with `format`, `game`, `seats` and `moves`")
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
    setup = replace(setup, undos=record.undos, extras=extras)
    return History(setup, zip(record.moves, _makers(record), strict=True))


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
