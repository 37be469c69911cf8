"""A Payout! edition: its grid, shapes and amounts."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from paytable.core.editions.checks import about, at, check_word
from paytable.core.engine.game import MAX_SEATS
from paytable.core.errors import BadSetup, BadValue, quoted, unknown
from paytable.core.text.checks import check_title

# The largest grid that fits an 80x24 terminal.
MAX_COLUMNS = 9
MAX_ROWS = 7
MAX_CENTS = 9_999
USUAL_SHAPES = ("circle", "triangle", "square", "diamond", "star", "hexagon")

Cents = Annotated[int, Meta(ge=0, le=MAX_CENTS)]
Shape = Annotated[str, Meta(extra={"usual": USUAL_SHAPES})]
_ONE_A_SEAT = Meta(min_length=MAX_SEATS, max_length=MAX_SEATS)  # a vault for every pawn, so that every game can end
_TRACK = "Optional: the shape of every space before the center, in order. Without it, the track repeats `shapes`."


class Edition(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    game: Annotated[Literal["payout"], about("Which game this is for.")]
    name: Annotated[str, about("Shown at the top of the game.")]
    columns: Annotated[int, Meta(ge=1, le=MAX_COLUMNS), about(f"The grid's width: up to {MAX_COLUMNS}.")]
    rows: Annotated[int, Meta(ge=1, le=MAX_ROWS), about(f"Its height: up to {MAX_ROWS}.")]
    starting_cents: Annotated[int, Meta(ge=1, le=MAX_CENTS), about("What each player starts with.")]
    shortcut_fee: Annotated[Cents, about("The price of a shortcut, in that variant.")]
    shapes: Annotated[tuple[Shape, ...], _ONE_A_SEAT, about("The six shapes, in the order of their vaults.")]
    starting_vaults: Annotated[tuple[Cents, ...], _ONE_A_SEAT, about("The cents in each vault at the start.")]
    center: Annotated[
        tuple[tuple[Shape, Shape], ...], Meta(min_length=1), about("The last spaces, with two shapes each.")
    ]
    track: Annotated[tuple[Shape, ...], about(_TRACK)] = ()

    @property
    def track_length(self) -> int:
        return self.columns * self.rows - len(self.center)

    def summary(self) -> str:
        return f"a grid of {self.columns} by {self.rows}, with {self.track_length} spaces before the center"


def check_edition(edition: Edition) -> None:
    with at("name"):
        check_title(edition.name)
    for index, shape in enumerate(edition.shapes):
        with at("shapes", index):
            check_word(shape, f"the shape {quoted(shape)}")
            if shape in edition.shapes[:index]:
                raise BadSetup(f"the shape {shape!r} is repeated")
    if edition.track_length < 1:
        raise BadValue(("center",), "it fills the whole grid, which leaves no track")
    for index, pair in enumerate(edition.center):
        with at("center", index):
            for shape in pair:
                _check_shape(shape, edition)
            if pair[0] == pair[1]:
                raise BadSetup("a center space needs two different shapes")
    if edition.track and len(edition.track) != edition.track_length:
        raise BadValue(("track",), f"the track has {edition.track_length} spaces, but it lists {len(edition.track)}")
    for index, shape in enumerate(edition.track):
        with at("track", index):
            _check_shape(shape, edition)


def _check_shape(shape: str, edition: Edition) -> None:
    if shape not in edition.shapes:
        raise BadSetup(unknown("shape", shape, edition.shapes))
