"""Every kind of letter."""

from paytable.core.payday.rules.edition import Letter, LetterKind
from paytable.core.payday.rules.events import NothingHappened, Opened, Refused, Rolled
from paytable.core.payday.rules.kinds import LANDING_CHANCE, NOTHING, Circumstances, LetterRule, Worth
from paytable.core.payday.rules.mail import go_on, toward_lander
from paytable.core.payday.rules.state import PASS, PIPS, State

INSURE = "insure"
BET = "bet"
LONG_SHOT_WINS = (5, 6)
LONG_SHOT_PAYS = 10
"""Times the stake."""


def open_letter(game: State, move: str) -> None:
    letter = game.mail.draw(move)
    game.letters_left -= 1
    LETTERS[letter.kind].open(game, letter)
    if game.stage == "settled":
        go_on(game)


def _read(game: State, letter: Letter) -> None:
    """For a card that nobody keeps."""
    game.mail.discard(letter)
    game.events.append(Opened(game.turn, letter))


def _take_letter(game: State) -> Letter:
    letter, game.letter = game.letter, None
    assert letter is not None
    return letter


def _open_bill(game: State, letter: Letter) -> None:
    household = game.households[game.turn]
    insured = household.insurance and household.is_covered(letter)
    if insured or (household.terms.bill_filter and household.terms.filters(game.edition, letter.amount)):
        game.mail.discard(letter)
        game.events.append(Opened(game.turn, letter, "insured" if insured else "filtered"))
        return
    household.bills += (letter,)
    game.events.append(Opened(game.turn, letter))
    if household.terms.bills_at_once:
        game.raise_cash(game.turn, letter.amount, "bill-at-once", letter)
        household.bills = household.bills[:-1]
        game.mail.discard(letter)
        game.pay(game.turn, "bank", letter.amount, "bill-at-once", letter)


_BILL = LetterRule(
    "its `amount` is due on Pay Day. With a `cover`, it is thrown away by whoever holds that insurance.",
    open=_open_bill,
    worth=lambda bill, given: NOTHING if given.terms.filters(given.edition, bill.amount) else Worth(-bill.amount, 0),
    cover="allowed",
)


def _open_moneygram(game: State, letter: Letter) -> None:
    _read(game, letter)
    game.pay_fee(game.turn, letter.amount, "moneygram", letter)


_MONEYGRAM = LetterRule(
    "pay its `amount` into the jackpot.", open=_open_moneygram, worth=lambda letter, given: given.fee(letter.amount)
)

_JUNK = LetterRule("nothing happens.", open=_read, worth=lambda *_: NOTHING, takes_amount=False)


def _choose_neighbor(game: State, letter: Letter) -> None:
    _read(game, letter)
    game.letter = letter
    others = (seat for seat in range(len(game.households)) if seat != game.turn)
    game.ask(game.turn, "target", tuple(f"target {seat}" for seat in others))


def _settle_with_neighbor(game: State, move: str) -> None:
    assert game.letter is not None
    neighbor = int(move[-1])
    payer, payee = (neighbor, game.turn) if toward_lander(game) > 0 else (game.turn, neighbor)
    game.pay(payer, payee, game.letter.amount, "neighbor", game.letter)
    game.letter = None
    go_on(game)


_PAY = LetterRule(
    "pay its `amount` to a player of your choice.",
    open=_choose_neighbor,
    worth=lambda letter, given: Worth(-letter.amount, letter.amount / (given.seats - 1)),
    stages={"target": _settle_with_neighbor},
)
_COLLECT = LetterRule(
    "collect its `amount` from a player of your choice.",
    open=_choose_neighbor,
    worth=lambda letter, given: Worth(letter.amount, -letter.amount / (given.seats - 1)),
    stages={"target": _settle_with_neighbor},
)


def _promise_advance(game: State, letter: Letter) -> None:
    _read(game, letter)
    game.advancing = True


_ADVANCE = LetterRule(
    "move on to the next Deal or Buyer.",
    open=_promise_advance,
    worth=lambda *_: NOTHING,  # it changes where the token stops, and moves no money
    takes_amount=False,
)


def _open_windfall(game: State, letter: Letter) -> None:
    _read(game, letter)
    game.pay("bank", game.turn, letter.amount, "windfall", letter)


_WINDFALL = LetterRule("collect its `amount`.", open=_open_windfall, worth=lambda letter, _: Worth(letter.amount, 0))


def _offer_insurance(game: State, letter: Letter) -> None:
    if game.lander.is_covered(letter):
        game.mail.discard(letter)
        game.events.append(Opened(game.turn, letter, "insured"))
        return
    game.letter = letter
    game.events.append(Opened(game.turn, letter))
    game.ask(game.turn, "insure", (INSURE, PASS))


def _insure(game: State, move: str) -> None:
    policy = _take_letter(game)
    if move == INSURE:
        game.raise_cash(game.turn, policy.amount, "insurance", policy)
        game.lander.insurance += (policy,)
        game.pay(game.turn, "bank", policy.amount, "insurance", policy)
    else:
        game.mail.discard(policy)
        game.events.append(Refused(game.turn, policy))
    go_on(game)


def bills_covered(policy: Letter, given: Circumstances) -> float:
    """The bills that a policy would save over `given.months`, on average."""
    mail, cover = given.edition.mail, policy.cover.casefold()
    bills = [letter for letter in mail if letter.kind == "bill" and letter.cover.casefold() == cover]
    a_letter = -sum(_BILL.worth(bill, given).own * bill.count for bill in bills) / sum(card.count for card in mail)
    return a_letter * LANDING_CHANCE * sum(day.letters for day in given.edition.days) * given.months


_INSURANCE = LetterRule(
    "pay its `amount` or pass. It needs a `cover`, any one word, and stops later bills with that cover.",
    open=_offer_insurance,
    worth=lambda policy, given: Worth(max(0, bills_covered(policy, given) - policy.amount), 0),
    cover="needed",
    stages={"insure": _insure},
)


def _keep_ticket(game: State, letter: Letter) -> None:
    game.lander.tickets += (letter,)
    game.events.append(Opened(game.turn, letter))


def _ticket_worth(ticket: Letter, given: Circumstances) -> Worth:
    """Its amount, times the chance of stopping on a draw between the Mail day that brings it and Pay Day."""
    days = given.edition.days
    draws_ahead = [
        sum(later.kind == "lottery-draw" for later in days[day.day :]) for day in days for _ in range(day.letters)
    ]
    chance = sum(1 - (1 - LANDING_CHANCE) ** draws for draws in draws_ahead) / max(1, len(draws_ahead))
    return Worth(ticket.amount * chance, 0)


_LOTTERY_TICKET = LetterRule(
    'pays its `amount` if you land on a "lottery-draw" before Pay Day.', open=_keep_ticket, worth=_ticket_worth
)


def _offer_long_shot(game: State, letter: Letter) -> None:
    _read(game, letter)
    if game.worth(game.turn) < 0:
        game.letter = letter
        game.ask(game.turn, "bet", (BET, PASS))
    else:
        game.events.append(NothingHappened(game.turn, "not-in-debt"))


def _bet(game: State, move: str) -> None:
    assert game.letter is not None
    if move == BET:
        game.pay(game.turn, "pot", game.letter.amount, "bet", game.letter)
        game.ask_die("bet-die", game.turn)
    else:
        game.events.append(Refused(game.turn, _take_letter(game)))
        go_on(game)


def _run_race(game: State, move: str) -> None:
    letter = _take_letter(game)
    game.events.append(Rolled(game.turn, PIPS[move], "long-shot"))
    if PIPS[move] in LONG_SHOT_WINS:
        game.pay("pot", "bank", letter.amount, "bet-kept", letter)
        game.pay("bank", game.turn, LONG_SHOT_PAYS * letter.amount, "bet-won", letter)
    else:
        game.pay("pot", "jackpot", letter.amount, "bet-lost", letter)
    go_on(game)


def _long_shot_worth(letter: Letter, given: Circumstances) -> Worth:
    stake, wins = given.in_debt * letter.amount, len(LONG_SHOT_WINS) / len(PIPS)
    from_jackpot = (1 - wins) * stake / given.seats
    return Worth(stake * (wins * LONG_SHOT_PAYS - 1) + from_jackpot, from_jackpot)


_LONG_SHOT = LetterRule(
    "a player worth less than nothing may bet its `amount`, to win ten times that on a 5 or 6.",
    open=_offer_long_shot,
    worth=_long_shot_worth,
    stages={"bet": _bet, "bet-die": _run_race},
)

LETTERS: dict[LetterKind, LetterRule] = {
    "bill": _BILL,
    "moneygram": _MONEYGRAM,
    "advertisement": _JUNK,
    "postcard": _JUNK,
    "pay": _PAY,
    "collect": _COLLECT,
    "advance": _ADVANCE,
    "windfall": _WINDFALL,
    "insurance": _INSURANCE,
    "lottery-ticket": _LOTTERY_TICKET,
    "long-shot": _LONG_SHOT,
}
