"""A game's questions and offers, as they are put to a listener."""

from msgspec import Struct

from paytable.core.errors import PaytableError
from paytable.session.narrator import Narrator
from paytable.session.scene import SPACE, Question
from paytable.session.words.text import line
from paytable.tui.plain.asking import Asking
from paytable.tui.plain.menus import Menu, Option
from paytable.tui.plain.speech import Said, spoken

GO_ON, SKIP, STOP = "go on", "skip", "quit"

_LABELS = {"results": "How the scores came about", "review": "Review of luck and choices"}


class Put(Struct, frozen=True):
    lead: list[Said]
    """The sentences before the choices."""
    menu: Menu[str]
    prompt: str
    allowed: str
    """What a wrong answer is told."""
    listed: bool = True
    """False where the prompt itself says all that can be done."""
    asking: Asking | None = None
    waiting: bool = False
    """Whether the table waits for someone else."""

    def is_label(self, answer: str) -> bool:
        """Whether an answer of several words names a choice, though it starts like one of the game's words."""
        return " " in answer and self.menu.find(answer) is not None

    def move(self, answer: str) -> str:
        """Raises PaytableError, saying what is allowed."""
        if option := self.menu.find(answer):
            return option.value
        if move := self.asking and self.asking.unlisted(answer):
            return move
        raise PaytableError(f"{self.allowed}. Type ? for other words")


def decision(narrator: Narrator, question: Question, seat: int, *, wary: bool = False) -> Put:
    """With `wary`, Enter alone spends nothing, as it has just been used to go on."""
    asking = Asking(narrator, question, own=True)
    default = None if wary and question.scene.choices[0].key != SPACE else asking.default
    menu, lead = Menu([], asking.options, default), [asking.title, *asking.text]
    lead = [each for each in lead if each != "Your turn."]
    prompt, allowed = menu.prompt("? for more"), menu.allowed()
    if one_way := [choice.key for choice in question.scene.choices] == [SPACE]:
        prompt = f"Enter to {spoken(asking.options[0].label).lower()}"
        allowed = f"Press {prompt}"
    elif asking.takes_amounts:
        prompt, allowed = prompt.replace(" (", ", or an amount ("), f"{allowed}. Or type an amount, in digits"
    return Put(lead, menu, spoken(line(narrator.name(seat), ", ", prompt)), allowed, not one_way, asking)


def onward() -> Put:
    """Where play has stopped only for the listener's sake."""
    menu = Menu([], [Option("Go on", GO_ON), Option("Skip to the end", SKIP)])
    return Put([], menu, "Enter to go on, or type skip to go to the end", "Press Enter, or type skip", listed=False)


def step(prompt: str) -> Put:
    """Where play waits for a slow reader."""
    return Put([], Menu([], [Option("Go on", GO_ON)], 0), prompt, f"Press {prompt}", listed=False)


def trouble(narrator: Narrator, question: Question, *, has_default: bool) -> Put:
    asking = Asking(narrator, question, own=False)
    return _offer([asking.title, *asking.text], [*asking.options, Option("Quit", STOP)], 0 if has_default else None)


def ending(question: Question, *, enter_quits: bool) -> Put:
    options = [Option(_LABELS.get(each.move, each.label), each.move) for each in question.scene.choices]
    return _offer([], [*options, Option("Quit", STOP)], len(options) if enter_quits else None)


def waiting(narrator: Narrator, question: Question, *, paused: bool) -> Put:
    asking = Asking(narrator, question, own=False)
    lead = [Said("The game is paused.")] if paused else asking.text
    if asking.options:
        return _offer(lead, asking.options, asking.default, waiting=True)
    return Put(lead, Menu([], [], None), "While you wait (? for words)", "It is not your turn", False, waiting=True)


def _offer(lead: list[Said], options: list[Option[str]], default: int | None, *, waiting: bool = False) -> Put:
    menu = Menu([], options, default)
    prompt = menu.prompt("? for more")
    return Put(lead, menu, prompt[0].upper() + prompt[1:], menu.allowed(), waiting=waiting)
