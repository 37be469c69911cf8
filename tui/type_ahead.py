"""Keys typed ahead. Textual hands each to the page on top, even if the key before it is about to change the page."""

import asyncio
from contextlib import suppress

from textual.app import App

_LONGEST_WAIT = 5  # seconds, so that a page which is stuck cannot take the keyboard with it


async def finish_key(app: App[None]) -> None:
    """Wait until the last key has had its effect, and any page that it opened or uncovered is ready for the next."""
    page = None
    with suppress(TimeoutError):
        async with asyncio.timeout(_LONGEST_WAIT):
            while page is not app.screen:
                page = app.screen
                for node in (page.focused or page).ancestors_with_self:  # the way that a key travels
                    reached = asyncio.Event()
                    if node is not app and page is app.screen and node.call_later(reached.set):
                        await reached.wait()
