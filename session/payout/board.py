"""Payout!'s board and vaults, as pictures."""

from msgspec import Struct

from paytable.session.words.text import Line


class Space(Struct, frozen=True):
    cell: tuple[int, int]
    """Its column and row."""
    glyphs: tuple[Line, ...]
    vault: int | None
    """The vault that landing here draws on; None in the center."""


class Track(Struct, frozen=True, cache_hash=True):
    spaces: tuple[Space, ...]
    """From space 1."""
    arrows: bool
    """Whether to show the way round. In ASCII, arrows would be taken for shapes."""


class Vault(Struct, frozen=True):
    shape: int
    name: Line
    cents: int
    total: Line
    owner: Line
    """The seat that collects from it, if one does."""


class Spiral(Struct, frozen=True):
    track: Track
    stakes: tuple[Line, ...]
    """For each vault, what landing on its shape would bring, in a word or two."""


def vault_spot(shape: int) -> str:
    """The name under which a vault is found on the screen."""
    return f"vault-{shape}"
