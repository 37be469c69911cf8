"""An edition written out as a TOML file, for people to start their own from."""

import json
import textwrap
from typing import Any

from msgspec import inspect

from paytable.core.engine.kind import GameKind


def format_edition(kind: GameKind, edition: dict[str, Any]) -> str:
    """With a comment on every key, and the optional ones too."""
    shape = inspect.type_info(kind.edition)
    assert isinstance(shape, inspect.StructType)
    lines = [f"# A {kind.title} edition. Change what you like, then try it with `paytable edition check FILE`."]
    for field in shape.fields:
        assert isinstance(field.type, inspect.Metadata)
        about = (field.type.extra_json_schema or {})["description"]
        paragraphs = [*about.splitlines(), *(f"  {note}" for note in kind.edition_notes.get(field.name, ()))]
        lines += ["", *(f"# {row}" for paragraph in paragraphs for row in textwrap.wrap(paragraph, 100))]
        value = edition.get(field.name, field.default)
        left_out = field.name not in edition and not value
        lines.append(f"{'# ' if left_out else ''}{field.name} = {_toml(value)}")
    return "\n".join(lines) + "\n"


def _toml(value: Any) -> str:
    if isinstance(value, dict):
        return "{ " + ", ".join(f"{key} = {_toml(each)}" for key, each in value.items()) + " }"
    if isinstance(value, list) and value and isinstance(value[0], dict):
        return "[\n" + "".join(f"  {_toml(each)},\n" for each in value) + "]"
    return json.dumps(value, ensure_ascii=False)
