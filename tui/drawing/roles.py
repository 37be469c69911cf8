"""From the roles of a piece of text to its style, by styles/roles.tcss."""

import re
from functools import cache, lru_cache

from rich.style import Style
from rich.text import Text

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
    colors = PALETTES[theme].colors
    rule = {name: colors[value[1:]] if value[0] == "$" else value for name, value in _rules()[role].items()}
    return Style(color=rule.get("color"), bgcolor=rule.get("background")) + Style.parse(rule.get("text-style", ""))


@cache
def _rules() -> dict[str, dict[str, str]]:
    """Each role's properties. They are too simple to need Textual's parser, which would delay the first frame."""
    rules = re.findall(r"([^{}]+)\{([^}]*)\}", re.sub(r"(?s)/\*.*?\*/", "", ROLES.read_text("utf-8")))
    return {
        role: dict(re.findall(r"([\w-]+): *([^;]+);", body))
        for names, body in rules
        for role in re.findall(r"\.([\w-]+)", names)
    }
