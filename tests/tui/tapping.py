"""A finger on a phone's screen."""

import re

from textual import events

from paytable.session.words.text import plain

PHONES = [(40, 18), (45, 30), (90, 20)]


def tapped(rows):
    """What each button or space says, by its tag, and the cells that it covers."""
    words, cells = {}, {}
    for y, row in enumerate(rows):
        x = 0
        for text, roles in row:
            if tags := re.findall(r"@(\S+)", roles):
                words[tags[-1]] = words.get(tags[-1], "") + text
                cells.setdefault(tags[-1], []).extend((x + n, y) for n in range(len(text)))
            x += len(text)
    return words, cells


def squeezed(text):
    """Without spaces and edges, so that wrapping makes no difference."""
    return re.sub(r"[\s▀▄│]", "", plain(text))


async def touch(player, x, y):
    for event in (events.MouseDown, events.MouseUp):
        player.app.post_message(event(None, x, y, 0, 0, 1, False, False, False))
    await player.settle()


async def tap(player, text):
    """The lowest place that says it."""
    await player.sees(text)
    y, row = [(y, row) for y, row in enumerate(player.rows) if text in row][-1]
    await touch(player, row.index(text), y)


async def turn(player, size):
    await player.pilot.resize_terminal(*size)
    await player.settle()
