"""The terms that a seat plays on: what its twist and its perk, together, change in the rules."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from msgspec import Struct

from paytable.core.payday.rules.edition import Deal, Edition

JACKPOT_ROLL = 6


class Terms(Struct, frozen=True, cache_hash=True, gc=False):
    """Each is 0 where the rules stand as they are."""

    sale_bonus: int = 0
    """Percent added to what a deal sells for."""
    discount: int = 0
    """Percent off a deal's cost on a Deal day."""
    cash_only: int = 0
    """1 if a deal cannot be bought with a loan."""
    extra_deals: int = 0
    """So many more are drawn on a Deal day, to pick one from."""
    second_looks: int = 0
    """So many times on a Deal day, passing draws again."""
    extra_sales: int = 0
    """So many more deals are sold at a Buyer."""
    fair_sale: int = 0
    """A Deal day first lets the seat sell a deal, for this percent of what a Buyer pays."""
    pay_day_sale: int = 0
    """Pay Day does likewise."""
    refund: int = 0
    """Percent of their cost that unsold deals bring on a closing month's Pay Day."""
    free_deal: int = 0
    """The season starts with a free deal, which costs at most this percent of the salary."""
    no_mail: int = 0
    """1 if Mail days deliver nothing."""
    bills_at_once: int = 0
    """1 if a bill is paid as it is opened."""
    bill_filter: int = 0
    """Bills of at most this percent of the salary are thrown away."""
    lucky_faces: int = 0
    """So many faces below the 6 also win the jackpot."""
    speed_limit: int = 0
    """The most days that a roll moves."""
    rerolls: int = 0
    """A month."""
    nudges: int = 0
    """Times a month that the seat may move one day more or less than a die shows."""
    interest_cut: int = 0
    """Percent off loan interest."""
    pay_rise: int = 0
    """Percent added to the salary."""
    tax: int = 0
    """Percent of cash that goes into the jackpot on Pay Day, once the salary is in."""
    fee_cut: int = 0
    """Percent off expenses, moneygrams, elections and charity walks."""

    def price(self, deal: Deal) -> int:
        return deal.cost - deal.cost * self.discount // 100

    def proceeds(self, deal: Deal, percent: int = 100) -> int:
        """What a deal sells for, where `percent` of a Buyer's price is paid."""
        return deal.value * (100 + self.sale_bonus) * percent // 10_000

    def salary(self, edition: Edition) -> int:
        return edition.salary + edition.salary * self.pay_rise // 100

    def interest(self, edition: Edition, loan: int) -> int:
        return edition.interest_on(loan) * (100 - self.interest_cut) // 100

    def fee(self, amount: int) -> int:
        return amount - amount * self.fee_cut // 100

    def filters(self, edition: Edition, bill: int) -> bool:
        return bill * 100 <= edition.salary * self.bill_filter

    def days_moved(self, number: int) -> int:
        return min(number, self.speed_limit or number)

    def wins_jackpot(self, die: int) -> bool:
        return die + self.lucky_faces >= JACKPOT_ROLL


PLAIN = Terms()


class Term(NamedTuple):
    unit: Literal["percent", "salary", "number"]
    """How a card's sentence shows its amount. "salary" is a percent of it, shown as money."""
    most: int
    works: Callable[[Edition, int], bool]
    """Whether so much of it makes any difference in an edition."""


def _always(_edition: Edition, _amount: int) -> bool:
    return True


def _buying(edition: Edition, _amount: int) -> bool:
    return bool(edition.deals) and edition.has_day("deal")


def _holding(edition: Edition, _amount: int) -> bool:
    return bool(edition.deals) and edition.has_day("deal", "yard-sale")


def _selling(edition: Edition, amount: int) -> bool:
    return _holding(edition, amount) and edition.has_day("buyer")


def _a_deal_to_give(edition: Edition, amount: int) -> bool:
    return edition.has_day("buyer") and any(deal.cost * 100 <= edition.salary * amount for deal in edition.deals)


def _delivered(edition: Edition, kind: str) -> list[int]:
    """The amounts of the letters of a kind, if any can arrive."""
    return [letter.amount for letter in edition.mail if letter.kind == kind] if edition.has_day("mail") else []


def _small_bills(edition: Edition, amount: int) -> bool:
    return any(Terms(bill_filter=amount).filters(edition, bill) for bill in _delivered(edition, "bill"))


def _fees(edition: Edition, _amount: int) -> bool:
    return edition.has_day("expense", "election", "charity-walk") or bool(_delivered(edition, "moneygram"))


TERMS: dict[str, Term] = {
    "sale_bonus": Term("percent", 200, _selling),
    "discount": Term("percent", 100, _buying),
    "cash_only": Term("number", 1, _buying),
    "extra_deals": Term("number", 3, lambda edition, amount: _buying(edition, amount) and len(edition.deals) > 1),
    "second_looks": Term("number", 3, lambda edition, amount: _buying(edition, amount) and len(edition.deals) > 1),
    "extra_sales": Term("number", 3, _selling),
    "fair_sale": Term("percent", 100, _buying),
    "pay_day_sale": Term("percent", 100, _holding),
    "refund": Term("percent", 100, _holding),
    "free_deal": Term("salary", 1000, _a_deal_to_give),
    "no_mail": Term("number", 1, lambda edition, _: bool(edition.mail) and edition.has_day("mail")),
    "bills_at_once": Term("number", 1, lambda edition, _: bool(_delivered(edition, "bill"))),
    "bill_filter": Term("salary", 1000, _small_bills),
    "lucky_faces": Term("number", 5, _fees),
    "speed_limit": Term("number", 5, lambda edition, amount: len(edition.days) > amount),
    "rerolls": Term("number", 9, lambda edition, _: len(edition.days) > 1),
    "nudges": Term("number", 9, lambda edition, _: len(edition.days) > 1),
    "interest_cut": Term("percent", 100, lambda edition, _: edition.interest_percent > 0),
    "pay_rise": Term("salary", 500, lambda edition, amount: edition.salary * amount >= 100),
    "tax": Term("percent", 100, _always),
    "fee_cut": Term("percent", 100, _fees),
}
