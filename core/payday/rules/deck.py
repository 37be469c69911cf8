"""A pile and its discards. A pile has no order: any card left in it may come next."""

from collections.abc import Iterable, Sequence
from itertools import repeat
from typing import Generic, Self, TypeVar

from paytable.core.payday.rules.edition import Deal, Letter

Card = TypeVar("Card", Letter, Deal)


class Deck(Generic[Card]):
    """Cards are known by the move that draws them, such as "card cello"."""

    __slots__ = ("cards", "discards", "pile")

    def __init__(self, cards: Iterable[Card]) -> None:
        self.cards: dict[str, Card] = {f"card {card.id}": card for card in cards}
        self.pile: dict[str, int] = {move: card.count for move, card in self.cards.items()}
        self.discards: dict[str, int] = {}

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.cards = self.cards
        twin.pile = self.pile.copy()
        twin.discards = self.discards.copy()
        return twin

    def outcomes(self) -> list[tuple[str, float]]:
        left = sum(self.pile.values())
        if left == len(self.pile):  # no copies, as in most decks: this is twice as quick
            return list(zip(self.pile, repeat(1 / left)))
        return [(move, copies / left) for move, copies in self.pile.items()]

    def outcomes_among(self, moves: Sequence[str]) -> list[tuple[str, float]]:
        left = sum(self.pile[move] for move in moves)
        return [(move, self.pile[move] / left) for move in moves]

    def draw(self, move: str) -> Card:
        if self.pile[move] == 1:
            del self.pile[move]
        else:
            self.pile[move] -= 1
        return self.cards[move]

    def discard(self, card: Card) -> None:
        move = f"card {card.id}"
        self.discards[move] = self.discards.get(move, 0) + 1

    def reshuffle(self) -> None:
        """The discards join whatever is left of the pile."""
        for move, copies in self.pile.items():
            self.discards[move] = self.discards.get(move, 0) + copies
        self.pile, self.discards = self.discards, {}
