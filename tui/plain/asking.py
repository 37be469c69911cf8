"""A session's question as a numbered menu, and what was typed as a move."""

import re
from bisect import bisect_left
from decimal import Decimal

from msgspec.structs import replace

from paytable.core.errors import PaytableError
from paytable.core.payday.rules.contests import TICKETS
from paytable.core.payday.rules.game import PayDay
from paytable.core.payout.rules.game import Payout
from paytable.session.narrator import Narrator
from paytable.session.scene import Choice, Question, Stepper
from paytable.session.words.art import Card
from paytable.session.words.text import NO_BREAK, Line, Part, line, plain
from paytable.tui.plain.menus import Option
from paytable.tui.plain.speech import Said, sentences, spoken, stopped

_AMOUNT = re.compile(r"(?:[a-z]+ )?[^\w\s.+-]{0,3} ?(\d{1,3}(?:[, ]\d{3})+|\d{0,30})(\.\d{1,6})? ?(k|m)?(?: dollars)?")
_SIZES = {"": 1, "k": 1_000, "m": 1_000_000}
_KEY = re.compile(r"\b([Pp])ress (\w) to\b")


def amount_in(answer: str) -> Decimal | None:
    """As people type it: 3000, $3,000, 3 000, 3000.00, 3k or "repay 3k"."""
    found = _AMOUNT.fullmatch(answer.casefold())
    if not found or not (found[1] or found[2]):
        return None
    return Decimal(re.sub("[, ]", "", found[1]) + (found[2] or "")) * _SIZES[found[3] or ""]


def for_typing(text: Part) -> Said:
    """Of the keys that the full screen names, which here are typed."""
    return Said(_KEY.sub(lambda key: f"{'Type' if key[1] == 'P' else 'type'} {key[2]} to", spoken(text)))


class Asking:
    """`own` questions are the game's, put to a seat that is held here. The others are offers."""

    def __init__(self, narrator: Narrator, question: Question, *, own: bool) -> None:
        scene, self._stepper, self._narrator = question.scene, question.stepper, narrator
        self.title = stopped(_without_seat(scene.title) if own else scene.title)
        self.text = [for_typing(each) for each in sentences(self._without_entrants(scene.text) if own else scene.text)]
        if isinstance(card := scene.art, Card) and card.tone == "deal" and card.figures:
            prices = " and ".join(f"{label.lower()} {figure}" for label, figure in card.figures)
            self.text.insert(0, stopped(line("It ", prices)))
        options = self._amounts(self._stepper) if self._stepper else [self._option(each) for each in scene.choices]
        start = 0 if self._stepper else question.start
        default = options[start] if options and start is not None else None
        # One lottery ticket is as good as another, so only the first is listed.
        self._tickets = [each for each in options if each.value in TICKETS]
        self.options = [each for each in options if each not in self._tickets[1:] or each is default]
        self.default = None if default is None else self.options.index(default)
        if len(self._tickets) > 1:
            other = f"or type another, such as {self._tickets[-1].value}"
            self.options[0] = replace(self.options[0], detail=other)

    @property
    def takes_amounts(self) -> bool:
        return self._stepper is not None and len(self._stepper.moves) > len(self.options)

    def unlisted(self, answer: str) -> str | None:
        """The move for a ticket or a sum of money, if one was typed. Raises PaytableError if it is not allowed."""
        if self._tickets and answer.casefold().startswith("ticket"):
            free = {str(TICKETS[each.value]): each.value for each in self._tickets}
            if (number := answer[len("ticket") :].strip()) not in free:
                raise PaytableError(f"you can have ticket {' or '.join(free)}")
            return free[number]
        if self._stepper is None:
            return None
        moves, money = self._stepper.moves, self._narrator.money
        typed = {"none": Decimal(0), "max": Decimal(_sum(moves[-1]))}.get(answer.casefold(), amount_in(answer))
        if typed is None:
            return None
        at = bisect_left(moves, typed, key=lambda move: Decimal(_sum(move)))
        if at == len(moves):
            raise PaytableError(f"the most is {money(_sum(moves[-1]))}")
        if _sum(moves[at]) != typed:
            nearest = " and ".join(money(_sum(move)) for move in (moves[max(0, at - 1)], moves[at]))
            raise PaytableError(f"the nearest amounts that are allowed are {nearest}")
        return moves[at]

    def _amounts(self, stepper: Stepper) -> list[Option[str]]:
        """What both choices would begin by saying is said once, before them."""
        most, least = stepper.moves[-1], stepper.moves[0]
        details = [sentences(stepper.detail(move)) for move in (most, least)]
        shared = [each for each in details[0] if each in details[1]]
        self.text += shared
        rest = [" ".join(each for each in detail if each not in shared) for detail in details]
        return [Option("All I can", most, f"{stepper.label(most)}. {rest[0]}"), Option("Nothing", least, rest[1])]

    def _without_entrants(self, text: Line) -> Line:
        """A contest's question ends with each ticket or throw so far, and any tie, which have only just been told."""
        game = self._narrator.history.game
        if not (isinstance(game, PayDay) and (game.stage == "ticket" or game.to_move is None)):
            return text
        end = next((at for at, (_, roles) in enumerate(text) if "name-" in roles), len(text))
        return tuple((re.sub("^A tie! | Tickets: $", "", piece), roles) for piece, roles in text[:end])

    def _option(self, choice: Choice) -> Option[str]:
        label, about = choice.label or choice.move.capitalize(), choice.note or choice.detail
        if about and about[0][1] == "heading":
            about = about[1:]  # the tutor's reasons begin with the label
        return Option(label, choice.move, self._with_shapes(about, label))

    def _with_shapes(self, text: Line, label: str) -> Line:
        """A shape that stands alone is called by its name."""
        game, spans = self._narrator.history.game, list(text)
        for at, (_, roles) in enumerate(text):
            shape = re.search(r"shape-(\d)", roles)
            if shape and isinstance(game, Payout) and not plain(text[at + 1 :]).startswith(NO_BREAK):
                name = game.edition.shapes[int(shape[1])]
                spans[at] = ("" if name == label else f"{name},", "")
        return tuple(spans)


def _without_seat(title: Line) -> Line:
    """The prompt itself names the seat."""
    return title[next((at + 1 for at, (text, _) in enumerate(title) if text == " · "), 0) :]


def _sum(move: str) -> int:
    return int(move.split()[1])
