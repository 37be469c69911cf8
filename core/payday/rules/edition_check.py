"""What an edition's types cannot rule out. Each kind of day and of letter says for itself what it needs."""

from collections.abc import Sequence

from msgspec.structs import asdict

from paytable.core.editions.checks import at, check_word
from paytable.core.errors import BadSetup, BadValue, quoted
from paytable.core.payday.rules.days import DAYS
from paytable.core.payday.rules.edition import LEFT_OUT, MAX_CARDS, MAX_STEPS, Day, Deal, Edition, Letter
from paytable.core.payday.rules.letters import LETTERS
from paytable.core.text.checks import check_text, check_title

KINDS_EXPLAINED = {
    "days": [f'"{kind}": {rule.about}' for kind, rule in DAYS.items()],
    "mail": [f'"{kind}": {rule.about}' for kind, rule in LETTERS.items()],
}
_SAVINGS_KEYS = ("savings_percent", "savings_limit", "withdrawal_fee")


def check_edition(edition: Edition) -> None:
    with at("name"):
        check_title(edition.name)
    with at("currency"):
        check_text(edition.currency, "currency symbol", 3)
    for number, day in enumerate(edition.days, 1):
        with at("days", number - 1):
            _check_day(day, number, last=number == len(edition.days))
    ids: set[str] = set()
    decks: dict[str, Sequence[Letter | Deal]] = {"mail": edition.mail, "deals": edition.deals}
    for deck, cards in decks.items():
        for index, card in enumerate(cards):
            with at(deck, index):
                _check_card(card, ids)
            ids.add(card.id)
        if sum(card.count for card in cards) > MAX_CARDS:
            raise BadValue((deck,), f"a deck may hold at most {MAX_CARDS} cards, counting copies")
    _check_calendar_needs(edition)
    _check_savings(edition)
    _check_loan_step(edition)


def _check_loan_step(edition: Edition) -> None:
    figures = asdict(edition) | {"starting_cash": 0}  # nobody has a loan until that is spent
    entries = [asdict(entry) for entry in (*edition.days, *edition.mail, *edition.deals)]
    largest = max(value for keys in (figures, *entries) for value in keys.values() if isinstance(value, int))
    if largest > MAX_STEPS * edition.loan_step:
        least = -(-largest // MAX_STEPS)
        raise BadValue(("loan_step",), f"it is too small beside an amount of {largest:,}; make it at least {least:,}")


def _check_day(day: Day, number: int, *, last: bool) -> None:
    if day.day != number:
        raise BadSetup(f"days are numbered from 1 in order, so this one must be day {number}")
    if last and day.kind != "pay-day":
        raise BadSetup("the calendar has no Pay Day: its last day must have the kind 'pay-day'")
    if not last and day.kind == "pay-day":
        raise BadSetup("only the last day can have the kind 'pay-day'")
    if (day.kind == "mail") != (day.letters > 0):
        raise BadSetup("a mail day needs `letters` of 1 or more, and no other day takes them")
    if day.title:
        check_title(day.title)
    _check_amount(day, needed=DAYS[day.kind].takes_amount)


def _check_card(card: Letter | Deal, ids: set[str]) -> None:
    check_word(card.id, f"the id {quoted(card.id)}")
    if card.id in ids:
        raise BadSetup(f"the id {card.id!r} is repeated; for copies of a card, give it a `count`")
    check_title(card.title)
    if isinstance(card, Letter):
        _check_amount(card, needed=LETTERS[card.kind].takes_amount)
        _check_cover(card)


def _check_amount(entry: Day | Letter, *, needed: bool) -> None:
    if needed and not entry.amount:
        raise BadSetup(f"the kind {entry.kind!r} needs an `amount` of 1 or more")
    if not needed and entry.amount:
        raise BadSetup(f"the kind {entry.kind!r} takes no `amount`")


def _check_cover(letter: Letter) -> None:
    cover = LETTERS[letter.kind].cover
    if cover == "needed" and not letter.cover:
        raise BadSetup(f'the kind {letter.kind!r} needs a `cover`: one word, such as "car"')
    if cover == "refused" and letter.cover:
        raise BadSetup(f"the kind {letter.kind!r} takes no `cover`")
    if letter.cover:
        check_word(letter.cover, f"the cover {quoted(letter.cover)}")


def _check_calendar_needs(edition: Edition) -> None:
    for index, day in enumerate(edition.days):
        rule = DAYS[day.kind]
        for key in rule.needs:
            if getattr(edition, key) is LEFT_OUT:
                raise BadValue((), f"missing `{key}`, which day {day.day} ({day.kind!r}) needs")
        if rule.only_one and edition.next_day(0, day.kind) != day.day:
            raise BadValue(("days", index), f"a calendar may have only one day of the kind {day.kind!r}")


def _check_savings(edition: Edition) -> None:
    missing = [f"`{key}`" for key in _SAVINGS_KEYS if getattr(edition, key) is LEFT_OUT]
    if 0 < len(missing) < len(_SAVINGS_KEYS):
        raise BadValue((), f"missing {' and '.join(missing)}: savings need all of {', '.join(_SAVINGS_KEYS)}")
