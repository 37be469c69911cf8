"""Tables on standard output, and progress on standard error."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager


def print_table(
    headings: Sequence[str], rows: Iterable[Sequence[object]], *, figures: Sequence[str] = (), tight: bool = False
) -> None:
    """Cells are plain text, never markup. The columns named in `figures` are aligned right."""
    from rich import box
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, padding=(0, 0 if tight else 1))
    for heading in headings:
        table.add_column(Text(heading), justify="right" if heading in figures else "left", overflow="fold")
    for row in rows:
        table.add_row(*(Text(str(cell)) for cell in row))
    console = Console()
    if not console.is_terminal:
        console.width = 1000  # one game a line, for grep
    console.print(table)


@contextmanager
def progress_bar(what: str, total: int) -> Iterator[Callable[[], None]]:
    from rich.console import Console
    from rich.progress import Progress

    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task(what, total=total)
        yield lambda: bar.advance(task)
