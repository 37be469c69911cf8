"""Hypothesis strategies for Pay Day: any edition, under any house rules."""

from random import Random

from hypothesis import strategies as st

from paytable.core.editions import built_in_files
from paytable.core.payday.rules.days import DAYS
from paytable.core.payday.rules.letters import LETTERS
from paytable.core.records.history import History
from paytable.core.records.setup import Seat, new_setup
from tests.core.playing import calendar, next_move


def made_up_edition(seed):
    """Short calendars and small decks, so that piles run out and every kind comes up often."""
    rng = Random(seed)

    def amount():
        return rng.choice((1, 35, 100, 250, 900))

    def day(kind):
        keys = {"letters": rng.randint(1, 4)} if kind == "mail" else {}
        return {"kind": kind, **keys, **({"amount": amount()} if DAYS[kind].takes_amount else {})}

    def letter(number, kind):
        keys = {"amount": amount()} if LETTERS[kind].takes_amount else {}
        if LETTERS[kind].cover == "needed" or (LETTERS[kind].cover == "allowed" and rng.random() < 0.6):
            keys["cover"] = rng.choice(("car", "roof"))
        return {"id": f"letter-{number}", "kind": kind, "title": "A letter", "count": rng.randint(1, 2), **keys}

    def deal(number):
        keys = {"cost": amount(), "value": amount(), "commission": rng.choice((0, 20)), "count": rng.randint(1, 2)}
        return {"id": f"deal-{number}", "title": "A deal", **keys}

    common = [kind for kind in DAYS if kind not in ("pay-day", "clocks-back")] + ["mail", "deal", "buyer"] * 3
    kinds = rng.choices(common, k=rng.randint(0, 14)) + ["clocks-back"] * rng.randint(0, 1)
    rng.shuffle(kinds)
    savings = {"savings_percent": 10, "savings_limit": rng.choice((0, 250, 3000)), "withdrawal_fee": amount() - 1}
    return {
        "game": "payday",
        "name": "made up",
        "starting_cash": amount() - 1,
        "salary": amount(),
        "loan_step": rng.choice((30, 100)),
        "interest_percent": rng.choice((0, 10, 100)),
        **{key: amount() - 1 for kind in kinds for key in DAYS[kind].needs},
        **(savings if rng.random() < 0.6 else {}),
        "days": calendar(*map(day, kinds)),
        "mail": [letter(*each) for each in enumerate(rng.choices([*LETTERS, "bill", "bill"], k=rng.randint(0, 12)))],
        "deals": [deal(number) for number in range(rng.randint(0, 5))],
    }


def played_at_random(edition, options, seats, seed):
    """A whole game, whose players now and then agree on another length."""
    players = [Seat(f"Seat {number}") for number in range(seats)]
    history, rng = History(new_setup("payday", players, edition=edition, options=options, seed=seed)), Random(seed)
    while not (game := history.game).over:
        agree = game.to_move is not None and rng.random() < 0.005
        history.play(f"months {rng.randint(game.month, 5)}" if agree else next_move(game, rng), "")
    return history


_SEEDS = st.integers(0, 2**32)
PAY_DAY_EDITIONS = st.sampled_from(list(built_in_files("payday"))) | _SEEDS.map(made_up_edition)
PAY_DAY_OPTIONS = st.fixed_dictionaries(
    {
        "months": st.integers(1, 4),
        "season": st.integers(0, 3),
        **dict.fromkeys(("two_dice", "month_turns", "buy_back", "twists"), st.booleans()),
    }
).map(lambda options: options | {"twists": options["twists"] and options["season"] > 0})
HISTORIES = st.builds(played_at_random, PAY_DAY_EDITIONS, PAY_DAY_OPTIONS, st.integers(2, 6), _SEEDS)
