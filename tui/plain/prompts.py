"""What a game asks at each point, and how much of that the listener has yet to hear."""

from msgspec import Struct

from paytable.core.errors import PaytableError
from paytable.session.play.venue import RETRY
from paytable.session.scene import SPACE, Question
from paytable.session.words.text import line
from paytable.tui.plain.asking import Asking
from paytable.tui.plain.menus import Menu, Option
from paytable.tui.plain.session import PlainSession
from paytable.tui.plain.speech import Said, spoken

GO_ON, SKIP, LEAVE, STOP = "go on", "skip", "leave", "quit"

_LABELS = {"results": "How the scores came about", "review": "Review of luck and choices"}


class Put(Struct, frozen=True):
    """A question, as it is put."""

    key: object
    """Equal for as long as an answer would mean the same."""
    lines: list[Said]
    prompt: Said
    menu: Menu[str]
    allowed: str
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
        raise PaytableError(f"{self.allowed}Type ? for other words.")


class Prompter:
    def __init__(self, session: PlainSession, *, enter_quits: bool) -> None:
        self._session, self._enter_quits = session, enter_quits
        self._heard: Put | None = None
        self._before_rolls: dict[int, list[Said]] = {}
        self._retried_at: int | None = None

    def key(self) -> object:
        session, question = self._session, self._session.question
        if session.held or question is None:
            return session.moment.moves
        if session.prompt:
            return session.prompt, question
        return question.scene.choices, session.table.trouble, session.table.paused, session.moment.game.over

    def put(self) -> Put:
        session, question = self._session, self._session.question
        if session.held or question is None or (session.table.paused and session.can_pause):
            menu = Menu([], [Option("Go on", GO_ON), Option("Skip to the end", SKIP)])
            onward = Said("Enter to go on, or type skip to go to the end")
            return Put(self.key(), [], onward, menu, "Press Enter, or type skip. ")
        if session.prompt is None:
            return self._offer(question)
        asking = Asking(session.narrator, question, own=True)
        if [choice.key for choice in question.scene.choices] == [SPACE]:
            return self._roll(asking)
        usual = asking.title == "Your turn."
        menu = asking.menu(asking.text if usual else [asking.title, *asking.text])
        prompt, allowed = menu.prompt("? for more"), f"{menu.allowed()}. "
        if asking.takes_amounts:
            prompt, allowed = prompt.replace(" (", ", or an amount ("), f"{allowed}Or type an amount, in digits. "
        return Put(self.key(), menu.first_part(), self._to_seat(prompt), menu, allowed, asking)

    def unheard(self, put: Put, latest: str) -> list[Said]:
        """The lines of a question, less any that would be said twice. `latest` is the play just told."""
        heard, self._heard = self._heard, put
        if heard and heard.key == put.key and heard.lines == put.lines:
            self._heard = heard
            return []
        if not (self._session.prompt and put.asking and len(put.menu.options) == 1):
            return put.lines
        seat, title = self._session.prompt.seat, put.asking.title
        if title != "Your turn.":
            return [Said(" ".join(put.asking.text))] if title.rstrip(".") in latest else put.lines
        before, self._before_rolls[seat] = self._before_rolls.get(seat, []), put.asking.text
        return [Said(" ".join(each for each in put.asking.text if each not in before))]

    def more(self) -> list[Said]:
        """The next part of a long list of choices."""
        return self._heard.menu.next_part() if self._heard and self._heard.menu.has_more and self._heard.lines else []

    def forget(self) -> None:
        self._heard = None
        self._before_rolls.clear()

    def retried(self) -> None:
        self._retried_at = len(self._session.history.steps)
        self.forget()

    def _to_seat(self, prompt: str) -> Said:
        assert self._session.prompt
        return spoken(line(self._session.narrator.name(self._session.prompt.seat), ", ", prompt))

    def _roll(self, asking: Asking) -> Put:
        menu, deed = asking.menu([]), spoken(asking.options[0].label).lower()
        menu.first_part()
        lines = [Said(" ".join([asking.title, *asking.text]))]
        return Put(self.key(), lines, self._to_seat(f"Enter to {deed}"), menu, f"Press Enter to {deed}. ", asking)

    def _offer(self, question: Question) -> Put:
        session = self._session
        asking, trouble = Asking(session.narrator, question, own=False), session.table.trouble
        options, default, lead = asking.options, asking.default, asking.text
        if trouble:
            lead = [asking.title, *lead]
            if self._retried_at == len(session.history.steps) or options[0].value not in (RETRY.move, "take_over"):
                default = None  # or a pipe of empty lines would try for ever
        elif session.moment.game.over:
            options = [
                *(Option(_LABELS.get(each.value, each.label), each.value) for each in options),
                Option("Quit", STOP),
            ]
            default, lead = len(options) - 1 if self._enter_quits else None, []
        waiting = not (trouble or session.moment.game.over)
        menu = Menu([Said(" ".join(lead))], options, default if options else None)
        if not options:
            return Put(
                self.key(),
                list(filter(None, [Said(" ".join(lead))])),
                Said("While you wait (? for words)"),
                menu,
                "It is not your turn. ",
                waiting=True,
            )
        prompt = menu.prompt("? for more")
        return Put(
            self.key(),
            menu.first_part(),
            Said(prompt[0].upper() + prompt[1:]),
            menu,
            f"{menu.allowed()}. ",
            waiting=waiting,
        )
