"""A Payout! edition: its grid, shapes and amounts."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from paytable.core.editions.checks import at, check_word
from paytable.core.errors import BadSetup, quoted, unknown
from paytable.core.game import MAX_SEATS
from paytable.core.text import check_title

# The largest grid that fits an 80x24 terminal.
MAX_COLUMNS = 9
MAX_ROWS = 7
MAX_CENTS = 9_999

Cents = Annotated[int, Meta(ge=0, le=MAX_CENTS)]


class Edition(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    game: Literal["payout"]
    name: str
    columns: Annotated[int, Meta(ge=2, le=MAX_COLUMNS)]
    rows: Annotated[int, Meta(ge=2, le=MAX_ROWS)]
    starting_cents: Annotated[int, Meta(ge=1, le=MAX_CENTS)]
    shortcut_fee: Cents
    # A vault for every seat, so that every game can end.
    shapes: Annotated[tuple[str, ...], Meta(min_length=MAX_SEATS, max_length=MAX_SEATS)]
    starting_vaults: Annotated[tuple[Cents, ...], Meta(min_length=MAX_SEATS, max_length=MAX_SEATS)]
    center: Annotated[tuple[tuple[str, str], ...], Meta(min_length=1)]

    @property
    def track_length(self) -> int:
        return self.columns * self.rows - len(self.center)


def check_edition(edition: Edition) -> None:
    with at("name"):
        check_title(edition.name)
    for number, shape in enumerate(edition.shapes, 1):
        with at(f"shapes, entry {number}"):
            check_word(shape, f"the shape {quoted(shape)}")
            if shape in edition.shapes[: number - 1]:
                raise BadSetup(f"the shape {shape!r} is repeated")
    if edition.track_length < 1:
        raise BadSetup("center: it fills the whole grid, which leaves no track")
    for number, pair in enumerate(edition.center, 1):
        with at(f"center, entry {number}"):
            _check_shapes(pair, edition)
            if pair[0] == pair[1]:
                raise BadSetup("a center space needs two different shapes")


def _check_shapes(shapes: tuple[str, ...], edition: Edition) -> None:
    for shape in shapes:
        if shape not in edition.shapes:
            raise BadSetup(unknown("shape", shape, edition.shapes))
