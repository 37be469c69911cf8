"""The hall of fame, in words."""

from collections import Counter
from collections.abc import Iterator, Sequence

from paytable.core.registry import GAMES
from paytable.core.table.store import StoreError
from paytable.core.text.words import count, option_words
from paytable.saves.fame import Fame
from paytable.saves.hall import Outing, Record
from paytable.saves.results import Rules
from paytable.saves.standings import Standing, Standings
from paytable.session.words.money import Money
from paytable.session.words.names import AI_PLAYERS
from paytable.session.words.text import Line, heading, joined, line, marked, notice, quiet

TITLE = "Hall of fame"
EMPTY = "Nobody is here yet. Finish a game, and your name goes up."
EMPTY_PODIUM = "Win a game to stand here."
NO_BESTS = "None yet. A game sets none if undo was used, its seed was chosen, or an AI played for you."
_BESTS_IN_FULL = 2  # the rows that the results keep for them


def name_of(name: str) -> Line:
    return marked("name-unseated", name)


def ordinal(place: int) -> str:
    """From 0."""
    number = place + 1
    return f"{number}{'th' if 11 <= number % 100 <= 13 else {1: 'st', 2: 'nd', 3: 'rd'}.get(number % 10, 'th')}"


def counting(left: int) -> str:
    return f"Counting finished games: {left:,} to go. This happens only once."


def left_out(standings: Standings) -> str:
    number = standings.unreadable
    return f"Left out: {count(number, 'finished game')} that cannot be read." if number else ""


def score_of(outing: Outing, most: int = 14) -> Line:
    return Money(lambda _: outing.in_words).total(outing.score, most)


def wins_of(standing: Standing) -> str:
    return f"{count(standing.won, 'win')} in {count(standing.played, 'game')}"


def game_of(rules: Rules) -> str:
    """Such as "Pay Day, 3 months"."""
    length = {name: value for name, value in rules.options.items() if name == "months"}
    return ", ".join([GAMES[rules.game].title, *option_words(length)])


def bests_of(standing: Standing) -> Iterator[tuple[Outing, list[str]]]:
    """Each with its edition and house rules. Editions that differ under one name are told apart by a code."""
    bests = standing.bests
    labels = [(game_of(best.rules), *_terms(best.rules)) for best in bests]
    alike = Counter(labels)
    for best, label in zip(bests, labels, strict=True):
        _, edition, *options = label
        yield best, [f"{edition} #{best.rules.key[:4]}" if alike[label] > 1 else edition, *options]


def rivals_of(standings: Standings, standing: Standing) -> list[tuple[Line, Record]]:
    people = [(name_of(name), record) for name, record in standings.against_people(standing)]
    return [*people, *((line(AI_PLAYERS[level]), record) for level, record in standing.against_levels.items())]


def you_among(everyone: Sequence[Standing], person: str | None) -> Standing | None:
    """With no `person`, it is whoever did best in the latest game."""
    candidates = (each for each in everyone if person in (None, each.person))
    return max(candidates, key=lambda each: (each.latest.when, -each.latest.place), default=None)


def where_you_stand(standings: Standings, person: str | None = None, *, brief: bool = False) -> list[Line]:
    """Two lines, or one short one if it is to be `brief`. None before a first game."""
    everyone = standings.ranked()
    you = you_among(everyone, person)
    if you is None:
        return []
    place = f"{ordinal(you.place)} of {len(everyone):,}" if len(everyone) > 1 else ""
    seasons = f"{count(you.seasons_won, 'season')} won" if you.seasons_won else ""
    name = line(notice("★ ") if you.won and not you.place else "", name_of(you.name))
    if brief:
        return [joined(filter(None, (name, place, wins_of(you))), quiet(" · "))]
    last = you.latest
    return [
        joined(filter(None, (name, place, wins_of(you), seasons)), quiet(" · ")),
        line(
            quiet(f"Last game: {f'{ordinal(last.place)} in' if last.place else 'won'} {game_of(last.rules)}, with "),
            score_of(last),
            line(quiet(" · "), notice("personal best")) if last in you.bests else "",
        ),
    ]


async def standing_at(fame: Fame, person: str | None = None, *, brief: bool = False) -> list[Line]:
    """For a page that has other ways to tell of a database in trouble."""
    try:
        return where_you_stand(await fame.ask(insist=False), person, brief=brief)
    except StoreError:
        return []


async def bests_set_in(fame: Fame, game_id: int) -> list[Line]:
    """A line for each person whose best this game is, or one for them all. Equalling a best does not beat it."""
    try:
        everyone = (await fame.ask(insist=False)).ranked()
    except StoreError:  # the results stand without them
        return []
    found = [
        (games, career.latest == games[0], standing.name)
        for standing in everyone
        for career in standing.careers
        for games in career.bests.values()
        if games[0].game_id == game_id
    ]
    found.sort(key=lambda each: (-len(each[0]), each[0][0].place))
    if len(found) > _BESTS_IN_FULL:
        scores = joined((line(name_of(name), " ", score_of(games[0], 11)) for games, _, name in found), " · ")
        what = "★ New personal bests: " if all(is_new for _, is_new, _ in found) else "Personal bests: "
        return [line(heading(what), scores)]
    return [_announcement(name, is_new, *games) for games, is_new, name in found]


def _announcement(name: str, is_new: bool, best: Outing, beaten: Outing | None = None) -> Line:
    if is_new and beaten:
        was = quiet(line(" (was ", score_of(beaten, 11)[0][0], ")"))
        return line(heading("★ New personal best"), " for ", name_of(name), ": ", score_of(best, 11), was)
    what = "First personal best" if is_new else "Personal best"
    return line(notice(what), " for ", name_of(name), " at these rules: ", score_of(best, 11))


def _terms(rules: Rules) -> list[str]:
    return [
        f"{rules.edition} edition",
        *option_words({name: value for name, value in rules.options.items() if name != "months"}),
    ]
