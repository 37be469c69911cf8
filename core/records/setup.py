"""All that a game needs besides its moves: the rules in force, and who sits where."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import Annotated, Any

from msgspec import Meta, Struct, field, to_builtins
from msgspec.structs import replace

from paytable.core.ai.bot import LEVELS, check_level
from paytable.core.editions import STANDARD, load_edition
from paytable.core.engine.chance import looks_drawn, new_seed
from paytable.core.engine.game import MAX_SEATS, Game
from paytable.core.engine.kind import GameKind
from paytable.core.engine.orders import ROLL_FOR_ME, StandingOrder
from paytable.core.errors import BadSetup, unknown
from paytable.core.registry import check_seat_count, kind_of, new_game, options_to_store
from paytable.core.text.checks import (
    check_distinct,
    check_look_distinct,
    check_name,
    check_text,
    check_title,
    check_visible,
    free_token,
)
from paytable.core.text.schema import plain

HUMAN = "human"
RULES_VERSION = 1


class Seat(Struct, frozen=True):
    name: str
    player: str = HUMAN
    """HUMAN, or an AI level."""
    token: str = ""
    orders: dict[str, str] = {}
    stand_in: str | None = None
    """The AI level that a person has handed this seat to."""
    wins: int = 0
    """Games won so far in a run of rematches."""
    color: Annotated[int, Meta(ge=0, lt=MAX_SEATS)] | None = field(default=None, name="color_number")
    """Which of the theme's colors is this seat's. It stays with the seat through a new name or a rematch."""

    @property
    def level(self) -> str | None:
        """The AI level that decides for this seat, if a person does not."""
        return self.stand_in if self.player == HUMAN else self.player


class FormerName(Struct, frozen=True):
    """What a seat was called before it changed hands."""

    seat: Annotated[int, Meta(ge=0, lt=MAX_SEATS)]
    name: str
    until: Annotated[int, Meta(ge=0)]
    """How many moves had been made by then."""


class NameChange(Struct, frozen=True):
    at: int
    """How many moves had been made."""
    seat: int
    old: str
    new: str


class Setup(Struct, frozen=True, kw_only=True):
    game: str
    rules: int = RULES_VERSION
    title: str = ""
    seed: int
    chosen_seed: bool = False
    """Someone chose a seed that looks drawn. Any other speaks for itself."""
    options: dict[str, Any]
    seats: tuple[Seat, ...]
    allow_undo: bool = False
    undos: tuple[int, ...] = ()
    """For each use of undo, the number of moves that it kept."""
    former_names: tuple[FormerName, ...] = ()
    """Oldest first."""
    edition: dict[str, Any]
    """The whole edition, so that later edits to its file never change this game."""
    extras: dict[str, Any] = {}
    """Keys that another program put in the record, kept for it."""

    @property
    def kind(self) -> GameKind:
        return kind_of(self.game)

    @property
    def chosen_options(self) -> dict[str, Any]:
        """`options` without the data that is kept beside them, such as the decks of twists and perks."""
        return {name: value for name, value in self.options.items() if name in self.kind.options.__struct_fields__}

    @property
    def standing_orders(self) -> tuple[StandingOrder, ...]:
        """Those that this game has a use for."""
        return (ROLL_FOR_ME, *(order for order in self.kind.orders if order.offered(self.edition, self.options)))

    @property
    def seed_was_chosen(self) -> bool:
        return self.chosen_seed or not looks_drawn(self.seed)

    @property
    def people(self) -> frozenset[int]:
        return frozenset(number for number, seat in enumerate(self.seats) if seat.player == HUMAN)

    def start(self) -> Game:
        return new_game(self.game, len(self.seats), edition=self.edition, **self.options)

    def checked(self) -> "Setup":
        """With a token and a color for every seat. Raises BadSetup for text or choices that cannot stand."""
        title = self.title and check_title(self.title)
        _check_former_names(self.former_names, len(self.seats))
        return replace(self, title=title, seats=_checked_seats(self.seats, (ROLL_FOR_ME, *self.kind.orders)))

    def with_seat(self, number: int, **changes: Any) -> "Setup":
        seats = [replace(seat, **changes) if index == number else seat for index, seat in enumerate(self.seats)]
        return replace(self, seats=tuple(seats)).checked()

    def handed_over(self, number: int, moves: int, **changes: Any) -> "Setup":
        """As `with_seat`, but the first `moves` moves keep the name that they were made under."""
        former, old = self._former_names_up_to(moves), self.seats[number].name
        if moves and not any((each.seat, each.until) == (number, moves) for each in former):
            former += (FormerName(number, old, moves),)
        unchanged = FormerName(number, changes.get("name", old), moves)
        kept = tuple(each for each in former if each != unchanged)
        return replace(self, former_names=kept).with_seat(number, **changes)

    def rewound(self, moves: int) -> "Setup":
        """After an undo that keeps this many moves."""
        undos = (*(min(at, moves) for at in self.undos), moves)
        return replace(self, undos=undos, former_names=self._former_names_up_to(moves))

    def _former_names_up_to(self, moves: int) -> tuple[FormerName, ...]:
        """An undo or a recovery may have taken back the moves before a change."""
        return tuple(replace(each, until=min(each.until, moves)) for each in self.former_names)

    def name_at(self, seat: int, move: int) -> str:
        """The name under which a seat played the move with this index."""
        names = (each.name for each in self.former_names if each.seat == seat and move < each.until)
        return next(names, self.seats[seat].name)

    def name_changes(self) -> list[NameChange]:
        """Each time that a seat changed hands, oldest first."""
        names, changes = [seat.name for seat in self.seats], []
        for each in reversed(self.former_names):
            changes.append(NameChange(each.until, each.seat, each.name, names[each.seat]))
            names[each.seat] = each.name
        return changes[::-1]

    def as_data(self) -> dict[str, Any]:
        """For JSON. The keys that few games need are left out of the others."""
        data: dict[str, Any] = to_builtins(self)
        for key in ("chosen_seed", "former_names"):
            if not data[key]:
                del data[key]
        return data

    def rematch(self, winners: Sequence[int]) -> "Setup":
        """The next game: new dice, the win on the tally, everyone back in their seat, and the second starting."""
        seats = [
            replace(seat, wins=seat.wins + (number in winners), stand_in=None) for number, seat in enumerate(self.seats)
        ]
        again = replace(self, seats=(*seats[1:], seats[0]), undos=(), former_names=(), extras={})
        return replace(again, seed=new_seed(), chosen_seed=False)


def new_setup(
    game: str,
    seats: Sequence[Seat],
    *,
    edition: str | Mapping[str, Any] = STANDARD,
    options: Mapping[str, Any] | None = None,
    seed: int | None = None,
    title: str = "",
    allow_undo: bool = False,
) -> Setup:
    """Check a set-up and fill in what it leaves out. Raises BadSetup."""
    kind = kind_of(game)
    return Setup(
        game=game,
        title=title,
        seed=new_seed() if seed is None else seed,
        chosen_seed=seed is not None and looks_drawn(seed),
        options=options_to_store(kind, options or {}),
        seats=tuple(seats),
        allow_undo=allow_undo,
        edition=plain(load_edition(kind, edition)),
    ).checked()


def check_new_seats(seats: Sequence[Seat]) -> None:
    """Refuse newly typed names and tokens that look blank or alike. Stored games and records are not held to this."""
    names, tokens = [seat.name for seat in seats], [seat.token for seat in seats if seat.token]
    for what, texts in (("name", names), ("token", tokens)):
        check_look_distinct([check_visible(text, what) for text in texts], what)


def _checked_seats(seats: Sequence[Seat], orders: Sequence[StandingOrder]) -> tuple[Seat, ...]:
    check_seat_count(len(seats))
    for seat in seats:
        _check_seat(seat, {order.key: order.settings for order in orders})
    check_distinct([seat.name for seat in seats], "name")
    check_distinct([seat.token for seat in seats if seat.token], "token")
    looks = zip(seats, tokens_of(seats), _colors_of(seats), strict=True)
    return tuple(replace(seat, token=token, color=color) for seat, token, color in looks)


def _check_former_names(names: Sequence[FormerName], seats: int) -> None:
    for each in names:
        check_name(each.name)
        if each.seat >= seats:
            raise BadSetup(f"`former_names` has seat {each.seat}, but the seats are 0 to {seats - 1}")
    if any(one.until > other.until for one, other in pairwise(names)):
        raise BadSetup("`former_names` must be in the order of `until`")


def _colors_of(seats: Sequence[Seat]) -> list[int]:
    """Each seat's own, or else they go by the seats' order."""
    colors = [seat.color for seat in seats if seat.color is not None]
    return colors if len(set(colors)) == len(seats) else list(range(len(seats)))


def tokens_of(seats: Sequence[Seat]) -> list[str]:
    """Each seat's own token, or else one that nobody has."""
    tokens = [seat.token for seat in seats]
    for number, seat in enumerate(seats):
        tokens[number] = seat.token or free_token(seat.name, tokens)
    return tokens


def _check_seat(seat: Seat, orders: Mapping[str, Sequence[str]]) -> None:
    check_name(seat.name)
    if seat.token:
        check_text(seat.token, "token", 1)
    if seat.player not in (HUMAN, *LEVELS):
        raise BadSetup(unknown("player", seat.player, (HUMAN, *LEVELS)))
    if seat.stand_in is not None:
        check_level(seat.stand_in)
    for key, setting in seat.orders.items():
        if key not in orders:
            raise BadSetup(unknown("standing order", key, orders))
        if setting not in orders[key]:
            raise BadSetup(unknown(f"setting for {key!r}:", setting, orders[key]))
