"""The hall of fame, as a menu of names."""

from contextlib import suppress

from paytable.core.registry import GAMES
from paytable.core.table.store import StoreError
from paytable.core.text.words import count
from paytable.saves.fame import Fame
from paytable.saves.standings import Standing, Standings
from paytable.session.reports import fame as words
from paytable.session.words.text import Line, Part, joined, line
from paytable.tui.plain.menus import Option, choose
from paytable.tui.plain.speech import name, stopped
from paytable.tui.plain.talk import Talk


async def where_you_stand(fame: Fame, person: str | None = None) -> Line:
    """For a menu, which does not wait while old games are counted."""
    with suppress(StoreError):
        if standings := await fame.at_hand():
            return next(iter(words.where_you_stand(standings, person)), ())
    return ()


async def hall_of_fame(talk: Talk, fame: Fame) -> None:
    """Raises StoreError."""
    told = False

    def tell_once(left: int) -> None:
        nonlocal told
        if not told:
            told = True
            talk.say(words.counting(left))
            talk.flush()

    standings = await fame.ask(tell_once)
    everyone = standings.ranked()
    talk.say("" if everyone else words.EMPTY, words.left_out(standings))
    options = [
        Option[Standing | None](name(each.name), each, f"{words.ordinal(each.place)}, {words.wins_of(each)}")
        for each in everyone
    ]
    options.append(Option("Back", None))
    heard: set[str] = set()
    while everyone and (picked := await choose(talk, words.TITLE, options, default=len(everyone), heard=heard)):
        talk.say(*map(stopped, _career(standings, picked)))


def _career(standings: Standings, standing: Standing) -> list[Part]:
    lines: list[Part] = [
        line(name(each.name), f" at {kind.title}: {words.wins_of(each)}")
        for game, kind in GAMES.items()
        for each in standings.ranked(game)
        if each.person == standing.person
    ]
    if standing.seasons:
        lines.append(f"Won {standing.seasons_won:,} of {count(standing.seasons, 'season')}")
    lines.append(line("Latest games, oldest first: ", joined("won" if won else "lost" for won in standing.recent)))
    for rival, record in words.rivals_of(standings, standing):
        tied = f", tied {record.tied:,}" if record.tied else ""
        lines.append(line("Against ", rival, f": won {record.won:,}{tied}, lost {record.lost:,}"))
    bests: list[Part] = [
        line(f"Best at {words.game_of(best.rules)}, {', '.join(terms)}: ", words.score_of(best, 24))
        for best, terms in words.bests_of(standing)
    ]
    return [*lines, *(bests or [f"Personal bests: {words.NO_BESTS}"])]
