"""Pay Day's prompts. What a choice would cost comes from trying it on a copy of the game."""

from itertools import takewhile

from paytable.core.engine.game import ROLL
from paytable.core.payday.rules.contests import TICKETS
from paytable.core.payday.rules.deals import BUY, PASS, sale_of
from paytable.core.payday.rules.events import Borrowed, Tied
from paytable.core.payday.rules.game import PayDay
from paytable.core.payday.rules.mail import ADVANCES
from paytable.core.table.table import THROW
from paytable.core.text.words import count
from paytable.tui.old.art import card, dice
from paytable.tui.old.cast import Cast
from paytable.tui.old.ink import Line, joined, line, say
from paytable.tui.old.payday.days import name_of
from paytable.tui.old.payday.words import deal_card, letter_card
from paytable.tui.old.scene import SPACE, Choice, Scene, Stepper

_LIST_KEYS = "1234567890abefgijknqrsvwy"  # the letters that no command uses


def question(game: PayDay, cast: Cast, seat: int) -> Scene:
    return _QUESTIONS.get(game.stage, _throw)(game, cast, seat)


def _roll(game: PayDay, cast: Cast, seat: int) -> Scene:
    left = len(game.edition.days) - game.households[seat].day
    text = line(f"{count(left, 'day')} to Pay Day.")
    if game.jackpot:
        text += say(" A 6 wins the jackpot of {}.", (cast.money(game.jackpot), "gain"))
    return Scene(line("Your turn"), text, dice(0), choices=[Choice(SPACE, "Roll the die", ROLL)])


def _offer(game: PayDay, cast: Cast, seat: int) -> Scene:
    deal, household = game.offer, game.households[seat]
    assert deal is not None
    loan = _loan_for(game, BUY)
    cost = (
        (f"adds {cast.money(loan)} to your loan", "loss")
        if loan
        else f"leaves {cast.money(household.cash - deal.cost)}"
    )
    buyers = sum(day.kind == "buyer" for day in game.edition.days[household.day :])
    span = "in the game" if game.month == game.months else "this month"
    text = say("You have {}. Buying {}. {} left {}.", cast.sum(household.cash), cost, count(buyers, "Buyer"), span)
    choices = [Choice("b", "Buy with a loan" if loan else "Buy", BUY), Choice("p", "Pass", PASS)]
    return Scene(say("Buy {}?", (deal.title, "bold")), text, deal_card(deal, cast), choices=choices)


def _sell(game: PayDay, cast: Cast, seat: int) -> Scene:
    deals = sorted(dict.fromkeys(game.households[seat].deals), key=lambda deal: -deal.value)
    keys = [*_LIST_KEYS, *[""] * len(deals)]
    choices = [
        Choice(key, deal.title, sale_of(deal), line(cast.signed(deal.value)))
        for key, deal in zip(keys, deals, strict=False)
    ]
    art = card("buyer", "Buyer", "»", "The bank pays full value for one deal.")
    return Scene(line("Sell which deal?"), art=art, choices=choices)


def _ticket(game: PayDay, cast: Cast, seat: int) -> Scene:
    edition = game.edition
    tickets = [Choice(str(TICKETS[move]), "", move) for move in game.choices if move != PASS]
    prize = cast.money(game.pot + edition.lottery_ticket + edition.lottery_prize)
    text = say(
        "Pick a number for {}, to win {} or more.", (cast.money(edition.lottery_ticket), "loss"), (prize, "gain")
    )
    if loan := _loan_for(game, tickets[0].move):
        text += line((f" You would borrow {cast.money(loan)}.", "bold loss"))
    if game.contest:
        text += say(" {}.", joined(line(cast.name(holder), f" has {number}") for holder, number in game.contest))
    return Scene(line("Enter the lottery?"), text, choices=[*tickets, Choice("p", "Pass", PASS)])


def _repay(game: PayDay, cast: Cast, seat: int) -> Scene:
    def label(move: str) -> str:
        return f"Repay {cast.money(int(move.split()[1]))}"

    def detail(move: str) -> Line:
        after = game.copy()
        again = sum(event.amount for event in after.play(move) if isinstance(event, Borrowed))
        then, now = after.households[seat], game.households[seat]
        text = say("You have {} and owe {}. ", cast.sum(now.cash, 12), cast.sum(now.loan, 12))
        after_bills = f"After {cast.money(now.bills_due, 12)} of bills, you" if now.bills else "You"
        text += say("{} will have {} and owe {}", after_bills, cast.sum(then.cash, 12), cast.sum(then.loan, 12))
        return text + line((f", of which {cast.money(again, 12)} is borrowed anew", "loss") if again else "", ".")

    choices = [Choice("a", "All I can", game.choices[-1]), Choice("n", "Nothing", game.choices[0])]
    stepper = Stepper(game.choices, label, detail)
    return Scene(line("Pay Day: repay how much?"), choices=choices, stepper=stepper, foot="← → change · enter repays")


def _target(game: PayDay, cast: Cast, seat: int) -> Scene:
    letter, scores, choices = game.letter, game.scores(), []
    assert letter is not None
    for key, move in enumerate(game.choices, 1):
        rival, loan = int(move[-1]), _loan_for(game, move)
        borrower = "you borrow" if letter.kind == "pay" else "borrows"
        detail = line(("worth ", "muted"), cast.sum(scores[rival], 11))
        if loan:
            detail.append((f"; {borrower} {cast.money(loan, 9)}", "loss"))
        choices.append(Choice(str(key), cast.name(rival)[0], move, detail))
    title = "Pay {} to whom?" if letter.kind == "pay" else "Collect {} from whom?"
    return Scene(say(title, cast.money(letter.amount)), art=letter_card(letter, cast), choices=choices)


def _advance(game: PayDay, cast: Cast, seat: int) -> Scene:
    deals, choices = game.lander.deals, []
    for key, move in enumerate(game.choices, 1):
        kind = ADVANCES[move]
        day = game.edition.next_day(game.lander.day, kind)
        sale = (
            say("sell a deal for up to {}", cast.signed(max(deal.value for deal in deals)))
            if deals
            else "you have nothing to sell"
        )
        detail = say("day {}: {}", str(day), "draw a deal, to buy or pass" if kind == "deal" else sale)
        choices.append(Choice(str(key), f"Next {kind.title()}", move, detail, day))
    return Scene(line("Move ahead to which day?"), choices=choices)


def _throw(game: PayDay, cast: Cast, seat: int) -> Scene:
    edition, money = game.edition, cast.money
    so_far = joined(line(cast.name(other), f" {number}") for other, number in game.contest)
    bargain = (game.offer.title if game.offer else "", "bold")
    text = {
        "sweepstakes-die": say("You win {} for each pip.", (money(edition.sweepstakes_per_pip), "gain")),
        "lottery-die": say("Draw the winning number. Tickets: {}.", so_far),
        "radio-die": say("{}The highest throw wins {}. {}", _tie(cast), (money(edition.radio_prize), "gain"), so_far),
        "yard-die": say("{} is yours, for {} a pip.", bargain, (money(edition.yard_sale_per_pip), "loss")),
        "walk-die": say("Everyone else pays {} a pip into the jackpot.", money(edition.charity_walk_per_pip)),
    }[game.stage]
    return Scene(line(name_of(game.today)), text, dice(0), choices=[Choice(SPACE, "Throw your die", THROW)])


def _tie(cast: Cast) -> str:
    this_turn = takewhile(lambda step: step.move != ROLL, reversed(cast.history.steps))
    return "A tie! " if any(isinstance(event, Tied) for step in this_turn for event in step.events) else ""


def _loan_for(game: PayDay, move: str) -> int:
    return sum(event.amount for event in game.preview(move) if isinstance(event, Borrowed))


_QUESTIONS = {
    "roll": _roll,
    "offer": _offer,
    "sell": _sell,
    "ticket": _ticket,
    "repay": _repay,
    "target": _target,
    "advance": _advance,
}
