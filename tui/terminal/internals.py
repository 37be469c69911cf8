"""Every use of a private name of Textual or Rich. tests/tui/test_internals.py fails when an upgrade changes one."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import IO, Any

from rich._wrap import divide_line
from textual import screen
from textual._styles_cache import StylesCache
from textual._xterm_parser import XTermParser
from textual.app import App
from textual.await_remove import AwaitRemove
from textual.css.model import RuleSet
from textual.css.stylesheet import Stylesheet
from textual.dom import DOMNode
from textual.driver import Driver
from textual.strip import Strip
from textual.widget import Widget
from textual.widgets._footer import FooterKey
from textual.worker import Worker, WorkerFailed
from textual.worker_manager import WorkerManager

__all__ = ["FooterKey", "divide_line"]


class KeyParser(XTermParser):
    # Textual's cache on this method holds every parser that ever used it, and through their events, whole apps.
    _parse_extended_key = XTermParser._parse_extended_key.__wrapped__  # type: ignore[assignment]


class _Workers(WorkerManager):
    """Starts no work for a widget that is being removed."""

    def add_worker(self, worker: Worker[Any], start: bool = True, exclusive: bool = True) -> None:
        super().add_worker(worker, start, exclusive)
        if worker.node._pruning:
            worker.cancel()


class QuietApp(App[None]):
    """An app that keeps a crash for its owner to report, where Textual would print every local variable."""

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self._disable_tooltips = self._disable_notifications = True  # each is a widget on every screen, and we use none
        self._workers = _Workers(self)

    @property
    def crash(self) -> BaseException | None:
        """Of a worker that failed, its own error, which has the traceback."""
        return self._exception.error if isinstance(self._exception, WorkerFailed) else self._exception

    @property
    def can_write(self) -> bool:
        """Whether Textual itself would write to the terminal now."""
        return self._running and not self._closed and not self._batch_count and self._driver is not None

    def write_now(self, codes: str) -> None:
        """Send escape codes to the terminal, and put its pen and cursor back as Textual left them."""
        assert self._driver is not None
        x, y = self._previous_cursor_position
        self._driver.write(f"{codes}\x1b[m\x1b[{y + 1};{x + 1}H")

    def _prune(self, *nodes: Widget, parent: DOMNode | None = None) -> AwaitRemove:
        """Textual ends a widget's work only after removing its children, and work that looks for one would crash."""
        removal = super()._prune(*nodes, parent=parent)
        for worker in self.workers:
            if worker.node._pruning:
                worker.cancel()
        return removal

    def _fatal_error(self) -> None:
        self._close_messages_no_wait()

    def _print_error_renderables(self) -> None:
        self._exit_renderables.clear()


def quicken_frames() -> None:
    """A change of layout takes Textual three frames, which at its usual 60 a second is a wait that can be felt.

    A screen with nothing to draw still draws nothing.
    """
    vars(screen)["UPDATE_PERIOD"] = 1 / 500


def quicken_styling() -> None:
    """Styling a widget hashes every rule. Textual's own hash is by identity too, but is written in Python."""
    RuleSet.__hash__ = object.__hash__  # type: ignore[method-assign]


def set_output(driver: Driver, file: IO[str] | Any) -> None:
    """Have the stock Unix or Windows driver write to `file`."""
    driver._file = file  # type: ignore[attr-defined]


def is_suspended(driver: Driver) -> bool:
    """Whether the stock Unix driver has given the terminal back, and not yet taken it again."""
    return bool(driver._must_signal_resume)  # type: ignore[attr-defined]


def release_closed_widgets() -> None:
    """This method's cache is keyed on `self`, which it never uses, and so holds the rows of widgets long closed."""
    StylesCache.get_inner_outer = staticmethod(partial(_stock_inner_outer, None))  # type: ignore[assignment]


_stock_inner_outer = StylesCache.get_inner_outer


def share_parsed_stylesheets() -> None:
    """Each app would parse every stylesheet for itself, and keep a megabyte of tokens."""
    Stylesheet._parse_rules = _parse_rules  # type: ignore[method-assign]


_stock_parse_rules = Stylesheet._parse_rules
_parsed: dict[object, list[RuleSet]] = {}


def _parse_rules(self: Stylesheet, *args: Any, **options: Any) -> list[RuleSet]:
    key = (args, *options.items(), *self._variables.values())
    if key not in _parsed:
        _parsed[key] = _stock_parse_rules(Stylesheet(variables=self._variables), *args, **options)
    return _parsed[key]


def stop_strip_cycles() -> None:
    """`Strip.divide` caches a list that holds the strip itself, so every repaint would leave work for the collector."""
    Strip.divide = _divide  # type: ignore[method-assign]


_stock_divide = Strip.divide


def _divide(self: Strip, cuts: Iterable[int]) -> Sequence[Strip]:
    length = self.cell_length
    inside = [cut for cut in cuts if cut <= length]
    return [self] if inside == [length] else _stock_divide(self, inside)
