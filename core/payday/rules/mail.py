"""Mail days."""

from paytable.core.payday.rules.edition import DayKind
from paytable.core.payday.rules.events import NothingHappened, Opened
from paytable.core.payday.rules.state import State

ADVANCES: dict[str, DayKind] = {"advance deal": "deal", "advance buyer": "buyer"}


def deliver(game: State) -> None:
    game.letters_left = game.today.letters
    _go_on(game)


def open_letter(game: State, move: str) -> None:
    letter = game.mail.draw(move)
    game.letters_left -= 1
    if letter.kind == "bill":
        game.lander.bills += (letter,)
    else:
        game.mail.discard(letter)
    game.events.append(Opened(game.turn, letter))
    if letter.kind == "moneygram":
        game.pay(game.turn, "jackpot", letter.amount, "moneygram", letter)
    elif letter.kind == "advance":
        game.advancing = True
    elif letter.kind in ("pay", "collect"):
        game.letter = letter
        others = (seat for seat in range(len(game.households)) if seat != game.turn)
        game.ask(game.turn, "target", tuple(f"target {seat}" for seat in others))
        return
    _go_on(game)


def toward_lander(game: State) -> int:
    """1 if the letter in hand brings the lander money, and -1 if it costs them."""
    return 1 if game.letter and game.letter.kind == "collect" else -1


def settle_with_neighbor(game: State, move: str) -> None:
    assert game.letter is not None
    neighbor = int(move[-1])
    payer, payee = (neighbor, game.turn) if toward_lander(game) > 0 else (game.turn, neighbor)
    game.pay(payer, payee, game.letter.amount, "neighbor", game.letter)
    game.letter = None
    _go_on(game)


def offer_advance(game: State) -> None:
    game.advancing = False
    if ahead := tuple(move for move, kind in ADVANCES.items() if game.edition.next_day(game.lander.day, kind)):
        game.ask(game.turn, "advance", ahead)
    else:
        game.events.append(NothingHappened(game.turn, "nothing-ahead"))


def _go_on(game: State) -> None:
    """The next letter; and after the last, the move that any of them promised."""
    if game.letters_left:
        game.ask_card("letter", game.mail)
    if game.advancing and game.stage == "settled":
        offer_advance(game)
