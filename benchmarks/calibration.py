"""Whether the chances that the coach states come true, and how much of a result its review explains."""

from collections import defaultdict
from random import Random
from statistics import fmean

from benchmarks.harness import report
from paytable.core import new_game
from paytable.core.ai import make_bot
from paytable.core.ai.coach import hint
from paytable.core.editions import built_in_files
from paytable.core.payday.ai.forecast import forecast_for, months_left
from paytable.core.payday.ai.odds import MOST_DEALS
from paytable.core.payday.rules.events import Moved, Paid, Revisited
from tests.core.playing import next_move
from tests.games import history_of, played_on, reviewed

GAMES = 4000
REVIEWS = 20
FEWEST = 300  # statements in a tenth; with fewer, its own sampling error would be most of the 5 points
RULES = {
    "standard, 3 months": {"months": 3},
    "hard-times, 12 months": {"edition": "hard-times", "months": 12},
    "classic, 12 months": {"edition": "classic", "months": 12},
    "two dice, 3 months": {"two_dice": True, "months": 3},
    "Campaign, 12 months": {"two_dice": True, "season": 3, "twists": True, "months": 12},
}


def stated_and_true(edition, games):
    """Each chance of reaching enough Buyers that the coach gave, and whether the seat then reached them."""
    rng = Random(1)
    for number in range(games):
        seats = 2 + number % 3
        game, claims = new_game("payday", seats, edition=edition, months=1 + number % 4), []
        bots = [make_bot(level, number) for level in ("expert", "normal", "greedy", "expert")]
        while not game.over:
            if game.stage == "offer":
                chance = next(advice.chance for advice in hint(game) if advice.move == "buy")
                claims.append([game.turn, min(len(game.lander.deals) + 1, MOST_DEALS), chance])
            for event in game.play(next_move(game, rng, bots)):
                for claim in claims if isinstance(event, Moved | Revisited) and event.day.kind == "buyer" else ():
                    claim[1] -= claim[0] == event.seat
        yield from ((chance, still_needed <= 0) for _, still_needed, chance in claims)


def reviews(rules):
    for seed in range(REVIEWS):
        history = played_on(history_of(players=["human"] * 3, seed=seed, **rules), level="normal")
        yield from reviewed(history)[0]


def interest_foreseen_and_paid(rules):
    start, bots, rng = new_game("payday", 3, **rules), [make_bot("normal")] * 3, Random(1)
    paid = 0
    for _ in range(GAMES // 4):
        game = start.copy()
        while not game.over:
            events = game.play(next_move(game, rng, bots))
            paid += sum(event.amount for event in events if isinstance(event, Paid) and event.reason == "interest")
    return forecast_for(start).interest(start.lander, months_left(start)), paid / (GAMES // 4) / 3


def main():
    for name in ("standard, 3 months", "hard-times, 12 months", "two dice, 3 months"):
        foreseen, paid = interest_foreseen_and_paid(RULES[name])
        report(f"Interest in {name}: foreseen, paid", f"${foreseen:,.0f}, ${paid:,.0f}")
    for name, rules in RULES.items():
        luck, others = zip(*((abs(each.luck), abs(each.others)) for each in reviews(rules)), strict=True)
        report(f"Review of {name}: mean size of Luck, Others", f"${fmean(luck):,.0f}, ${fmean(others):,.0f}")
    for edition in built_in_files("payday"):
        tenths = defaultdict(list)
        for chance, true in stated_and_true(edition, GAMES):
            tenths[min(9, int(chance * 10))].append(true - chance)
        errors = [abs(fmean(each)) * 100 for each in tenths.values() if len(each) >= FEWEST]
        what = f"Coach, {edition}: worst of {len(errors)} tenths, {sum(map(len, tenths.values())):,} chances"
        report(what, f"{max(errors):.1f} points off", "within 5", met=max(errors) <= 5)


if __name__ == "__main__":
    main()
