"""From the roles of a piece of text to its style, by styles/roles.tcss."""

import re
from functools import cache, lru_cache

from rich.style import Style
from rich.text import Text
from textual.css.parse import parse
from textual.css.styles import Styles
from textual.css.tokenize import tokenize_values
from textual.css.tokenizer import Token

from paytable.session.words.text import Part, line
from paytable.styles import ROLES
from paytable.styles.palettes import PALETTES


@lru_cache(maxsize=4096)
def style_of(theme: str, roles: str) -> Style:
    """@ starts a click's tag and # a spot's name, and neither is a role. Raises KeyError for an unknown role."""
    return Style.combine([Style(), *(_role_style(theme, role) for role in roles.split() if role[0] not in "@#")])


def styled(theme: str, part: Part) -> Text:
    return Text.assemble(*((text, style_of(theme, roles)) for text, roles in line(part)))


@cache
def _role_style(theme: str, role: str) -> Style:
    """Read once for all the apps in a process. As component classes, every widget would work them out anew."""
    layer, _, letter = role.partition("-")
    if layer in ("paint", "on") and (paint := PALETTES[theme].paints.get(letter)):
        return Style(color=paint) if layer == "paint" else Style(bgcolor=paint)
    (rule,) = parse("", _rules()[role], (str(ROLES), role), variable_tokens=_colors(theme))
    return _style(rule.styles)


@cache
def _rules() -> dict[str, str]:
    """Each role's rule, not yet parsed: a first page needs few of them, and to parse all would delay it."""
    rules = re.finditer(r"([^{}]+)\{[^}]*\}", re.sub(r"(?s)/\*.*?\*/", "", ROLES.read_text("utf-8")))
    return {role: rule[0] for rule in rules for role in re.findall(r"\.([\w-]+)", rule[1])}


@cache
def _colors(theme: str) -> dict[str, list[Token]]:
    return tokenize_values(PALETTES[theme].colors)


def _style(styles: Styles) -> Style:
    color = styles.color.rich_color if styles.has_rule("color") else None
    ground = styles.background.rich_color if styles.has_rule("background") else None
    return Style.from_color(color, ground) + Style.parse(str(styles.text_style))
