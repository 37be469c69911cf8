"""Pay Day's prompts. What a choice would cost comes from trying it on a copy of the game."""

from collections.abc import Callable
from itertools import takewhile, zip_longest

from paytable.core.engine.game import ROLL
from paytable.core.payday.rules.contests import TICKETS
from paytable.core.payday.rules.deals import BUY, PASS, sale_of
from paytable.core.payday.rules.events import Borrowed, Tied
from paytable.core.payday.rules.game import PayDay
from paytable.core.payday.rules.mail import ADVANCES
from paytable.core.table.table import THROW
from paytable.core.text.words import count
from paytable.session.narrator import Narrator
from paytable.session.payday.cards import deal_card, letter_card
from paytable.session.payday.days import name_of
from paytable.session.scene import SPACE, Choice, Question, Scene, Stepper
from paytable.session.words.art import Card, Dice
from paytable.session.words.text import Line, gain, joined, line, loss, plain, quiet, say, strong, warning

_LIST_KEYS = "1234567890abefgijnqrsvwy"  # the letters that no command uses


def question(narrator: Narrator, game: PayDay, seat: int) -> Question:
    return _QUESTIONS.get(game.stage, _throw)(narrator, game, seat)


def _roll(narrator: Narrator, game: PayDay, seat: int) -> Question:
    left = len(game.edition.days) - game.households[seat].day
    text = line(f"{count(left, 'day')} to Pay Day.")
    if game.jackpot:
        text += say(" A 6 wins the jackpot of {}.", gain(narrator.money(game.jackpot)))
    return Question(Scene(line("Your turn"), text, Dice((0,)), choices=(Choice(SPACE, "Roll the die", ROLL),)))


def _offer(narrator: Narrator, game: PayDay, seat: int) -> Question:
    deal, household, money = game.offer, game.households[seat], narrator.money
    assert deal is not None
    loan = _loan_for(game, BUY)
    cost = loss(f"adds {money(loan)} to your loan") if loan else f"leaves {money(household.cash - deal.cost)}"
    buyers = sum(day.kind == "buyer" for day in game.edition.days[household.day :])
    span = "in the game" if game.month == game.months else "this month"
    text = say("You have {}. Buying {}. {} left {}.", money.total(household.cash), cost, count(buyers, "Buyer"), span)
    choices = (Choice("b", "Buy with a loan" if loan else "Buy", BUY), Choice("p", "Pass", PASS))
    return Question(Scene(say("Buy {}?", strong(deal.title)), text, deal_card(deal, money), choices=choices))


def _sell(narrator: Narrator, game: PayDay, seat: int) -> Question:
    deals = sorted(dict.fromkeys(game.households[seat].deals), key=lambda deal: -deal.value)
    choices = tuple(
        Choice(key or "", deal.title, sale_of(deal), narrator.money.change(deal.value))
        for deal, key in zip_longest(deals, _LIST_KEYS[: len(deals)])
    )
    card = Card("buyer", "Buyer", "»", "The bank pays full value for one deal.")
    return Question(Scene(line("Sell which deal?"), art=card, choices=choices))


def _ticket(narrator: Narrator, game: PayDay, seat: int) -> Question:
    edition, money = game.edition, narrator.money
    tickets = [Choice(str(TICKETS[move]), "", move) for move in game.choices if move != PASS]
    prize = money(game.pot + edition.lottery_ticket + edition.lottery_prize)
    text = say("Pick a number for {}, to win {} or more.", loss(money(edition.lottery_ticket)), gain(prize))
    if loan := _loan_for(game, tickets[0].move):
        text += warning(f" You would borrow {money(loan)}.")
    if game.contest:
        text += say(" {}.", joined(line(narrator.name(holder), f" has {number}") for holder, number in game.contest))
    return Question(Scene(line("Enter the lottery?"), text, choices=(*tickets, Choice("p", "Pass", PASS))))


def _repay(narrator: Narrator, game: PayDay, seat: int) -> Question:
    money = narrator.money

    def label(move: str) -> str:
        return f"Repay {money(int(move.split()[1]))}"

    def detail(move: str) -> Line:
        again, then, now = _loan_for(game, move), game.after(move).households[seat], game.households[seat]
        text = say("You have {} and owe {}. ", money.total(now.cash, 12), money.total(now.loan, 12))
        after_bills = f"After {money(now.bills_due, 12)} of bills, you" if now.bills else "You"
        text += say("{} will have {} and owe {}", after_bills, money.total(then.cash, 12), money.total(then.loan, 12))
        return line(text, loss(f", of which {money(again, 12)} is borrowed anew") if again else "", ".")

    choices = (Choice("a", "All I can", game.choices[-1]), Choice("n", "Nothing", game.choices[0]))
    scene = Scene(line("Pay Day: repay how much?"), choices=choices, foot=line("← → change · enter repays"))
    return Question(scene, Stepper(game.choices, label, detail))


def _target(narrator: Narrator, game: PayDay, seat: int) -> Question:
    letter, scores, money, choices = game.letter, game.scores(), narrator.money, []
    assert letter is not None
    for key, move in enumerate(game.choices, 1):
        rival, loan = int(move[-1]), _loan_for(game, move)
        detail = line(quiet("worth "), money.total(scores[rival], 11))
        if loan:
            detail += loss(f"; {'you borrow' if letter.kind == 'pay' else 'borrows'} {money(loan, 9)}")
        choices.append(Choice(str(key), plain(narrator.name(rival)), move, detail))
    title = say("Pay {} to whom?" if letter.kind == "pay" else "Collect {} from whom?", money(letter.amount))
    return Question(Scene(title, art=letter_card(letter, money), choices=tuple(choices)))


def _advance(narrator: Narrator, game: PayDay, seat: int) -> Question:
    best, choices = max((deal.value for deal in game.lander.deals), default=None), []
    sale = "you have nothing to sell" if best is None else say("sell a deal for up to {}", narrator.money.change(best))
    for key, move in enumerate(game.choices, 1):
        kind = ADVANCES[move]
        day = game.edition.next_day(game.lander.day, kind)
        detail = say("day {}: {}", str(day), "draw a deal, to buy or pass" if kind == "deal" else sale)
        choices.append(Choice(str(key), f"Next {kind.title()}", move, detail, day))
    return Question(Scene(line("Move ahead to which day?"), choices=tuple(choices)))


def _throw(narrator: Narrator, game: PayDay, seat: int) -> Question:
    edition, money = game.edition, narrator.money
    so_far = joined(line(narrator.name(other), f" {number}") for other, number in game.contest)
    bargain = strong(game.offer.title if game.offer else "")
    text = {
        "sweepstakes-die": say("You win {} for each pip.", gain(money(edition.sweepstakes_per_pip))),
        "lottery-die": say("Draw the winning number. Tickets: {}.", so_far),
        "radio-die": say("{}The highest throw wins {}. {}", _tie(narrator), gain(money(edition.radio_prize)), so_far),
        "yard-die": say("{} is yours, for {} a pip.", bargain, loss(money(edition.yard_sale_per_pip))),
        "walk-die": say("Everyone else pays {} a pip into the jackpot.", money(edition.charity_walk_per_pip)),
    }[game.stage]
    throw = Choice(SPACE, "Throw your die", THROW)
    return Question(Scene(line(name_of(game.today)), text, Dice((0,)), choices=(throw,)))


def _tie(narrator: Narrator) -> str:
    this_turn = takewhile(lambda step: step.move != ROLL, reversed(narrator.history.steps))
    return "A tie! " if any(isinstance(event, Tied) for step in this_turn for event in step.events) else ""


def _loan_for(game: PayDay, move: str) -> int:
    return sum(event.amount for event in game.preview(move) if isinstance(event, Borrowed))


_QUESTIONS: dict[str, Callable[[Narrator, PayDay, int], Question]] = {
    "roll": _roll,
    "offer": _offer,
    "sell": _sell,
    "ticket": _ticket,
    "repay": _repay,
    "target": _target,
    "advance": _advance,
}
