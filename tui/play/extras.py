"""What a page adds to its game on a phone, which has no key bar."""

from typing import NamedTuple


class ActionTab(NamedTuple):
    label: str
    action: str
    """Of the game's area if it has one, and otherwise of the page."""
    waiting: int = 0
    """How many things are unread there."""


class Extras(NamedTuple):
    tabs: tuple[ActionTab, ...] = ()
    controls: tuple[tuple[str, str], ...] = ()
    """Buttons for the prompt: a label, and the key that a tap stands for."""
    legend: str = ""
    """What they do, in place of a prompt's words about keys."""
