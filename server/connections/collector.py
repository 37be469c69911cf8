"""Garbage collection on the server's own schedule.

A full collection walks every open screen, and stops them all while it does. So Python never starts one by itself,
and the server starts one only when there is likely to be something to gain.
"""

import gc
from time import monotonic

from paytable.tui.terminal.internals import release_closed_widgets, share_parsed_stylesheets, stop_strip_cycles

_THRESHOLDS = (300, 2, 1_000_000_000)  # young collections stay frequent, and so short
_DEPARTURES = 20
_SECONDS = 900


class Collector:
    def __init__(self) -> None:
        self.departures = 0
        self._collected_at = monotonic()

    @staticmethod
    def take_over() -> None:
        """Changes the whole process."""
        stop_strip_cycles()
        release_closed_widgets()
        share_parsed_stylesheets()
        gc.collect()
        gc.freeze()  # the modules, which are most of what there is to walk
        gc.set_threshold(*_THRESHOLDS)

    def collect_if_due(self, connections: int) -> None:
        """Due once closed apps are a fair share of the open ones, or closed pages have had time to pile up."""
        worth_it = self.departures >= max(1, min(_DEPARTURES, connections), connections // 2)
        if worth_it or (connections and monotonic() - self._collected_at > _SECONDS):
            gc.collect()
            self.departures, self._collected_at = 0, monotonic()
