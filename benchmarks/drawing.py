"""What drawing by lines saves beside the board: the same pictures of a game, sent to a terminal in three ways."""

import asyncio
import time

from textual.app import App
from textual.driver import Driver
from textual.widgets import DataTable

from benchmarks.harness import report
from paytable.core.records.history import History
from paytable.saves.settings import Settings
from paytable.tui.app import PaytableApp
from paytable.tui.game.sheet import SheetBox
from paytable.tui.game.sidebar import SidebarView
from paytable.tui.games import PANELS
from paytable.tui.terminal.internals import quicken_frames
from paytable.tui.terminal.output import Terminal
from tests.games import setup_of
from tests.session.stand_ins import session_at

SIZE = (100, 30)


class Counting(Driver):
    def write(self, data):
        self._app.sent += len(self._app.adapt(data).encode())

    def start_application_mode(self): ...
    def disable_input(self): ...
    def stop_application_mode(self): ...


class Bench(PaytableApp):
    CSS = "SidebarView, .sidebar { width: 30; height: 16; } DataTable.sidebar { height: 5; } SheetBox { height: 10; }"

    def __init__(self, *widgets):
        super().__init__(Settings(), Terminal("256"))
        self.driver_class, self.widgets, self.sent = Counting, widgets, 0

    def compose(self):
        yield from self.widgets


def fill(app: App, table, rows):
    table.clear(columns=True)
    table.add_columns(*[""] * len(rows[0]) if rows else [""])
    table.add_rows([map(app.styled, row) for row in rows])


def sidebar_by_lines(first, *, at_once):
    view = SidebarView(first, PANELS["payday"])

    def show(app, sidebar):
        with app.frame(app.screen, at_once=at_once) as frame:
            view.show(sidebar, frame)

    return [view], show


def sidebar_of_tables():
    tables, shown = [DataTable(show_header=False, classes="sidebar") for _ in range(4)], [None] * 4

    def show(app, sidebar):
        money = sidebar.panels
        parts = (
            [(each.seat, each.change, each.score) for each in sidebar.standings],
            money.mailbox.slip.steps if money.mailbox.slip else [(b.title, b.amount) for b in money.mailbox.bills],
            [(deal.title, deal.amount) for deal in money.hand.deals],
            [(row.what, row.amount) for row in money.ledger.rows],
        )
        for index, rows in enumerate(parts):
            if rows != shown[index]:
                shown[index] = rows
                fill(app, tables[index], rows)

    return tables, show


def sheet_by_lines():
    box = SheetBox(None)
    return [box], lambda _app, sheet: box.show(sheet)


def sheet_as_table():
    table = DataTable(show_header=False)
    return [table], lambda app, sheet: fill(app, table, [("", *sheet.headings), *sheet.rows])


async def cost(widgets, show, parts):
    """CPU milliseconds and bytes for each change."""
    app, figures = Bench(*widgets), []

    async def drive(_pilot):
        await asyncio.sleep(0.3)
        cpu, sent = time.process_time(), app.sent
        for part in parts:
            show(app, part)
            await asyncio.sleep(0.06)
        figures.append(
            f"{1000 * (time.process_time() - cpu) / len(parts):.1f} ms, {(app.sent - sent) // len(parts):,} B"
        )
        app.exit()

    await app.run_async(size=SIZE, auto_pilot=drive)
    return figures[0]


async def measure():
    history = History(setup_of(players=("human", "normal", "normal", "normal"), months=12))
    async with session_at(history, pace="normal") as fox:
        await fox.play_to_the_end()
    sidebars = list(dict.fromkeys(picture.sidebar for picture in fox.pictures))[:150]
    sheets = list(dict.fromkeys(picture.sheet for picture in fox.pictures if picture.sheet))
    return {
        "A change of the sidebar: stock tables": await cost(*sidebar_of_tables(), sidebars),
        "  by lines, sent by Textual": await cost(*sidebar_by_lines(sidebars[-1], at_once=False), sidebars),
        "  by lines, changed cells only": await cost(*sidebar_by_lines(sidebars[-1], at_once=True), sidebars),
        "A month's statement: a stock table": await cost(*sheet_as_table(), sheets),
        "  by lines": await cost(*sheet_by_lines(), sheets),
    }


def main():
    quicken_frames()
    for what, figure in asyncio.run(measure()).items():
        report(what, figure)


if __name__ == "__main__":
    main()
