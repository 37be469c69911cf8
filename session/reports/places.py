"""Who comes where. Equal scores share a place."""

from collections.abc import Sequence

PLACES = ("1st", "2nd", "3rd", "4th", "5th", "6th")


def place_of(scores: Sequence[int], seat: int) -> int:
    """From 0."""
    return sum(score > scores[seat] for score in scores)


def best_first(figures: Sequence[int]) -> list[int]:
    return sorted(range(len(figures)), key=lambda seat: -figures[seat])
