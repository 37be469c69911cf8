"""The few things that a player would want to hear of, out of all that has happened."""

from collections import Counter
from collections.abc import Iterable

from msgspec import Struct

from paytable.session.words.text import Line

LANDMARK = 100
"""The weight of something that changes the game for everyone. A sum worth mentioning weighs about 1."""


class News(Struct, frozen=True):
    move: int
    kind: str
    weight: float
    icon: Line
    text: Line
    seat: int | None = None
    """Whom it happened to."""


def weightiest(news: Iterable[News], seat: int) -> list[News]:
    """For this seat's player, who cares most about their own. Each of a kind counts for less than the one before."""
    kinds: Counter[str] = Counter()
    weighed = []
    for each in sorted(news, key=lambda each: (-_weight(each, seat), -each.move)):
        weighed.append((_weight(each, seat) / 2 ** kinds[each.kind], each))
        kinds[each.kind] += 1
    return [each for _, each in sorted(weighed, key=lambda pair: -pair[0])]


def _weight(news: News, seat: int) -> float:
    return news.weight * (2 if news.seat == seat else 1)
