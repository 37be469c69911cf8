"""Mail days: one letter after another, and then the move that any of them promised."""

from paytable.core.payday.rules.edition import Day, DayKind
from paytable.core.payday.rules.events import NothingHappened
from paytable.core.payday.rules.kinds import NOTHING, Appraisal, DayRule, Worth
from paytable.core.payday.rules.state import State

ADVANCES: dict[str, DayKind] = {"advance deal": "deal", "advance buyer": "buyer"}


def go_on(game: State) -> None:
    """Once a letter is settled."""
    if game.letters_left:
        game.ask_card("letter", game.mail)
    if game.advancing and game.stage == "settled":
        offer_advance(game)


def offer_advance(game: State) -> None:
    game.advancing = False
    if ahead := tuple(move for move, kind in ADVANCES.items() if game.edition.next_day(game.lander.day, kind)):
        game.ask(game.turn, "advance", ahead)
    else:
        game.events.append(NothingHappened(game.turn, "nothing-ahead"))


def toward_lander(game: State) -> int:
    """1 if the letter in hand brings the lander money, and -1 if it costs them."""
    return 1 if game.letter and game.letter.kind == "collect" else -1


def _deliver(game: State) -> None:
    household = game.households[game.turn]
    if household.terms.no_mail:
        game.events.append(NothingHappened(game.turn, "postal-strike"))
        return
    game.letters_left = game.edition.days[household.day - 1].letters
    game.ask_card("letter", game.mail)


def _mail_worth(day: Day, given: Appraisal) -> Worth:
    return NOTHING if given.terms.no_mail else Worth(day.letters * given.letter.own, day.letters * given.letter.other)


MAIL = DayRule("open as many `letters` as it says, from 1 to 9.", land=_deliver, worth=_mail_worth)
