"""What a roll or a draw brought each seat, against the average one.

A pile may hold hundreds of different cards, so its average is taken over a few that stand for the rest.
"""

from collections import defaultdict
from math import sqrt

from paytable.core.payday.ai.forecast import forecast_for
from paytable.core.payday.ai.outlook import deal_gain, outlook
from paytable.core.payday.rules.deck import Deck
from paytable.core.payday.rules.edition import Letter
from paytable.core.payday.rules.game import PayDay


def luck_of_card(game: PayDay, move: str) -> list[float]:
    if game.stage == "letter":
        luck = outlook(game.after(move))
        for typical, chance in typical_letters(game.mail):
            luck = [mine - chance * each for mine, each in zip(luck, outlook(game.after(typical)), strict=True)]
        return luck
    # Which deal is drawn changes the forecast only for the seat that draws it.
    forecast, luck = forecast_for(game), [0.0] * len(game.households)
    drawn = deal_gain(game, forecast, [(game.deals.cards[move], 1.0)])
    luck[game.turn] = drawn - deal_gain(game, forecast, forecast.market.typical_deals(game.deals.pile))
    return luck


def typical_letters(mail: Deck[Letter]) -> list[tuple[str, float]]:
    """At most two draws for each kind of letter, with chances that give the kind its true share and mean amount.

    The two lie about one standard deviation either side of the mean, since a large bill costs more interest.
    """
    kinds: dict[str, list[tuple[int, int, str]]] = defaultdict(list)
    for move, copies in mail.pile.items():
        letter = mail.cards[move]
        kinds[letter.kind].append((letter.amount, copies, move))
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
