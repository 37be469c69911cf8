"""Someone at the plain mode, with no terminal."""

import asyncio
import re
from collections import deque

from msgspec.structs import replace

from paytable.core.records.history import History
from paytable.core.records.setup import Seat, new_setup
from paytable.saves.library import Library
from paytable.saves.paths import games_path
from paytable.tui.plain.local.app import PlainApp
from tests.terminal import PATIENCE

SPEAKABLE = re.compile(r"""[A-Za-z0-9 .,:;!?$%'"()/+&-]*""")


class Listener:
    """Gives its answers in turn, and then the input ends. One that is a function is asked until it returns None."""

    def __init__(self, *answers):
        self.answers = deque(answers)
        self.said = [[]]
        """The lines before each prompt, and after the last."""
        self.prompts = []

    def say(self, text):
        self.said[-1].append(text)

    async def ask(self, prompt, *, secret=False):
        self.prompts.append(prompt)
        try:
            while self.answers:
                if not callable(self.answers[0]):
                    return self.answers.popleft()
                if (answer := self.answers[0](self)) is not None:
                    return answer
                self.answers.popleft()
            raise EOFError
        finally:
            self.said.append([])

    @property
    def latest(self):
        return "\n".join([*self.said[-1], *self.prompts[-1:]])

    @property
    def text(self):
        return "\n".join(
            text for lines, prompt in zip(self.said, [*self.prompts, ""], strict=True) for text in (*lines, prompt)
        )


def enter_until(words):
    return lambda listener: None if words in listener.latest else ""


def game_of(game="payday", seats=("Fox", "Owl:normal"), seed=1, *, edition="standard", undo=False, **options):
    players = [Seat(*each.split(":")) for each in seats]
    return History(new_setup(game, players, edition=edition, options=options, seed=seed, allow_undo=undo))


def library():
    return Library.at(games_path())


def hear(*answers, game=None, lessons=False, **settings):
    """From home, or in a game: a new one, or a saved one's ID. Every transcript is held to the line limit."""
    listener, games = Listener(*answers), library()
    try:
        first = games.add(game) if isinstance(game, History) else game
        app = PlainApp(games, listener)
        app.settings = replace(app.settings, lessons=lessons, **settings)
        asyncio.run(asyncio.wait_for(app.run(first), PATIENCE))
    finally:
        games.database.close()
    assert max(map(len, listener.said)) < 19
    return listener


def saved(game_id=1):
    games = library()
    try:
        return games.load(game_id)
    finally:
        games.database.close()
