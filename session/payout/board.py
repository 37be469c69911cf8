"""Payout!'s board and vaults, as pictures."""

from msgspec import Struct

from paytable.session.words.text import Line


class Space(Struct, frozen=True, cache_hash=True):
    cell: tuple[int, int]
    """Its column and row."""
    glyphs: tuple[Line, ...]
    vault: int | None
    """The vault that landing here draws on; None in the center."""


class Track(Struct, frozen=True, cache_hash=True):
    spaces: tuple[Space, ...]
    """From space 1."""
    ascii_only: bool


class Vault(Struct, frozen=True, cache_hash=True):
    shape: int
    name: Line
    """After its glyph."""
    cents: int
    total: Line
    owner: Line
    """The seat that collects from it, if one does."""
    ascii_only: bool


class Stake(Struct, frozen=True, cache_hash=True):
    """Whether landing on a shape pays or costs, and who is paid."""

    sign: Line
    words: Line


class Spiral(Struct, frozen=True):
    track: Track
    stakes: tuple[Stake, ...]
    """For each vault."""


def vault_spot(shape: int) -> str:
    """The name under which a vault is found on the screen."""
    return f"vault-{shape}"
