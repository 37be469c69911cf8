"""Month 240 against month 1, and a library of a thousand games."""

import statistics

from benchmarks.harness import TimedTty, report, scratch_library
from tests.games import history_of, played_on

SIX = ("human",) * 6
ROUNDS = 7
KEYS = 80


def campaign(month, seed):
    return played_on(history_of(players=SIX, months=240, seed=seed), lambda history: history.game.month == month)


def resume_and_play(library, history):
    game_id = library.add(history)
    with TimedTty("resume", game_id, "--pace", "instant", size=(120, 40)) as tty:
        opening = tty.seconds_until("Your turn")
        while tty.read(1.5):  # past the backup that is taken on opening
            pass
        waits = [tty.repaint_seconds("\r") for _ in range(KEYS)]
    return opening, sum(waits) / (library.listing(game_id).moves - len(history.steps)), sum(waits) / KEYS


def main():
    with scratch_library() as library:
        runs = [[resume_and_play(library, campaign(month, seed)) for month in (1, 240)] for seed in range(ROUNDS)]
        for index, (what, most) in enumerate(
            (
                ("Resume, from process start to first frame", 2.5),
                ("A recorded move, saved and drawn", 1.2),
                ("A prompt answered, saved and drawn", 1.2),
            )
        ):
            new, old = (statistics.median(run[month][index] for run in runs) for month in (0, 1))
            report(f"{what}: month 1, month 240", f"{new * 1000:.1f}, {old * 1000:.1f} ms")
            report("  ratio", f"{old / new:.2f}", f"at most {most}", met=old / new <= most)
        report("Moves in the last of those campaigns", f"{library.listings()[0].moves:,}")

        with TimedTty("resume", library.listings()[0].id, size=(120, 40)) as tty:
            tty.seconds_until("Saved")
            sizes = []
            for _ in range(4):
                for _ in range(1000):
                    tty.send("\t")
                    tty.read(1)
                tty.drain()
                sizes.append(tty.child.memory_info().rss / 2**20)
        report(
            "Memory after 1,000 to 4,000 repaints",
            " ".join(f"{size:.1f}" for size in sizes) + " MB",
            "level",
            met=sizes[-1] - sizes[1] < 1,
        )

    for count in (10, 1000):
        with scratch_library() as library:
            history = played_on(history_of(players=SIX))
            for _ in range(count):
                library.add(history)
            with TimedTty() as tty:
                tty.seconds_until("Saved games")
                tty.drain()
                times = [(tty.repaint_seconds("g"), tty.repaint_seconds("\x1b"))[0] for _ in range(6)][1:]
            report(f"Saved games opens, with {count:,} games", f"{statistics.median(times) * 1000:.0f} ms")


if __name__ == "__main__":
    main()
