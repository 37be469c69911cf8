"""Who gets which award."""

from collections.abc import Iterator
from itertools import pairwise

from msgspec import Struct

from paytable.session.awards import payday, payout
from paytable.session.awards.feats import Feats, Honor, counted
from paytable.session.narrator import Narrator
from paytable.session.reports.places import best_first
from paytable.session.words.text import Line, gain, line, say

_GAMES_OWN = {"payday": payday.enter_feats, "payout": payout.enter_feats}

_CLOSE = Honor("✦", "Photo Finish", 0.95)
_COMEBACK = Honor("↑", "Comeback Star", 0.85)
_LED = Honor("▲", "Pacesetter", 0.65)
_SURGE = Honor("↑", "High Flyer", 0.35)
_CLOSE_SHARE = 0.1  # of the winning score
_OUTDONE = 0.5  # what a feat counts for when another seat's is greater
# For a seat that the game gave no chance to do anything.
_THANKS = ("Good Sport", "Team Spirit", "Good Company", "True Friend", "Brave Heart")


class Award(Struct, frozen=True):
    seat: int
    icon: str
    title: str
    deed: Line
    """What earned it, to follow the seat's name."""


def awards(narrator: Narrator) -> list[Award]:
    """One for each seat that did not win the finished game, in the order of their places. No two are alike."""
    game, feats = narrator.history.game, Feats()
    _enter_scores(feats, narrator)
    if enter_feats := _GAMES_OWN.get(game.name):
        enter_feats(feats, narrator)
    others = [seat for seat in best_first(game.scores()) if seat not in game.winners()]
    given: dict[int, Award] = {}
    for _, award in sorted(_claims(feats), key=lambda claim: (-claim[0], claim[1].seat, claim[1].title)):
        if award.seat in others and all(award.title != each.title for each in given.values()):
            given.setdefault(award.seat, award)
    thanks = (Award(seat, "♥", _THANKS[n], line("made it a game")) for n, seat in enumerate(others))
    return [given.get(each.seat, each) for each in thanks]


def _claims(feats: Feats) -> Iterator[tuple[float, Award]]:
    """Every award that could be given, with how well it is deserved."""
    for honor, entered in feats.by_honor.items():
        best = max((feat.size for feat in entered.values()), default=0)
        for seat, feat in entered.items():
            share = 1 if feat.size == best else _OUTDONE * feat.size / best
            yield honor.weight * share, Award(seat, honor.icon, honor.title, feat.deed)


def _enter_scores(feats: Feats, narrator: Narrator) -> None:
    """The feats of any game, from the scores as each month or round ended."""
    history, unit = narrator.history, narrator.chapter_title.lower()
    ends = [history.game_at(moves).scores() for moves in history.chapters if moves < len(history.steps)]
    ends.append(final := history.game.scores())

    def money(amount: int) -> str:
        return narrator.money(amount, 10)

    for seat, score in enumerate(final):
        own, behind = [scores[seat] for scores in ends], max(final) - score
        if 0 < behind <= _CLOSE_SHARE * max(final):
            feats.enter(_CLOSE, seat, 1 / behind, line(f"finished only {money(behind)} behind"))
        if min(own) < 0 < score:
            feats.enter(_COMEBACK, seat, score - min(own), line(f"climbed back from {money(min(own))}"))
        led = sum(sorted(scores)[-2] < scores[seat] for scores in ends[1:-1])
        feats.enter(_LED, seat, led, line(f"ended {counted(led, unit) if led > 1 else 'a ' + unit} in the lead"))
        rise, chapter = max((after - before, -n) for n, (before, after) in enumerate(pairwise(own), 1))
        feats.enter(_SURGE, seat, rise, say("gained {} in {}", gain(money(rise)), f"{unit} {-chapter}"))
