"""A Payout! position."""

from collections.abc import Sequence
from typing import Literal, Self

from paytable.core.engine.game import Game
from paytable.core.payout.rules.board import board_of
from paytable.core.payout.rules.edition import Edition

Stage = Literal["roll", "dice", "use", "meet", "vault", "knockout"]
"""What the game is waiting for."""

IN_VAULT = -1


class State(Game):
    __slots__ = (
        "board", "cents", "edition", "knockout", "owners", "pips", "round", "shortcuts", "spaces", "stage", "vaults",
    )  # fmt: skip

    stage: Stage

    def __init__(self, edition: Edition, seats: int, *, knockout: bool, shortcuts: bool) -> None:
        self.edition = edition
        self.board = board_of(edition)
        self.knockout = knockout
        self.shortcuts = shortcuts
        self.spaces = [0] * seats
        self.cents = [edition.starting_cents] * seats
        self.vaults = list(edition.starting_vaults)
        self.owners: list[int | None] = [None] * len(edition.shapes)
        self.pips = 0  # the die in use, and so the size of every payment this turn
        self.round = 1
        self.over = False
        self.events = []
        self.turn = 0

    def copy(self) -> Self:
        twin = self._blank_copy()
        twin.edition = self.edition
        twin.board = self.board
        twin.knockout = self.knockout
        twin.shortcuts = self.shortcuts
        twin.spaces = self.spaces.copy()
        twin.cents = self.cents.copy()
        twin.vaults = self.vaults.copy()
        twin.owners = self.owners.copy()
        twin.pips = self.pips
        twin.round = self.round
        twin.stage = self.stage
        return twin

    def ask(self, seat: int | None, stage: Stage, choices: Sequence[str]) -> None:
        self.to_move = seat
        self.stage = stage
        self.choices = choices

    def pawns_on(self, space: int) -> list[int]:
        return [seat for seat, at in enumerate(self.spaces) if at == space]

    def shape_in(self, move: str) -> int:
        """The shape that a `vault` move names."""
        return self.edition.shapes.index(move.removeprefix("vault "))
