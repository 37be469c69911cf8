"""A month's statement, and the final reckoning."""

from collections.abc import Callable
from functools import partial

from paytable.core.payday.rules.edition import Edition
from paytable.core.payday.rules.game import PayDay
from paytable.core.payday.rules.household import Household
from paytable.core.payday.rules.specials import Special
from paytable.core.payday.statement import HEADINGS, Heading, of_one_month, statements
from paytable.session.narrator import Narrator
from paytable.session.payday.house_rules import TWIST_ICON
from paytable.session.words.pages import Sheet
from paytable.session.words.text import Line, line, quiet, strong

_STATEMENT_FIGURE = 8  # cells; eight such columns and the start of a name fit a row of 80
_MANY_COLUMNS = 4


def legend(edition: Edition) -> str:
    if edition.has_savings or any(letter.kind == "insurance" for letter in edition.mail):
        return "Insurance is under Bills, tickets under Prizes, and savings under Interest."
    return "Deals: sales less purchases. Fees: expenses, moneygrams, tickets and gifts."


def statement(narrator: Narrator, month: int, moves: int, twist: Special | None) -> Sheet:
    history, change = narrator.history, partial(narrator.money.change, most=_STATEMENT_FIGURE)
    ends = [*history.chapters[1:], len(history.steps) + (not history.game.over)]
    start, end = history.chapters[month - 1], min(ends[month - 1], moves)
    events = of_one_month(history.events(max(0, start - 1), start), history.events(start, end))
    rows = statements(events, len(history.setup.seats))
    title = f"Statement: month {month}{', so far' if moves < ends[month - 1] else ''}"
    title += f" · {TWIST_ICON} {twist.title}" if twist else ""
    columns: dict[str, Heading] = {each: each for each in HEADINGS}
    if "New season" in rows[0]:
        title += " · a new season"
        columns = {"New cash": "New season", **columns}
    figures = [[*(change(row[each]) for each in columns.values()), strong(change(row.total()))] for row in rows]
    return narrator.sheet(title, (*columns, "Change"), figures, narrator.name.during(start, end))


def reckoning(narrator: Narrator, game: PayDay) -> Sheet:
    money, deal_worth = narrator.money, game.rules.deal_worth
    parts: dict[str, Callable[[Household], int]] = {"Cash": lambda household: household.cash}
    if game.edition.has_savings:
        parts["Savings"] = lambda household: household.savings
    parts["Loan repaid"] = lambda household: -household.loan
    if deal_worth:
        parts["Deals"] = lambda household: sum(map(deal_worth, household.deals))
    if game.season > 1:
        parts["Nest egg"] = lambda household: household.nest_egg
    most = 11 if len(parts) < _MANY_COLUMNS - 1 else 8

    def unsold(household: Household) -> Line:
        worth = money(sum(map(household.terms.proceeds, household.deals)), most - 2)
        return quiet(f"{len(household.deals)} ({worth})" if household.deals else "none")

    figures = []
    for household, score in zip(game.households, game.scores(), strict=True):
        cash, *others = (part(household) for part in parts.values())
        row = [line(money(cash, most)), *(money.change(each, most) for each in others), money.total(score, most + 1)]
        figures.append(row if deal_worth else [*row, unsold(household)])
    last = [] if deal_worth else ["Deals unsold" if len(parts) < _MANY_COLUMNS else "Unsold"]
    return narrator.sheet("Final reckoning", (*parts, narrator.score_title, *last), figures)
