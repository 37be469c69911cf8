"""Pay Day's standing orders."""

from functools import lru_cache

from paytable.core.engine.orders import ALWAYS, ASK, AWAY, NEVER, StandingOrder
from paytable.core.payday.ai.greedy import best_sale
from paytable.core.payday.rules.game import PayDay
from paytable.core.payday.rules.kinds import LANDING_CHANCE, Circumstances
from paytable.core.payday.rules.moving import REROLL, destination, wins_jackpot
from paytable.core.payday.rules.state import PASS, Stage
from paytable.core.payday.rules.worth import day_worths

_day_worths = lru_cache(maxsize=32)(day_worths)


def _enter(stage: Stage, game: PayDay, setting: str) -> str | None:
    if game.stage != stage:
        return None
    return game.choices[0] if setting == ALWAYS else PASS


def _sell(game: PayDay, _setting: str) -> str | None:
    return best_sale(game) if game.stage == "sell" else None


def _most(stage: Stage, game: PayDay) -> str | None:
    return game.choices[-1] if game.stage == stage else None


def _choose_die(game: PayDay, _setting: str) -> str | None:
    """The move whose day pays best; on a tie the shorter, which leaves more days to stop on.

    A nudge is spent only to gain more than a salary by it, and a re-roll only to escape a loss.
    """
    if game.stage != "use":
        return None
    gains = {
        move: _gain(game, move) - game.edition.salary * move.startswith("nudge")
        for move in game.choices
        if move != REROLL
    }
    best = max(gains, key=gains.__getitem__)
    return REROLL if gains[best] < 0 and REROLL in game.choices else best


def _gain(game: PayDay, move: str) -> float:
    """Roughly what a move brings at once."""
    me, edition, number = game.lander, game.edition, destination(game, move)
    gain: float = game.jackpot * wins_jackpot(game, move)
    kind = edition.days[number - 1].kind
    if kind != "pay-day":  # the salary comes whichever die is used
        given = Circumstances(edition, len(game.households), me.terms, tickets=sum(each.amount for each in me.tickets))
        gain += _day_worths(given)[number - 1].own
    if kind == "buyer" and me.deals:
        gain += max(map(me.terms.proceeds, me.deals))
    elif kind in ("deal", "yard-sale") and edition.deals:
        cost = sum(map(me.terms.price, edition.deals)) / len(edition.deals) if kind == "deal" else 0
        proceeds = sum(map(me.terms.proceeds, edition.deals)) / len(edition.deals)
        gain += max(0, _chance_to_sell(game, number) * proceeds - cost)
    return gain


def _chance_to_sell(game: PayDay, day: int) -> float:
    """Roughly, for one more deal. Choosing between two dice about doubles the stops at Buyers."""
    buyers = [each.day for each in game.edition.days if each.kind == "buyer"]
    ahead = sum(buyer > day for buyer in buyers) + len(buyers) * (game.closing_month - game.month)
    return min(1, max(0, 2 * LANDING_CHANCE * ahead - len(game.lander.deals)))


ORDERS = (
    StandingOrder(
        "lottery",
        "Enter the lottery",
        "Takes the lowest free ticket.",
        lambda game, setting: _enter("ticket", game, setting),
        (ASK, ALWAYS, NEVER, AWAY),
        offered=lambda edition, _: any(day["kind"] == "lottery" for day in edition["days"]),
    ),
    StandingOrder("sell", "Sell my best deal", "At a Buyer, sells the deal that is worth most.", _sell),
    StandingOrder(
        "repay",
        "Repay all I can",
        "On Pay Day, pays back as much of the loan as possible.",
        lambda game, _: _most("repay", game),
    ),
    StandingOrder(
        "poker",
        "Play poker",
        "Pays the stake whenever there is a game.",
        lambda game, setting: _enter("ante", game, setting),
        (ASK, ALWAYS, NEVER, AWAY),
        offered=lambda edition, _: any(day["kind"] == "poker" for day in edition["days"]),
    ),
    StandingOrder(
        "save",
        "Save all I can",
        "On Pay Day, puts as much into savings as the bank allows.",
        lambda game, _: _most("save", game),
        offered=lambda edition, _: edition.get("savings_limit", 0) >= edition["loan_step"],
    ),
    StandingOrder(
        "die",
        "Choose my die",
        "Moves to the day that pays best, such as a Buyer when you hold a deal.",
        _choose_die,
        offered=lambda _, options: bool(options.get("two_dice") or options.get("twists")),
    ),
)
