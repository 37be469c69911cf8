"""From the roles of a piece of text to its style, by styles/roles.tcss."""

from functools import cache, lru_cache

from rich.style import Style
from rich.text import Text
from textual.css.styles import Styles
from textual.css.stylesheet import Stylesheet

from paytable.session.words.text import Part, line
from paytable.styles import ROLES
from paytable.styles.palettes import PALETTES


@lru_cache(maxsize=4096)
def style_of(theme: str, roles: str) -> Style:
    """A word that starts with @ is no role: it names what a click there means. Raises KeyError for an unknown role."""
    styles = _styles(theme)
    return Style.combine([Style(), *(styles[role] for role in roles.split() if not role.startswith("@"))])


def styled(theme: str, part: Part) -> Text:
    return Text.assemble(*((text, style_of(theme, roles)) for text, roles in line(part)))


@cache
def _styles(theme: str) -> dict[str, Style]:
    """Read once for all the apps in a process. As component classes, every widget would work them out anew."""
    sheet = Stylesheet(variables=PALETTES[theme].colors)
    sheet.read(ROLES)
    return {name.lstrip("."): _style(rule.styles) for rule in sheet.rules for name in rule.selector_names}


def _style(styles: Styles) -> Style:
    color = styles.color.rich_color if styles.has_rule("color") else None
    ground = styles.background.rich_color if styles.has_rule("background") else None
    return Style.from_color(color, ground) + Style.parse(str(styles.text_style))
