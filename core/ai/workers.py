"""Worker processes for heavy thinking."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from typing import ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")

_changing_directory = threading.Lock()


def worker_pool(workers: int, *, nice: bool = False) -> ProcessPoolExecutor:
    """Workers leave Ctrl+C to their parent, and end with it, even if it is killed. `nice` lowers their priority."""
    return _Pool(workers, multiprocessing.get_context("spawn"), _start_worker, (nice,))


@contextmanager
def ctrl_c_deferred() -> Iterator[None]:
    """Make a pool, and start workers, inside this.

    Ctrl+C can get lost in the imports that a pool makes, and has each worker that is not yet up print a traceback.
    """
    if sys.platform == "win32" or threading.current_thread() is not threading.main_thread():
        yield
        return
    heard = threading.Event()
    handler = signal.signal(signal.SIGINT, lambda *_: heard.set())  # the mask holds for this thread alone
    mask = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})  # workers inherit the mask
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, mask)
        signal.signal(signal.SIGINT, handler)
        if heard.is_set():
            signal.raise_signal(signal.SIGINT)


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class _Pool(ProcessPoolExecutor):
    """Starts workers in the root directory: they would die on entering a deleted or unreadable current one."""

    def submit(self, fn: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        with _in_root_directory():  # submitting is what starts workers
            return super().submit(fn, *args, **kwargs)


@contextmanager
def _in_root_directory() -> Iterator[None]:
    """Work in the root directory, then return by file descriptor, which works even if the old one was deleted."""
    with _changing_directory, ExitStack() as way_back:
        if sys.platform != "win32":  # Windows does not let a directory in use be deleted
            with suppress(PermissionError):  # no relative path works in such a directory, so leave it for good
                here = os.open(os.curdir, getattr(os, "O_PATH", os.O_RDONLY))
                way_back.callback(os.close, here)
                way_back.callback(os.fchdir, here)
            os.chdir(os.sep)
        yield


def _start_worker(nice: bool) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if nice and hasattr(os, "nice"):
        os.nice(10)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
