"""Which puzzles are kept, and when a missed one comes back."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from paytable.saves.practice import Card, Progress, Searched
from paytable.session.practice.store import Finished

WAITS = (0, 1, 3, 7)
"""Days until a missed puzzle comes back, by the right answers since. One more than these, and it is learned."""
GAMES_READ = 50
"""Only the latest."""

_DAY = 24 * 3600
_EARLY = 6 * 3600  # so that an evening's puzzle is back by the next afternoon
_CARDS_A_GAME = 5
_MOST_MISSED = 200


def is_due(card: Card, now: float) -> bool:
    """One that is further off than any wait was dated by a wrong clock."""
    return card.due is not None and not now < card.due <= now + WAITS[-1] * _DAY


def after_answer(card: Card, *, right: bool, now: float) -> Card:
    """A right answer before its time counts for nothing."""
    if not right:
        return replace(card, due=now, streak=0, learned=False)
    if card.due is None or (is_due(card, now) and card.streak + 1 >= len(WAITS)):
        return replace(card, due=None, streak=0, learned=True)
    if not is_due(card, now):
        return card
    return replace(card, due=now + WAITS[card.streak + 1] * _DAY - _EARLY, streak=card.streak + 1)


def days_until(card: Card, now: float) -> int:
    return 0 if card.due is None or is_due(card, now) else max(1, round((card.due + _EARLY - now) / _DAY))


def in_order(progress: Progress, now: float) -> list[Card]:
    """Those that have come back, the longest waiting first; and then those never tried, the costliest first."""
    due = sorted((card for card in progress.cards if is_due(card, now)), key=lambda card: card.due or 0)
    return due + sorted(filter(_is_untried, progress.cards), key=lambda card: -card.cost)


def note_answer(answered: Card, progress: Progress) -> None:
    was_learned = any(card.key == answered.key and card.learned for card in progress.cards)
    progress.learned = max(0, progress.learned + answered.learned - was_learned)
    _drop(answered, progress)
    if answered.game or not answered.learned:  # or a second reading of its game would bring it up again
        progress.cards.append(answered)
    if not answered.game:
        progress.next_seeded = max(progress.next_seeded, answered.at + 1)
    for card in [card for card in progress.cards if card.due is not None][:-_MOST_MISSED]:
        _drop(card, progress)


def note_reading(game_id: int, reading: Searched, mark: int, costs: Mapping[int, float], progress: Progress) -> None:
    """Of a game's decisions, only the costliest are kept."""
    progress.readings[game_id] = reading
    cards = {card.at: card for card in progress.cards if (card.game, card.mark) == (game_id, mark)}
    cards = {at: Card(game_id, at, mark, cost) for at, cost in costs.items()} | cards
    ranked = enumerate(sorted(cards.values(), key=lambda card: -card.cost))
    kept = [card for place, card in ranked if place < _CARDS_A_GAME or not _is_untried(card)]
    progress.cards = [card for card in progress.cards if card.game != game_id] + kept


def forget_all_but(games: Sequence[Finished], progress: Progress) -> None:
    """Of an older game, only what is still to be learned is kept."""
    every, latest = {0, *(game.id for game in games)}, {game.id for game in games[:GAMES_READ]}
    progress.cards = [card for card in progress.cards if card.game in (latest if card.due is None else every)]
    progress.readings = {game: reading for game, reading in progress.readings.items() if game in latest}


def forget_game(game_id: int, progress: Progress) -> None:
    progress.cards = [card for card in progress.cards if card.game != game_id]
    progress.readings.pop(game_id, None)


def _drop(card: Card, progress: Progress) -> None:
    progress.cards = [each for each in progress.cards if each.key != card.key]


def _is_untried(card: Card) -> bool:
    return card.due is None and not card.learned
