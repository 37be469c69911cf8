"""The hall of fame's podium, its table and one person's record."""

from collections.abc import Sequence

from paytable.core.text.words import count
from paytable.saves.hall import Record
from paytable.saves.standings import Standing, Standings
from paytable.session.reports import fame
from paytable.session.words.listings import ago
from paytable.session.words.text import Line, Part, gain, heading, joined, line, marked, notice, quiet, strong, unbroken
from paytable.tui.drawing.layout import beside, centered, framed
from paytable.tui.drawing.rows import fit, rule, spread, width_of
from paytable.tui.drawing.wrapping import wrap

_CUPS = (
    (
        "▄▄█████████▄▄",
        "█ █████████ █",
        " ▀▄███████▄▀ ",
        "    ▀███▀    ",
        "     ▄█▄     ",
        "   ▀▀▀▀▀▀▀   ",
    ),
    ("█▀█████▀█", " ▀▀███▀▀ ", "  ▄▄█▄▄  "),
    ("★",),
)
_ASCII_CUPS = ((r"(\___/)", r" \   / ", r"  _|_  "), ("*",))
_STEPS = ("tile-gold", "tile-mail", "tile-deal")
_FIGURE = 6  # cells
_SPELLED_OUT = 4  # latest games; one letter alone would be a riddle


def podium(ranked: Sequence[Standing], width: int, height: int, *, ascii_only: bool) -> list[Line]:
    """The first three who have won anything. Those who share a place stand as high as each other."""
    winners = [each for each in ranked[:3] if each.won]
    step, rise = min(18, (width - 4) // 3), 2 if height >= 16 else 1
    room = height - 3 * rise - 2
    cup = next((cup for cup in (_ASCII_CUPS if ascii_only else _CUPS) if len(cup) <= room and len(cup[0]) <= step), ())
    columns = []
    for index in (1, 0, 2):
        person = winners[index] if index < len(winners) else None
        place = person.place if person else index
        above = [*map(notice, () if place or not person else cup), fame.name_of(person.name) if person else ()]
        face: list[Part] = [strong(fame.ordinal(place)), count(person.won, "win") if person else ""]
        face += [""] * ((3 - place) * rise - 1)
        rows = [fit(row, step, "center") for row in above]
        rows += [marked(_STEPS[place] if person else "raised quiet", fit(row, step, "center")) for row in face]
        columns.append([*[()] * (height - len(rows)), *rows[-height:]])
    drawn = centered(beside(*columns), width)
    if not winners and room > 0:
        drawn[room - 1] = fit(quiet(fame.EMPTY_PODIUM), width, "center")
    return drawn


def table_heading(width: int) -> Line:
    return quiet(_table_row("", "Name", "Wins", "Games", width))


def table_row(standing: Standing, width: int) -> Line:
    place = (quiet if standing.place else heading)(fame.ordinal(standing.place))
    return _table_row(place, fame.name_of(standing.name), strong(f"{standing.won:,}"), f"{standing.played:,}", width)


def _table_row(place: Part, name: Part, won: Part, played: Part, width: int) -> Line:
    figures = line(fit(won, _FIGURE, "right"), fit(played, _FIGURE + 1, "right"))
    return spread(line(fit(place, max(4, width_of(place) + 1)), name), figures, width)


def career(standings: Standings, standing: Standing, width: int) -> list[Line]:
    win, loss = ("won", "lost") if len(standing.recent) <= _SPELLED_OUT else ("W", "L")
    form = joined((gain(strong(win)) if won else quiet(loss) for won in standing.recent), " ")
    return [
        rule(fame.name_of(standing.name), width, quiet(f"played {ago(standing.latest.when[0])}")),
        *_tiles(standing, width),
        spread(quiet("Latest games"), form, width),
        *_rivals(fame.rivals_of(standings, standing), width),
        (),
        rule("Personal bests", width),
        *(_bests(standing, width) or wrap(quiet(fame.NO_BESTS), width)),
    ]


def _tiles(standing: Standing, width: int) -> list[Line]:
    share = quiet(f" · {standing.won / standing.played:.0%}")
    tiles = [("Games", strong(f"{standing.played:,}"), ()), ("Wins", heading(f"{standing.won:,}"), share)]
    if standing.seasons:
        tiles.append(("Seasons", heading(f"{standing.seasons_won:,}"), quiet(f" of {standing.seasons:,}")))
    boxes = []
    for index, (title, figure, more) in enumerate(tiles):
        size = (width + index) // len(tiles)
        text = line(figure, more) if width_of(line(figure, more)) <= size - 4 else figure
        boxes.append(framed([fit(text, size - 4, "center")], size, quiet(title), "edge", ""))
    return beside(*boxes, gap=0)


def _rivals(rivals: Sequence[tuple[Line, Record]], width: int) -> list[Line]:
    if not rivals:
        return []
    names = max(width_of(name) for name, _ in rivals)
    column = max(5, *(len(f"{record.played:,}") + 1 for _, record in rivals))

    def figures(*cells: Part) -> Line:
        return line(*(fit(cell, column, "right") for cell in cells))

    rows = [(), rule("Against", width, quiet(figures("won", "tied", "lost")))]
    for name, record in rivals:
        tied = f"{record.tied:,}" if record.tied else quiet("0")
        bar = _bar(record, width - names - 3 * column - 2)
        left = line(fit(name, names), " ", bar) if bar else name
        rows.append(spread(left, figures(gain(f"{record.won:,}"), tied, f"{record.lost:,}"), width))
    return rows


def _bar(record: Record, cells: int) -> Line:
    if cells < 4:
        return ()
    won, not_lost = (round(cells * games / record.played) for games in (record.won, record.won + record.tied))
    return line(gain("■" * won), quiet("■" * (not_lost - won)), marked("edge", "·" * (cells - not_lost)))


def _bests(standing: Standing, width: int) -> list[Line]:
    rows = []
    for best, terms in fame.bests_of(standing):
        rows.append(spread(fame.game_of(best.rules), fame.score_of(best), width))
        small_print = quiet(joined(map(unbroken, [*terms, ago(best.when[0])]), " · "))
        rows += [line("  ", row) for row in wrap(small_print, width - 2)]
    return rows
