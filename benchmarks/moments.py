"""Big moments: how often they come, and what one costs beside an ordinary turn."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor

from benchmarks.against_release import UNSTAGED, local_play
from benchmarks.builds import CHECKOUT
from benchmarks.harness import report
from paytable.core.engine.game import ROLL
from paytable.session.games import narrator_for
from tests.games import history_of, played_on

GAMES = 40
RAREST = 25  # turns to a big moment, at least, in a year of Pay Day
_YEARS = {
    "standard": {},
    "hard-times": {"edition": "hard-times"},
    "classic": {"edition": "classic"},
    "in seasons": {"season": 3, "twists": True},
}


def _count(what, game, least=None, **options):
    kinds, turns = Counter(), 0
    for seed in range(GAMES):
        history = played_on(history_of(game, players=["normal"] * 4, seed=seed, **options))
        narrator = narrator_for(history)
        beats = (beat for move in range(len(history.steps)) for beat in narrator.beats(move))
        kinds.update(beat.big.kind for beat in beats if beat and beat.big)
        turns += sum(step.move == ROLL for step in history.steps)
    apart = turns / kinds.total()
    report(
        f"{what}: turns to a big moment", f"{apart:.0f}", f"at least {least}" * bool(least), met=apart >= (least or 0)
    )
    print("  in a game:", ", ".join(f"{kind} {count / GAMES:.1f}" for kind, count in kinds.most_common()))


def how_often():
    """With four seats."""
    for name, options in _YEARS.items():
        _count(f"12 months of Pay Day, {name}", "payday", RAREST, months=12, **options)
    _count("2 months of Pay Day", "payday")
    _count("Payout!", "payout")


def cost():
    """The same game is played with the stage and without it, side by side."""
    for game, months in (("payday", 12), ("payout", 0)):
        with ThreadPoolExecutor() as both:
            bare, staged = both.map(local_play, (UNSTAGED, CHECKOUT.command), [game] * 2, [months] * 2)
        turns, moments = staged[2:]
        for what, unit, without, with_stage in zip(("CPU", "bytes"), ("ms", "KB"), bare, staged, strict=False):
            turn, moment = without / turns, (with_stage - without) / moments
            figures = f"{turn:.1f}, {moment:.1f} {unit}: {moment / turn:.1f}"
            report(f"A turn of {game}, and a big moment ({moments} in {turns} turns): {what}", figures)


def main():
    how_often()
    cost()


if __name__ == "__main__":
    main()
