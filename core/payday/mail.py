"""Mail days."""

from paytable.core.payday.events import Opened
from paytable.core.payday.state import State


def deliver(game: State) -> None:
    game.letters_left = game.today.letters
    game.ask_card("letter", game.mail)


def open_letter(game: State, move: str) -> None:
    letter = game.mail.draw(move)
    game.events.append(Opened(game.turn, letter))
    if letter.kind == "bill":
        game.lander.bills += (letter,)
    else:
        if letter.kind == "moneygram":
            game.pay(game.turn, "jackpot", letter.amount, "moneygram", letter)
        game.mail.discard(letter)
    game.letters_left -= 1
    if game.letters_left:
        game.ask_card("letter", game.mail)
