"""Longer things to read: rules and tables of figures."""

from collections.abc import Sequence

from msgspec import Struct

from paytable.session.words.text import Line, Part


class Entry(Struct, frozen=True):
    """A paragraph beside its label. A section's entries line up as a table."""

    label: Part
    text: Part


Section = tuple[str, Sequence[Part | Entry]]
"""A heading and its paragraphs."""


class Sheet(Struct, frozen=True):
    """Figures for each seat. Each row starts with the seat, for which there is no heading."""

    title: str
    headings: tuple[str, ...]
    rows: tuple[tuple[Line, ...], ...]


class Listing(Struct, frozen=True):
    """Things that one seat holds or owes. Each row is some text and then its figures."""

    title: str
    total: Line
    rows: tuple[tuple[Line, ...], ...]
    purpose: str = ""
    """Said while there are no rows."""
    headings: tuple[str, ...] = ()
    """For the figures, if they need any."""
    wide: bool = False
    """Whether it needs the wider side of a page."""
