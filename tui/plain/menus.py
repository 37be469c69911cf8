"""Questions: numbered choices, yes or no, and a form's fields."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from typing import Any, Generic, TypeVar

from msgspec import Struct

from paytable.core.errors import PaytableError
from paytable.core.text.words import listed
from paytable.session.fields import ON_OFF, Field
from paytable.session.words.text import Part, line
from paytable.tui.plain.speech import Said, name, spoken, stopped
from paytable.tui.plain.talk import QUIT, ROOM, Quit, Talk, rows

T = TypeVar("T")

HELP = ("?", "help")
_MOST_LISTED = 12  # of a field's values; more are numbers, and are typed


class Option(Struct, Generic[T], frozen=True):
    label: Part
    value: T
    detail: Part = ""


class Word(Struct, frozen=True):
    """Something that can be typed in place of an answer."""

    names: tuple[str, ...]
    """The word, and then its short forms."""
    about: str
    act: Callable[[str], Awaitable[object]]
    """Is given the rest of the line. It may raise PaytableError, which is told to the player."""


class Menu(Generic[T]):
    """Numbered options. A list too long for one hearing is given in parts, and any of its numbers can be typed."""

    def __init__(self, title: Sequence[Part], options: Sequence[Option[T]], default: int | None = 0) -> None:
        """`default` is the index of the option that Enter takes."""
        self.options, self.default = options, default
        self._title = list(filter(None, map(stopped, title)))
        self.lines = [
            Said(f"{number}. {spoken(line(each.label, ': ' if spoken(each.detail) else '', each.detail))}")
            for number, each in enumerate(options, 1)
        ]
        self._next = 0

    @property
    def has_more(self) -> bool:
        return self._next < len(self.lines)

    @property
    def numbers(self) -> str:
        return {1: "1", 2: "1 or 2"}.get(len(self.options), f"1 to {len(self.options)}")

    def prompt(self, *notes: str) -> str:
        """To follow a name, or to be given a capital."""
        notes = notes if self.default is None else (f"Enter for {self.default + 1}", *notes)
        return f"choose {self.numbers}" + (f" ({', '.join(notes)})" if notes else "")

    def first_part(self) -> list[Said]:
        self._next = 0
        return [*self._title, *self.next_part(ROOM - 3 - rows(self._title))]

    def next_part(self, room: int = ROOM - 3) -> list[Said]:
        start = self._next
        self._next += 1
        while self.has_more and rows(self.lines[start : self._next + 1]) <= room:
            self._next += 1
        left = len(self.lines) - self._next
        return self.lines[start : self._next] + [Said(f"Type more for the other {left}.")] * (left > 0)

    def find(self, answer: str) -> Option[T] | None:
        """By Enter, by its number, or by the first words of its label if no other starts so."""
        if not answer:
            return None if self.default is None else self.options[self.default]
        if (number := whole_number(answer)) and number <= len(self.options):
            return self.options[number - 1]
        typed = _words(answer)
        found = [each for each in self.options if typed and _words(spoken(each.label))[: len(typed)] == typed]
        found = [each for each in found if _words(spoken(each.label)) == typed] or found
        return found[0] if len(found) == 1 else None

    def allowed(self) -> str:
        """Without its full stop."""
        numbers = self.numbers if len(self.options) < 3 else f"a number from {self.numbers}"
        if self.default is None:
            return f"Type {numbers}"
        return f"Type {numbers}, or press Enter for {spoken(self.options[self.default].label).rstrip('.')}"


def _words(text: str) -> list[str]:
    return [word for each in text.casefold().split() if (word := each.strip(",.:!?"))]


def whole_number(answer: str) -> int | None:
    digits = answer.removesuffix(".")
    return int(digits) if digits.isdecimal() else None


def word_for(answer: str, words: Sequence[Word]) -> tuple[Word, str] | None:
    """The word that a line starts with, and the rest of the line."""
    first, _, rest = answer.partition(" ")
    return next(((word, rest.strip()) for word in words if first.casefold() in word.names), None)


async def carry_out(talk: Talk, word: Word, rest: str) -> None:
    try:
        await word.act(rest)
    except PaytableError as error:
        talk.refuse(error)


def explained(words: Sequence[Word]) -> list[str]:
    return [f"{' or '.join(word.names[:2])}: {word.about}." for word in words]


async def choose(
    talk: Talk,
    title: Part,
    options: Sequence[Option[T]],
    *,
    default: int | None = 0,
    words: Sequence[Word] = (),
    heard: set[str] | None = None,
) -> T:
    """The value of the option that is chosen. `default` is an index. Raises EOFError, as every question does.

    A menu that comes round again is given the same set as `heard`, and says only the options that have changed.
    """
    menu = Menu([title], options, default)
    question, prompt = menu.first_part(), menu.prompt(*["? for more"] * bool(words or heard))
    if heard is not None:
        question = [each for each in question if each not in heard]
        heard.clear()
        heard.update(menu.lines)
    while True:
        answer = await talk.ask(prompt[0].upper() + prompt[1:], question)
        question, typed = [], answer.casefold()
        if typed == "more" and menu.has_more:
            question = menu.next_part()
        elif found := word_for(answer, words):
            await carry_out(talk, *found)
        elif option := menu.find(answer):
            return option.value
        elif typed in (*HELP, "again", "more"):
            talk.say(*explained(words if typed in HELP else ()))
            question = menu.first_part()
        elif typed in QUIT:
            raise Quit
        else:
            talk.refuse(f"{menu.allowed()}. Type ? to hear the choices again, or quit.")


async def confirm(talk: Talk, question: Part, *, default: bool = False) -> bool:
    answers = {"": default, "y": True, "yes": True, "1": True, "n": False, "no": False, "2": False}
    prompt = line(question, f" Yes or no (Enter for {'yes' if default else 'no'})")
    while (answer := (await talk.ask(prompt)).casefold()) not in answers:
        if answer in QUIT:
            raise Quit
        talk.refuse("Type yes or no.")
    return answers[answer]


async def ask_text(talk: Talk, prompt: Part, check: Callable[[str], T], *, default: str = "") -> T:
    """Asks until `check` returns, instead of raising PaytableError."""
    while True:
        answer = await talk.ask(line(prompt, line(" (Enter for ", name(default), ")") if default else ""))
        try:
            return check(answer or default)
        except PaytableError as error:
            talk.refuse(error)


async def pick(talk: Talk, field: Field) -> Any:
    """One of a field's values. Enter keeps the one that it has. Where the values are numbers, the number is typed."""
    values, title = list(field.labels), f"{field.title}. {field.advice.removesuffix(' Type a number.')}"
    now = field.value if field.value in values else values[0]
    counted = all(type(value) is int and field.labels[value] in (str(value), "None") for value in values)
    if not counted:
        options = [Option(label, value) for value, label in field.labels.items()]
        return await choose(talk, title, options, default=values.index(now))
    gapless = len(values) > _MOST_LISTED or values == list(range(values[0], values[-1] + 1))
    span = f"from {values[0]} to {values[-1]}" if gapless else f"out of {listed(list(map(str, values)))}"
    question = [title]
    while True:
        answer = await talk.ask(f"A number {span} (Enter for {now})", question)
        number = 0 if answer.casefold() == "none" else whole_number(answer) if answer else now
        if number in values:
            return number
        if answer.casefold() in QUIT:
            raise Quit
        question = []
        talk.refuse(f"Type a number {span}, in digits.")


async def change(talk: Talk, field: Field) -> Any:
    """As `pick`, but a switch is simply turned over."""
    if field.labels != ON_OFF:
        return await pick(talk, field)
    talk.say("" if field.value else field.advice)
    return not field.value


async def fill_in(
    talk: Talk, title: Part, fields: Callable[[], Mapping[str, Field]], store: Callable[[str, Any], Awaitable[object]]
) -> None:
    """A list of fields, any of which may be changed, until the player is done. `store` may raise PaytableError."""
    heard: set[str] = set()
    while True:
        now = fields()
        options = [Option(each.title, key, each.labels.get(each.value, "")) for key, each in now.items()]
        key = await choose(talk, "" if heard else title, [Option("Done", ""), *options], heard=heard)
        if not key:
            return
        try:
            await store(key, await change(talk, now[key]))
        except PaytableError as error:
            talk.refuse(error)
