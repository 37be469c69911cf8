"""The prompt, as tall as it needs. Where rows are few it sheds its dice, then slims its buttons, then has pages."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import dropwhile

from paytable.session.scene import SPACE, Scene
from paytable.session.words.art import Card, Coins, Dice, Slip
from paytable.session.words.text import Line, joined, line, marked, plain, quiet, strong
from paytable.tui.drawing import art
from paytable.tui.drawing.band import banded
from paytable.tui.drawing.card import card_picture, card_rows
from paytable.tui.drawing.layout import beside, to_height
from paytable.tui.drawing.rows import clickable, fit, packed, spread, width_of
from paytable.tui.drawing.wrapping import whole_words, wrap
from paytable.tui.phone.buttons import Button, ButtonRow, button_row, flowed, stacked
from paytable.tui.phone.tapping import tapped

_DIE_ROWS = (3, 5)
_ROOM_FOR_LARGE_DICE = 16  # rows
_ROOM_FOR_PICTURES = 8
_WALLS = 4  # cells
_TITLE_MARGINS = 6
_BREAK = (" · ", "")
_STEPS = (("«", -10), ("−", -1), ("+", 1), ("»", 10))
_STEP_WIDTH = 11  # for two of them


@lru_cache(maxsize=64)
def prompt(
    scene: Scene, controls: tuple[Button, ...], width: int, least: int, easy: int, most: int, pictured: bool = False
) -> list[Line]:
    """The fullest form within `easy` rows, or else the shortest. `controls` stand in for choices, as in a replay."""
    title, question = _title(scene.title, width)
    inner, forms = width - _WALLS, []
    for with_art, button_rows in _ways(scene, controls, inner):
        shown = _pictured(scene, inner) if pictured and with_art and least >= _ROOM_FOR_PICTURES else []
        shown = shown or _words(scene, inner, with_art=with_art, large=least >= _ROOM_FOR_LARGE_DICE)
        forms.append(([*question, *shown], [row for each in button_rows for row in each]))
        if sum(map(len, forms[-1])) + 2 <= easy:
            words, buttons = forms[-1]
            break
    else:
        words, buttons = min(forms, key=lambda form: sum(map(len, form)))
    if len(words) + len(buttons) + 2 > most:
        words, buttons = _paged(scene, words, buttons, inner, most - 2)
    rows = to_height(words, max(len(words), least - 2 - len(buttons)), middle=True) + buttons
    box = banded(rows, width, title, scene.tone, quiet(_foot(scene)))
    return box if scene.choices or controls else [clickable(f"key:{SPACE}", row) for row in box]


def _title(title: Line, width: int) -> tuple[Line, Sequence[Line]]:
    """What stands in the frame, and the rows inside it for what does not fit there."""
    if width_of(title) <= width - _TITLE_MARGINS:
        return title, ()
    at = title.index(_BREAK) if _BREAK in title else -1
    return title[: max(0, at)], wrap(strong(title[at + 1 :]), width - _WALLS)


def _foot(scene: Scene) -> Line:
    if scene.progress:
        return line("move {:,} of {:,}".format(*scene.progress))
    if not scene.choices and (foot := plain(scene.foot)).startswith(SPACE):
        return line(foot.replace(SPACE, "tap", 1))
    return line("tap to skip ahead" if scene.foot and not scene.choices else "")


def _ways(scene: Scene, controls: Sequence[Button], width: int) -> Iterator[tuple[bool, list[ButtonRow]]]:
    """From the fullest: whether art that only adorns is shown, and the buttons."""
    buttons = _buttons(scene)
    for with_art, tall in ((True, True), (False, True), (False, False)):
        if not buttons:
            yield with_art, [button_row(controls, width, tall=tall)] if controls else []
        elif scene.amount:
            accept = Button("key:enter", scene.amount, on=True)
            yield with_art, [_stepper(scene.amount, width, tall), button_row([accept, *buttons], width, tall=tall)]
        elif any(button.detail for button in buttons):
            yield from ((with_art, stacked(buttons, width, columns, tall=tall)) for columns in (1, 2))
        else:
            numbers = [button for button in buttons if button.label.isdecimal()]
            rest = [button for button in buttons if button not in numbers]
            yield with_art, flowed(numbers, width, tall=tall) + flowed(rest, width, tall=tall)


def _buttons(scene: Scene) -> list[Button]:
    """A tap takes a choice without highlighting it first, so its note must be on the button."""
    return [
        Button(
            f"choose:{index}",
            choice.label or choice.key,
            tuple(dropwhile(lambda span: span[0].isspace(), choice.detail or choice.note)),
            choice.key if choice.label and choice.key != SPACE else "",
            None if scene.highlighted is None else index == scene.highlighted,
        )
        for index, choice in enumerate(scene.choices)
    ]


def _stepper(amount: str, width: int, tall: bool) -> ButtonRow:
    """The figure between the buttons takes no tap, so that a finger which slips spends nothing."""
    steps = [Button(f"step:{by}", label) for label, by in _STEPS]
    figure = strong(amount.partition(" ")[2])
    side = min(_STEP_WIDTH, (width - width_of(figure)) // 2)
    middle = [*[()] * tall, fit(figure, width - 2 * side, "center")]
    return beside(button_row(steps[:2], side, tall=tall), middle, button_row(steps[2:], side, tall=tall), gap=0)


def _paged(
    scene: Scene, words: list[Line], buttons: list[Line], width: int, room: int
) -> tuple[list[Line], list[Line]]:
    """The page that the highlight is on. Turning the page moves the highlight."""
    if scene.highlighted is None and len(buttons) < room:
        return _at_most(words, room - len(buttons), width), buttons
    button_rows = stacked(_buttons(scene), width, 1, tall=False)
    here = -1 if scene.highlighted is None else scene.highlighted
    room -= len(_pager(0, 0, "", width))
    words = _at_most(words, room - max(map(len, button_rows)), width)
    starts, used = [0], len(words)
    for index, each in enumerate(button_rows):
        if index and used + len(each) > room:
            starts.append(index)
            used = len(words)
        used += len(each)
    page = sum(start <= max(0, here) for start in starts) - 1
    shown = [row for each in button_rows[starts[page] : [*starts, None][page + 1]] for row in each]
    back, onward = starts[page - 1] - here, starts[(page + 1) % len(starts)] - here
    return words, to_height(shown, room - len(words)) + _pager(back, onward, f"{page + 1} of {len(starts)}", width)


def _pager(back: int, onward: int, where: str, width: int) -> ButtonRow:
    side = (width - len(where)) // 2 - 1
    ends = (
        button_row([Button(f"step:{by}", label)], side, tall=False)
        for label, by in (("◂ Back", back), ("More ▸", onward))
    )
    return beside(next(ends), [quiet(fit(where, width - 2 * side, "center"))], next(ends), gap=0)


def _at_most(words: list[Line], rows: int, width: int) -> list[Line]:
    if len(words) <= rows:
        return words
    return words[: rows - 1] + whole_words(joined(words[rows - 1 :], " "), width, 1) if rows > 0 else []


def _words(scene: Scene, width: int, *, with_art: bool, large: bool) -> list[Line]:
    """The text, and the art. A card with figures is more than adornment, and always shows."""
    match scene.art:
        case Dice(faces) if with_art:
            dice = art.draw(Dice(faces), _DIE_ROWS[large and len(faces) == 1])
            text = _text(scene, width - width_of(dice[0]) - 2)
            return beside(dice, to_height(text, max(len(text), len(dice)), middle=True), gap=2)
        case Card() as card if with_art or card.figures:
            return _card(card, width) + _text(scene, width, under_card=True)
        case Slip(_, steps):
            slip = [marked("raised", line(" ", spread(*step, width - 2), " ")) for step in steps]
            return slip + _text(scene, width)
        case Coins(source, count, change) if with_art:
            pile = marked("coin", "◉" * min(count, width - width_of(source + change) - 5))
            return [
                marked("raised", spread(line(" ", source, " ", pile), line(change, " "), width)),
                *_text(scene, width),
            ]
    return _text(scene, width)


def _pictured(scene: Scene, width: int) -> list[Line]:
    """A card beside its picture, over the text. Nothing, if the two are too wide."""
    if not (isinstance(scene.art, Card) and (picture := card_picture(scene.art))):
        return []
    room = width - width_of(picture[0])
    card = card_rows(scene.art, len(picture), room)
    return beside(picture, card, gap=0) + _text(scene, width, under_card=True) if width_of(card[0]) <= room else []


def _text(scene: Scene, width: int, *, under_card: bool = False) -> list[Line]:
    text = (under_card and scene.caption) or scene.text
    return list(wrap(tapped(text), width)) if text else []


def _card(card: Card, width: int) -> list[Line]:
    """Its title on a colored band, over its figures on paper."""
    inner, title, kind = width - 2, line(card.icon, " ", card.title), card.kind.upper()
    band = [spread(title, kind, inner)] if width_of(title) + len(kind) + 2 <= inner else wrap(title, inner, 2)
    amounts = [line(label, " ", strong(figure)) if figure else line(label) for label, figure in card.figures]
    paper = [row for each in packed(amounts, inner) for row in wrap(each, inner)]
    rows = [*((row, f"strong tile-{card.tone}") for row in band), *((row, "paper") for row in paper)]
    return [marked(roles, line(" ", fit(row, inner), " ")) for row, roles in rows]
