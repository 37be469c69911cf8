"""Catching up: what someone who has missed a lot is shown before they play on."""

from collections.abc import Callable, Sequence

from msgspec import Struct

from paytable.core.ai.bot import LEVELS
from paytable.core.engine.game import Game
from paytable.core.records.history import History
from paytable.core.text.words import count
from paytable.saves.hosted import ChatLine
from paytable.session.narrator import Narrator
from paytable.session.news import LANDMARK, News, weightiest
from paytable.session.play.recap import end_of_last_turn, turns_missed
from paytable.session.reports.places import PLACES, best_first, place_of
from paytable.session.story import change_of_hands
from paytable.session.words.levels import level_note
from paytable.session.words.text import Line, gain, heading, line, loss, notice, quiet, say

_LONG_ABSENCE = 7  # turns, which is more than a round at the fullest table
_MOVES_SEARCHED = 2_000  # about half a year for six
_FIGURE = 11  # cells


class Away(Struct, frozen=True):
    """What a venue knows of a player's absence."""

    moves_seen: int | None = None
    unread: Sequence[ChatLine] = ()
    now: float = 0
    """For the ages of the messages."""
    mark_read: Callable[[], object] = lambda: None


class Rank(Struct, frozen=True):
    """One seat's row in the standings."""

    place: Line
    climb: Line
    """The places that it has gained or lost."""
    name: Line
    level: Line
    color: int
    share: float
    """Its score as a part of the best, from 0 to 1."""
    score: Line
    change: Line
    deals: Line
    """What its unsold deals would fetch, which the score leaves out."""
    mine: bool


class CatchUp(Struct, frozen=True):
    since: int
    """How many moves had been made when they left."""
    turns: int
    span: str
    summary: Line
    standings: Sequence[Rank]
    news: Sequence[News]
    """The weightiest first."""
    away: Away
    onward: str
    """The words for going on."""


def catch_up(narrator: Narrator, seat: int, away: Away, *, shared: bool, has_recap: bool) -> CatchUp | None:
    """None if the line under the log is enough. That has room for one thing: a recap, or a message."""
    history, game = narrator.history, narrator.history.game
    since = min(max(end_of_last_turn(history, seat), away.moves_seen or 0), len(history.steps))
    turns = 0 if game.over and away.moves_seen is None else turns_missed(history, seat, since)
    if turns < _LONG_ABSENCE and len(away.unread) + has_recap < 2:
        return None
    before = history.game_at(since)
    own = narrator.news(max(since, len(history.steps) - _MOVES_SEARCHED))
    onward = "See the results" if game.over else "Play" if game.awaited == seat else "Go to the table"
    return CatchUp(
        since,
        turns,
        _span(narrator, since, turns),
        _summary(narrator, before, seat, shared),
        [_rank(narrator, before, each, each == seat) for each in best_first(game.scores())],
        weightiest([*own, *_table_news(narrator, before, seat, since)], seat),
        away,
        onward,
    )


def _span(narrator: Narrator, since: int, turns: int) -> str:
    if not turns:
        return "no turn played"
    first, last, chapter = narrator.history.chapter_at(since), narrator.history.game.chapter, narrator.chapter_title
    when = f"{chapter} {last}" if first == last else f"{chapter}s {first} to {last}"
    return f"{count(turns, 'turn')}, {when.lower()}"


def _summary(narrator: Narrator, before: Game, seat: int, shared: bool) -> Line:
    game, money = narrator.history.game, narrator.money
    scores, name = game.scores(), narrator.name
    if _all_level(game):
        return line("Everyone is level.")
    place, was = place_of(scores, seat), place_of(before.scores(), seat)
    who = line(name(seat), " came" if game.over else " is") if shared else "You came" if game.over else "You are"
    moved = "" if place == was or _all_level(before) else f", {'up' if place < was else 'down'} from {PLACES[was]}"
    rival = next(each for each in best_first(scores) if each != seat)
    gap = scores[seat] - scores[rival]
    margin = f"{money(abs(gap), _FIGURE)} {'ahead of' if gap > 0 else 'behind'}" if gap else "level with"
    return say("{} {}{}, and {} {}.", who, heading(PLACES[place]), moved, margin, name(rival))


def _rank(narrator: Narrator, before: Game, seat: int, mine: bool) -> Rank:
    game, money = narrator.history.game, narrator.money
    scores, held = game.scores(), () if game.over else narrator.holdings(game)
    place = place_of(scores, seat)
    climb = 0 if _all_level(before) else place_of(before.scores(), seat) - place
    change = scores[seat] - before.scores()[seat]
    return Rank(
        (quiet if place else heading)(PLACES[place]),
        gain(f"▲{climb}") if climb > 0 else loss(f"▼{-climb}") if climb else (),
        narrator.name.with_pawn(seat),
        level_note(narrator.history.setup.seats[seat]),
        narrator.name.color(seat),
        max(0, scores[seat]) / max(1, *scores),
        money.total(scores[seat], _FIGURE),
        money.change(change, _FIGURE) if change else (),
        notice(f"◆{money.brief(held[seat])}") if held and held[seat] else (),
        mine,
    )


def _table_news(narrator: Narrator, before: Game, seat: int, since: int) -> list[News]:
    """What either game can have: an end, a new leader, new players, and an AI in this player's place."""
    history, name = narrator.history, narrator.name
    game, end = history.game, len(history.steps)
    found = [
        News(change.at, "seat", LANDMARK, notice("→"), change_of_hands(change, name))
        for change in history.setup.name_changes()
        if change.at >= since and change.seat != seat
    ]
    leaders, former = _leaders(game), _leaders(before)
    if game.over and since < end:
        found.append(News(end, "end", 5 * LANDMARK, heading("★"), narrator.verdict()))
    elif len(leaders) == 1 and leaders != former:
        whose = say(" from {}", name.at(max(0, since - 1))(former[0])) if len(former) == 1 else ()
        found.append(News(end, "lead", LANDMARK, gain("▲"), say("{} takes the lead{}.", name(leaders[0]), whose)))
    if months := _stood_in(history, seat, since):
        when = f"{narrator.chapter_title.lower()} {months[0]}"
        text = say("An AI played for {} {} {}.", name(seat), "in" if months[0] == months[-1] else "from", when)
        found.append(News(since, "stand-in", 2 * LANDMARK, notice("▸"), text))
    return found


def _stood_in(history: History, seat: int, since: int) -> list[int]:
    """The month or round of each move that an AI made for this seat's present player."""
    since = max([since, *(change.at for change in history.setup.name_changes() if change.seat == seat)])
    steps = enumerate(history.steps[since:], since)
    return [history.chapter_at(move) for move, step in steps if step.seat == seat and step.made_by in LEVELS]


def _leaders(game: Game) -> list[int]:
    return [seat for seat, score in enumerate(game.scores()) if score == max(game.scores())]


def _all_level(game: Game) -> bool:
    return len(set(game.scores())) == 1
