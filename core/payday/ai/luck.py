"""What a roll or a draw brought each seat, against the average one.

A pile may hold hundreds of different cards, so its average is taken over a few that stand for the rest.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import cache, partial
from math import sqrt

from paytable.core.payday.ai import offers
from paytable.core.payday.ai.outlook import outlook_after, season_outlook
from paytable.core.payday.rules.deck import Deck
from paytable.core.payday.rules.edition import Letter
from paytable.core.payday.rules.game import PayDay


def quick_luck(game: PayDay, move: str) -> list[float] | None:
    """None for the few draws that are best judged by the whole outlook after each outcome."""
    match game.stage:
        case "twist" | "row":
            return None
        case "letter":
            letters = typical_letters(game.mail, partial(game.lander.terms.filters, game.edition))
            return _against_average(partial(outlook_after, game), move, letters)
        case "deal-card" | "showroom-card" | "yard-card" | "free-card":
            luck = [0.0] * len(game.households)  # which deal is drawn changes only the lander's forecast
            luck[game.turn] = offers.from_drawing(game, [(game.deals.cards[move], 1.0)]) - offers.to_come(game)
            return luck
        case "move-die" | "move-dice":
            return _against_average(_after_throws(game), move, game.chance_outcomes())
    return _against_average(partial(outlook_after, game), move, game.chance_outcomes())


def _against_average(
    scores_after: Callable[[str], list[float]], move: str, outcomes: Iterable[tuple[str, float]]
) -> list[float]:
    luck = scores_after(move)
    for outcome, chance in outcomes:
        luck = [mine - chance * each for mine, each in zip(luck, scores_after(outcome), strict=True)]
    return luck


def _after_throws(game: PayDay) -> Callable[[str], list[float]]:
    """Many throws offer the same move, so each move is weighed only once."""
    weighed: dict[str, list[float]] = {}

    @cache
    def scores_after(throw: str) -> list[float]:
        thrown = game.after(throw)
        if thrown.stage != "use":
            return season_outlook(thrown) if thrown.season == game.season else outlook_after(game, throw)
        weighed.update({move: outlook_after(thrown, move) for move in thrown.choices if move not in weighed})
        return max((weighed[move] for move in thrown.choices), key=lambda scores: scores[game.turn])

    return scores_after


def typical_letters(
    mail: Deck[Letter], filters: Callable[[int], bool] = lambda _amount: False
) -> list[tuple[str, float]]:
    """At most two draws for each kind of letter, with chances that give the kind its true share and mean amount.

    The two lie about one standard deviation either side of the mean, since a large bill costs more interest.
    Bills that a seat may be spared, by insurance or by a perk that `filters` them, count as kinds of their own.
    """
    kinds: dict[tuple[str, str, bool], list[tuple[int, int, str]]] = defaultdict(list)
    for move, copies in mail.pile.items():
        letter = mail.cards[move]
        kinds[letter.kind, letter.cover, filters(letter.amount)].append((letter.amount, copies, move))
    size, typical = sum(mail.pile.values()), []
    for letters in kinds.values():
        count = sum([copies for _, copies, _ in letters])
        mean = sum([amount * copies for amount, copies, _ in letters]) / count
        spread = sqrt(sum([(amount - mean) ** 2 * copies for amount, copies, _ in letters]) / count)
        if not spread:
            typical.append((letters[0][2], count / size))
            continue
        _, low, smaller = min([(abs(mean - spread - each), each, move) for each, _, move in letters if each <= mean])
        _, high, larger = min([(abs(mean + spread - each), each, move) for each, _, move in letters if each > mean])
        share = (mean - low) / (high - low)
        typical += [(smaller, (1 - share) * count / size), (larger, share * count / size)]
    return typical
