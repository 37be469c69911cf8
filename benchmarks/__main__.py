"""Runs every benchmark, or those named. Exits with 1 if a target was missed."""

import importlib
import sys

from benchmarks import harness

ALL = (
    "against_release",
    "drawing",
    "moments",
    "speed",
    "campaign",
    "ssh",
    "web",
    "stored_tables",
    "fame",
    "calibration",
    "hard_times",
    "strength",
    "campaign_strength",
    "outside_check",
)

if __name__ == "__main__":  # worker processes import this module too
    names = sys.argv[1:] or ALL
    if unknown := set(names).difference(ALL):
        sys.exit(f"no benchmark is called {unknown.pop()}; choose from {', '.join(ALL)}")
    for name in names:
        print(f"\n== {name}")
        importlib.import_module(f"benchmarks.{name}").main()
    sys.exit(bool(harness.missed))
