"""Every kind of letter, and the Mail days that bring them."""

import re
from functools import partial

from paytable.core.payday.rules import events
from paytable.core.payday.rules.edition import Letter, LetterKind
from paytable.core.payday.rules.letters import BET, INSURE, LONG_SHOT_PAYS, LONG_SHOT_WINS
from paytable.core.payday.rules.mail import ADVANCES
from paytable.core.payday.rules.state import PASS
from paytable.core.text.words import count
from paytable.session.payday.asking import Asking
from paytable.session.payday.deals import BUYER, DEAL
from paytable.session.payday.telling import Telling
from paytable.session.payday.wording import DayWords, LetterWords, Payment
from paytable.session.scene import Beat, Choice, Question, Scene
from paytable.session.words.art import Card
from paytable.session.words.money import Money
from paytable.session.words.text import fill, gain, line, loss, marked, plain, quiet, quote, say

_WINNING_THROW = " or ".join(map(str, LONG_SHOT_WINS))
_CARDS_WORDS = re.compile(r"[:.] \{title\}(\{stop\}|\.)")  # a title that ends a sentence may be one itself
_BILLS_WORDS = ": {title}, {amount}"


def letter_card(letter: Letter, money: Money) -> Card:
    return LETTERS[letter.kind].card_of(letter, money(letter.amount, 14))


def _in_hand(ask: Asking) -> Letter:
    assert ask.game.letter is not None
    return ask.game.letter


def _opened(tell: Telling, opened: events.Opened) -> Beat:
    seat, letter, why = opened.seat, opened.letter, opened.thrown_away
    words = LETTERS[letter.kind]
    template = words.thrown_away[why] if why else words.opened
    if letter.kind == "bill" and not why and tell.terms(seat).bills_at_once:
        template = "{seat} gets a bill: {title}, {amount}, due at once."
    worded = partial(
        fill,
        seat=tell.name(seat),
        title=quote(letter.title),
        amount=marked("" if why else words.role, tell.money(letter.amount)),
        cover=letter.cover,
        stop="." if letter.title[-1].isalnum() else "",
    )
    shorter = _CARDS_WORDS.sub(".", template).replace(_BILLS_WORDS, " for {amount}")
    because = tell.because(seat, "bill_filter") if why == "filtered" else ()
    card = words.card(letter.title, ("Thrown away", "✓")) if why else letter_card(letter, tell.money)
    caption = worded(shorter) + because if shorter != template else ()
    return Beat(seat, MAIL.name, worded(template) + because, card, 1.6, caption=caption)


def _refused(tell: Telling, refused: events.Refused) -> Beat:
    text = say("{} passes on {}.", tell.name(refused.seat), quote(refused.letter.title))
    return Beat(refused.seat, MAIL.name, text, letter_card(refused.letter, tell.money), 0.7)


MAIL: DayWords = DayWords(
    "mail",
    "✉",
    ("Mail",),
    figure=lambda day, _: count(day.letters, "letter"),
    short=lambda day, _: (f"×{day.letters}",),
    meaning=lambda day, _: f"Open {count(day.letters, 'letter')}. Bills wait in your mailbox until Pay Day.",
    waiting=lambda ask, day: "nothing is delivered" if ask.terms.no_mail else f"open {count(day.letters, 'letter')}",
    rule="Open as many letters as the day shows.",
    beats={events.Opened: _opened, events.Refused: _refused},
    nothing={
        "no-mail": "There is no mail left for {seat}.",
        "postal-strike": "No mail is delivered to {seat} this season.",
    },
)

_BILL = LetterWords(
    "fee",
    "✉",
    ("Bill",),
    figure="Due",
    opened="{seat} gets a bill: {title}, {amount}, due on Pay Day.",
    thrown_away={
        "insured": "{seat} gets a bill: {title}, {amount}. Their {cover} insurance pays it.",
        "filtered": "{seat} throws away a bill: {title}, {amount}.",
    },
    rule="Stays in your mailbox until Pay Day, and counts against your net worth at once.",
    payments={"bill-at-once": Payment("{seat} pays the bill: {amount}.", terms=("bills_at_once",), length=0.6)},
)

_MONEYGRAM = LetterWords(
    "prize",
    "✉",
    ("Moneygram",),
    figure="Send",
    opened="{seat} gets a moneygram: {title}{stop}",
    rule="Is paid straight into the jackpot.",
    payments={"moneygram": Payment("{seat} pays {amount} into the jackpot.", "Moneygram", ("fee_cut",), 0.6)},
)

_ADVERTISEMENT = LetterWords(
    "mail", "✉", ("Advertisement",), opened="{seat} gets an advertisement: {title}{stop}", rule="Costs nothing."
)

_POSTCARD = LetterWords(
    "mail", "✉", ("Postcard",), opened="{seat} gets a postcard. {title}{stop}", rule="Is only a greeting."
)


def _target(ask: Asking) -> Question:
    game, letter, scores, money, choices = ask.game, _in_hand(ask), ask.game.scores(), ask.money, []
    paying = letter.kind == "pay"
    for key, move in enumerate(game.choices, 1):
        rival = int(move[-1])
        detail = line(quiet("worth "), money.total(scores[rival], 11))
        withdrawn, _, loan = game.funding(ask.seat if paying else rival, letter.amount)
        if loan:
            detail += loss(f"; {'you borrow' if paying else 'borrows'} {money(loan, 9)}")
        elif withdrawn:
            detail += loss("; from savings")
        choices.append(Choice(str(key), plain(ask.name(rival)), move, detail))
    title = say("Pay {} to whom?" if paying else "Collect {} from whom?", money(letter.amount))
    return Question(Scene(title, art=letter_card(letter, money), choices=tuple(choices)))


_PAY = LetterWords(
    "fee",
    "✉",
    ("Pay a neighbor",),
    figure="Pay",
    opened="{seat} gets a letter: {title}. A player of their choice is paid {amount}.",
    rule="Pay its amount to a player of your choice.",
    payments={"neighbor": Payment("{seat} pays {amount} to {what}.", "A neighbor")},
    prompts={"target": _target},
    moves={"target": "pick {seat}"},
)

_COLLECT = LetterWords(
    "buyer",
    "✉",
    ("Collect",),
    figure="Collect",
    role="gain",
    opened="{seat} gets a letter: {title}. A player of their choice pays {amount}.",
    rule="Collect its amount from a player of your choice.",
)


def _advance(ask: Asking) -> Question:
    choices = []
    for key, move in enumerate(ask.game.choices, 1):
        kind = ADVANCES[move]
        words, day = DEAL if kind == "deal" else BUYER, ask.edition.next_day(ask.household.day, kind)
        assert day is not None
        detail = say("day {}: {}", str(day), words.waiting(ask, ask.edition.days[day - 1]))
        choices.append(Choice(str(key), f"Next {words.name}", move, detail, day))
    return Question(Scene(line("Move ahead to which day?"), choices=tuple(choices)))


_ADVANCE = LetterWords(
    "deal",
    "✉",
    ("Move ahead",),
    opened="{seat} gets a letter that moves them ahead: {title}{stop}",
    rule="Once the day's letters are read, move on to the next Deal or Buyer of the month.",
    nothing={"nothing-ahead": "{seat} has no Deal or Buyer ahead, and stays put."},
    prompts={"advance": _advance},
    moves={"advance": "go to the next {card}"},
)

_WINDFALL = LetterWords(
    "buyer",
    "✉",
    ("Windfall",),
    figure="Collect",
    role="gain",
    opened="{seat} gets a windfall: {title}. The bank pays {amount}.",
    rule="The bank pays you its amount.",
    payments={"windfall": Payment(None)},
)


def _insure(ask: Asking) -> Question:
    game, policy = ask.game, _in_hand(ask)
    months = count(game.closing_month - game.month, "month")
    lasting = f"for this month and {months} more" if game.month < game.closing_month else "for this month only"
    text = say("New {} bills cost you nothing, {}. ", policy.cover, lasting)
    choices = (Choice("i", f"Insure for {ask.money(policy.amount)}", INSURE), Choice("p", "Pass", PASS))
    title = say("Insure? That {}.", ask.effect_of_paying(policy.amount))
    return Question(Scene(title, text, letter_card(policy, ask.money), choices=choices))


_INSURANCE = LetterWords(
    "buyer",
    "☂",
    ("Insurance",),
    figure="Costs",
    role="strong",
    opened="{seat} is offered {title}, for {amount}.",
    thrown_away={"insured": "{seat} is offered {title}, but already has that cover."},
    rule="Buy it or pass. From then on, new bills of the kind that it covers are thrown away.",
    payments={"insurance": Payment("{seat} pays {amount} for {what}.")},
    prompts={"insure": _insure},
    moves={"insure": "insure"},
)


def _lapsed(tell: Telling, lapsed: events.TicketsLapsed) -> Beat:
    text = say("{} throws away {}.", tell.name(lapsed.seat), count(len(lapsed.tickets), "unused lottery ticket"))
    return Beat(lapsed.seat, "Pay Day", text, tell.slip(lapsed.seat), 0.6)


_LOTTERY_TICKET = LetterWords(
    "prize",
    "♣",
    ("Lottery ticket",),
    figure="Pays",
    role="strong",
    opened="{seat} gets {title}, which pays {amount} on a Lottery Draw this month.",
    rule="Pays its amount if you land on a Lottery Draw. It is thrown away on Pay Day.",
    beats={events.TicketsLapsed: _lapsed},
)


def _bet(ask: Asking) -> Question:
    letter, money = _in_hand(ask), ask.money
    prize = gain(money(LONG_SHOT_PAYS * letter.amount))
    text = say("A {} wins {}. On any other throw, your stake goes into the jackpot.", _WINNING_THROW, prize)
    choices = (Choice("b", f"Bet {money(letter.amount)}", BET), Choice("p", "Pass", PASS))
    title = say("Bet? That {}.", ask.effect_of_paying(letter.amount))
    return Question(Scene(title, text, letter_card(letter, money), choices=choices))


def _bet_throw(ask: Asking) -> Question:
    prize = gain(ask.money(LONG_SHOT_PAYS * _in_hand(ask).amount))
    return ask.throw(_LONG_SHOT.name, say("A {} wins {}.", _WINNING_THROW, prize))


def _bet_lost(tell: Telling, paid: events.Paid) -> Beat:
    thrown = tell.beside(events.Rolled)
    assert thrown is not None
    text = say("{} loses the bet, and its {} goes into the jackpot.", tell.name(thrown.seat), tell.money(paid.amount))
    return Beat(thrown.seat, _LONG_SHOT.name, text)


_LONG_SHOT: LetterWords = LetterWords(
    "prize",
    "★",
    ("Long shot",),
    figure="Stake",
    role="strong",
    opened="{seat} hears of a long shot: {title}{stop}",
    rule=f"If your net worth is below zero, you may bet its amount. A {_WINNING_THROW} wins {LONG_SHOT_PAYS} times "
    "as much; otherwise the stake goes into the jackpot.",
    payments={
        "bet": Payment("{seat} bets {amount} on the long shot.", "Long shot", length=0.7),
        "bet-kept": Payment(None),
        "bet-won": Payment("The long shot comes in! The bank keeps the stake, and pays {seat} {amount}."),
        "bet-lost": Payment(_bet_lost),
    },
    nothing={"not-in-debt": "Only a player worth less than nothing may bet, so {seat} may not."},
    throws=("long-shot",),
    prompts={"bet": _bet, "bet-die": _bet_throw},
    moves={"bet": "bet"},
)

LETTERS: dict[LetterKind, LetterWords] = {
    "bill": _BILL,
    "moneygram": _MONEYGRAM,
    "advertisement": _ADVERTISEMENT,
    "postcard": _POSTCARD,
    "pay": _PAY,
    "collect": _COLLECT,
    "advance": _ADVANCE,
    "windfall": _WINDFALL,
    "insurance": _INSURANCE,
    "lottery-ticket": _LOTTERY_TICKET,
    "long-shot": _LONG_SHOT,
}
