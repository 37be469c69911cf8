"""What a player has missed, laid out for the rows that there are."""

from paytable.core.text.words import count
from paytable.session.news import News
from paytable.session.play.catching_up import CatchUp, Rank
from paytable.session.words.text import Line, heading, line, marked, quiet
from paytable.tui.drawing.chat import message_rows
from paytable.tui.drawing.rows import fit, rule, spread, width_of
from paytable.tui.drawing.seats import with_note
from paytable.tui.drawing.wrapping import wrap

_MOST_NEWS = 7
_SHORTEST_BAR = 3
_BESIDE_FIGURES = 26  # cells, for a place, the start of a name, and the gaps
_FEWEST_NEWS = 2  # rows that chat leaves for it


def lay_out(missed: CatchUp, score_title: str, width: int, height: int) -> tuple[list[Line], bool]:
    """The rows, and whether every unread message is among them. Blank rows are the first to go."""
    standings = _standings(missed, score_title, width)
    summary = [fit(row, width, "center") for row in wrap(missed.summary, width)]
    room = height - len(summary) - len(standings)
    chat, all_read = _chat(missed, width, room - (1 + _FEWEST_NEWS) * bool(missed.news))
    room -= len(chat)
    gaps = 2 + bool(chat)
    news = _news(missed, width, max(room - gaps, min(room, 2 + _FEWEST_NEWS)))
    spare, rows = room - len(news), list[Line]()
    for block in filter(None, (chat, news, standings, summary)):
        rows[:0] = [*block, ()] if spare > 0 else block
        spare -= 1
    return rows, all_read


def _standings(missed: CatchUp, title: str, width: int) -> list[Line]:
    def widest(part: str) -> int:
        return max(width_of(getattr(rank, part)) for rank in missed.standings)

    def row(rank: Rank) -> Line:
        left = line(heading("▸ ") if rank.mine else "  ", rank.place, " ", fit(rank.climb, 3))
        right = line(*(fit(getattr(rank, part), size + 2, "right") for part, size in figures.items() if size))
        for_name = min(name, width - width_of(left + right) - 1)
        left += fit(with_note(rank.name, rank.level, for_name), for_name)
        room = max(0, width - width_of(left) - width_of(right) - 3)
        bar = marked(f"edge-{rank.color}", "━" * round(rank.share * room))
        whole = line(left, "  ", fit(bar, room), right, " ") if room > _SHORTEST_BAR else spread(left, right, width)
        return marked("raised", whole) if rank.mine else whole

    name = max(width_of(rank.name + rank.level) + bool(rank.level) for rank in missed.standings)
    figures = {part: widest(part) for part in ("score", "change", "deals")}
    if sum(figures.values()) + _BESIDE_FIGURES > width:
        figures["deals"] = 0
    return [rule(title, width, quiet("◆ unsold deals" * bool(figures["deals"]))), *map(row, missed.standings)]


def _news(missed: CatchUp, width: int, room: int) -> list[Line]:
    """The weightiest that fit, in the order that they happened."""
    told: list[tuple[News, tuple[Line, ...]]] = []
    for news in missed.news[:_MOST_NEWS]:
        rows = wrap(line("  ", news.icon, " ", news.text), width, 4)
        if len(rows) < room:
            told.append((news, rows))
            room -= len(rows)
    in_order = [row for _, rows in sorted(told, key=lambda each: each[0].move) for row in rows]
    return [rule("What mattered", width), *in_order] if told else []


def _chat(missed: CatchUp, width: int, room: int) -> tuple[list[Line], bool]:
    """The latest messages that fit."""
    unread, rows, shown = missed.away.unread, list[Line](), 0
    for said in reversed(unread):
        more = message_rows(said, missed.away.now, width)
        if len(rows) + len(more) >= room:
            break
        rows[:0], shown = more, shown + 1
    left = len(unread) - shown
    note = f"{left} more at the table" if left else count(shown, "new message")
    return [rule("Chat", width, quiet(note)), *rows] if unread else [], not left
