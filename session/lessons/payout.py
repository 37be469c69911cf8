"""Payout!'s lessons."""

from paytable.core.engine.game import Event, Game
from paytable.core.payout.rules import events
from paytable.core.payout.rules.game import Payout
from paytable.core.records.setup import Setup
from paytable.session.lessons.lesson import Course, Lesson

RULES = {
    "goal": ("How to win", "Collect coins on your way to the center. The richest player wins."),
    "dice": ("Two dice", "Pick one. It says how far you go, and how much you take or pay."),
    "vaults": ("Vaults", "Each shape has its own piggy bank. It is called a vault."),
    "take": ("Taking coins", "Land on a shape whose vault has coins, and you take some."),
    "pay-in": ("Paying in", "Land on a shape whose vault is empty, and you put coins in."),
    "meet": ("Meeting", "Land on someone, and you may take coins from them, or go one step on."),
    "center": ("The center", "Your race is over. Move into a vault, and its coins are yours."),
    "rent": ("Rent", "Once a player lives in a vault, anyone who lands on its shape pays them."),
}

VARIANTS = {
    "knockout": ("Knockout", "Lose your last coin, and your race is over. You move into a vault."),
    "shortcuts": ("Shortcut", "Before you roll, you may pay {fee} to hop to a player next to you."),
}


def _syllabus(setup: Setup) -> set[str]:
    return {f"payout {name}" for name in (*RULES, *filter(setup.options.get, VARIANTS))}


def lesson(name: str, game: Game) -> Lesson:
    assert isinstance(game, Payout)
    topic, text = (RULES | VARIANTS)[name]
    return Lesson(f"payout {name}", topic, text.format(fee=game.money(game.edition.shortcut_fee)))


def _topics(event: Event, game: Payout) -> list[str]:
    knockout = ["knockout"] if game.knockout else []
    match event:
        case events.Rolled():
            return ["dice"]
        case events.Took():
            return ["vaults", "take"]
        case events.Deposited():
            return ["vaults", "pay-in", *knockout]
        case events.Paid(reason="vault"):
            return ["rent"]
        case events.KnockedOut():
            return knockout
        case events.Moved(how="shortcut"):
            return ["shortcuts"]
        case events.Moved(space=space) if space > game.board.track_end:
            return ["center"]
        case events.Moved(space=space) if game.spaces.count(space) > 1:
            return ["meet"]
        case events.Moved(space=space) if game.shortcuts and game.board.neighbors[space].intersection(game.spaces):
            return ["shortcuts"]
    return []


def _about(event: Event, game: Game) -> list[Lesson]:
    assert isinstance(game, Payout)
    return [lesson(name, game) for name in _topics(event, game)]


COURSE = Course(_syllabus, lambda game: [lesson("goal", game)], _about)
