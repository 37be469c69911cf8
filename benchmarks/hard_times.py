"""How tight each Pay Day edition keeps money over a year."""

from benchmarks.harness import report
from paytable.core.ai.simulation import simulate
from paytable.core.ai.workers import usable_cores
from paytable.core.editions import built_in_files
from tests.games import setup_of

GAMES = 2000


def main():
    for edition in built_in_files("payday"):
        seats = simulate(setup_of(players=["normal"] * 4, months=12, edition=edition), GAMES, usable_cores())["overall"]
        share, median, bar = seats["with_loan"], seats["score"]["median"], edition == "hard-times"
        met = not bar or (0.25 <= share <= 0.5 and median > 0)
        what = f"{edition}, {GAMES:,} games: seats left with a loan, median net worth"
        report(what, f"{share:.1%}, ${median:,}", "25% to 50%, above $0" if bar else "", met=met)


if __name__ == "__main__":
    main()
