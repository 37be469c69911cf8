"""Payout!'s awards."""

from collections import Counter

from paytable.core.payout.rules import events
from paytable.session.awards.feats import Feats, Honor, counted, times
from paytable.session.narrator import Narrator
from paytable.session.words.text import gain, line, say

_FIRST_HOME = Honor("»", "Speedy Feet", 0.85)
_HAUL = Honor("◆", "Treasure Hunter", 0.8)
_LOOT = Honor("♠", "Merry Bandit", 0.75)
_RENT = Honor("⌂", "Vault Keeper", 0.7)
_TAKINGS = Honor("●", "Coin Collector", 0.6)
_SHORTCUTS = Honor("→", "Pathfinder", 0.6)
_PAID_IN = Honor("♥", "Big Heart", 0.5)
_DOUBLES = Honor("♣", "Seeing Double", 0.4)
_SPACES = Honor("▸", "Explorer", 0.2)


def enter_feats(feats: Feats, narrator: Narrator) -> None:
    money, totals = narrator.money, Counter[tuple[int, Honor]]()
    claims = []
    for event in narrator.history.events():
        match event:
            case events.Claimed(seat, _, amount):
                claims.append(seat)
                feats.enter(_HAUL, seat, amount, say("found {} in a vault", gain(money(amount))))
            case events.Took(seat, _, amount):
                totals[seat, _TAKINGS] += amount
            case events.Deposited(seat, _, amount):
                totals[seat, _PAID_IN] += amount
            case events.Paid(_, seat, amount, _, "robbery"):
                totals[seat, _LOOT] += amount
            case events.Paid(_, seat, amount, _, "vault"):
                totals[seat, _RENT] += amount
            case events.Rolled(seat, low, high):
                totals[seat, _DOUBLES] += low == high
            case events.Moved(seat, start, space, how):
                totals[seat, _SHORTCUTS] += how == "shortcut"
                totals[seat, _SPACES] += max(0, space - start)

    for (seat, honor), total in totals.items():
        deeds = {
            _LOOT: say("robbed rivals of {}", gain(money(total))),
            _RENT: say("collected {} in rent", gain(money(total))),
            _TAKINGS: say("picked up {} on the way", gain(money(total))),
            _SHORTCUTS: line(f"took {counted(total, 'shortcut')}"),
            _PAID_IN: line(f"put {money(total)} into the vaults"),
            _DOUBLES: line(f"rolled a double {times(total)}"),
            _SPACES: line(f"traveled {counted(total, 'space')}"),
        }
        feats.enter(honor, seat, total, deeds[honor])
    for seat in claims[:1]:
        feats.enter(_FIRST_HOME, seat, 1, line("reached the center first"))
