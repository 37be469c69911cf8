"""A walk through every screen on a real pty. Each stop is a name, the terminal, and words that it must show."""

import re
import socket
import sqlite3
from contextlib import closing
from functools import partial
from itertools import islice

from paytable.core.records.history import History
from paytable.saves.backups import back_up
from paytable.saves.paths import games_path, settings_path
from tests.games import history_of, played_on, setup_of
from tests.server.clients import PASSWORD
from tests.server.process import HURRIED, serving, ssh_to
from tests.stored import save
from tests.terminal import DOWN, ENTER, ESC, RIGHT, SELDOM_COLLECTING, UP, Tty
from tests.tui.prompts import PROMPTS

FOUR = ("human", "normal", "expert", "easy")
INSTANT = ("--pace", "instant")
local = partial(Tty, command=SELDOM_COLLECTING)

ON_A_PHONE = {
    "open-table": "tap an open seat",
    "settings": "Pace",
    "keys": "Playing",
    "review": "Review",
    "replay": "move",
    "hint": "chance to reach",
    "explore": "Day 22",
    "notices": "Quiet hours",
    "new-table-by-post": "By post",
}
"""The words to look for instead, where a phone says it otherwise or has to scroll for it."""
ALIKE = {
    *("no-saved-games", "payout-rules", "rename", "overwrite", "exported", "more-keys", "unreadable-game", "recovered"),
    *("sign-in", "password", "delete-account", "holiday", "join-by-code", "invite", "invitation-link", "ways-in"),
    *("give-up-seat", "start-short", "close-table", "forget-link", "empty-lobby", "lobby-help", "open-table"),
    *("my-turn", "waiting-by-post", "new-table-by-post", "whole-chat", "payout-final-board", "season-details"),
}
"""Stops that are laid out as another is, with other words. To save time, they are tried only at the smallest size."""
BOXED = {"export", "orders", "open-elsewhere", "sitting-down", "terms", "invitation", "quiet-hours", "browsers"}
"""Small dialogs, menus and forms. A large terminal is tried on others of their kind."""
UNMARKED = {
    *("no-saved-games", "empty-lobby", "ways-in", "personal-link", "invitation-link", "whole-chat", "log", "chart"),
    *("statements", "review", "empty-hall", "payday-results", "payout-results", "puzzle"),
}
"""Stops with nothing for a ▸ to point at."""


def walk(tty, *stops):
    """A stop with no name is only passed through. For its words, "not ..." waits for a dialog to be gone."""
    for name, keys, words in stops:

        def arrived(words=words):
            return (words.removeprefix("not ") in tty.text) != words.startswith("not ")

        if keys:
            tty.until(lambda: not arrived())  # or half of the last frame could pass for the next
            tty.send(keys)
        tty.until(arrived, repr(words))
        if name:
            yield name, tty, words


def home_and_library(**terminal):
    with local(**terminal) as tty:
        yield from walk(
            tty,
            ("home", "", "New game"),
            ("no-saved-games", "g", "No saved games yet"),
            ("", ESC, "How to play"),
            ("new-game", "n", "Start the game"),
            ("", ESC, "How to play"),
            ("settings", "s", "ASCII only"),
            ("", ESC, "How to play"),
            ("pay-day-rules", "h", "Get through the month"),
            ("payout-rules", RIGHT, "Race along a spiral"),
            ("keys", RIGHT, "Looking around"),
        )
        save(played_on(history_of("payout", players=FOUR)), played_on(history_of(players=FOUR, months=3), level="easy"))
        yield from walk(
            tty,
            ("", ESC, "New game"),
            ("hall-of-fame", "a", "Latest games"),
            ("", ESC, "New game"),
            ("", "g", "not How to play"),  # the home screen, too, will soon say "2 games"
            ("saved-games", "", "2 games"),
            ("more-keys", ".", "Results (enter)"),
            ("", ESC, "not Results (enter)"),
            ("rename", "n", "A title for this game"),
            ("", ESC, "2 games"),
            ("export", "e", "to this file"),
            ("overwrite", f"\x15{games_path()}{ENTER}", "That file exists"),
            ("", ENTER, "not That file exists"),
            ("exported", f"\x15{games_path().with_name('game.json')}{ENTER}", "Exported"),
            ("", ENTER, "not Exported"),
            ("delete", "d", "Delete this game?"),
            ("", "n", "not Delete this game?"),
            ("review", "v", "; better: "),
            ("replay", ENTER, "space Play"),
        )


def practice(**terminal):
    with local(**terminal) as tty:
        yield from walk(tty, ("", "", "New game"), ("puzzle", "p", "Puzzle 1 of 5"), ("verdict", "p", "Not the best"))
        for number in range(2, 6):
            yield from walk(tty, ("", " ", f"Puzzle {number} of 5"), ("", DOWN + ENTER, "Compare all"))
        yield from walk(tty, ("round-over", " ", "Another round"))


def campaign(**terminal):
    def mid_campaign(history):
        return history.game.month == 7 and history.game.stage == "offer" and history.game.to_move == 0

    save(played_on(History(setup_of(players=FOUR, months=12, edition="hard-times", seed=5, undo=True)), mid_campaign))
    settings_path().write_text('{"tutor": true}')
    with local("resume", *INSTANT, **terminal) as tty:
        yield from walk(
            tty,
            ("campaign", "", "Buy"),
            ("hint", "h", "best first"),
            ("menu", ESC, "Back to the game"),
            ("orders", "o", "Roll for me"),
            ("", ESC, "best first"),
            ("log", "l", "The game so far"),
            ("", "l", "best first"),
            ("chart", "c", "Highlights"),
            ("", "c", "best first"),
            ("statements", "m", "Statement: month 7"),
            ("", "m", "best first"),
            ("details", "d", "Next seat"),
            ("", "d", "best first"),
            ("explore", "x" + DOWN, "Back to the game"),
        )
        with local("resume", *INSTANT, **terminal) as second:
            yield from walk(second, ("open-elsewhere", "", "Continue here"))


def catching_up(**terminal):
    def next_month(history):
        return history.game.chapter == 3 and history.game.to_move == 0 and "roll" in history.game.choices

    played = played_on(History(setup_of(players=("human", *["normal"] * 5), months=3, seed=5)), next_month)
    save(History(played.setup, [(step.move, "normal") for step in played.steps]))  # an AI stood in
    with local("resume", *INSTANT, **terminal) as tty:
        yield from walk(tty, ("catching-up", "", "What mattered"), ("", "w", "Catching up"), ("", ENTER, "Your turn"))


def prompts(**terminal):
    games = (make() for make, _ in PROMPTS.values())
    save(next(games))
    settings_path().write_text('{"tutor": true, "pace": "instant"}')
    with local(**terminal) as tty:
        for name in PROMPTS:
            yield from walk(tty, ("", "", "New game"), (f"prompt-{name.replace(' ', '-')}", "c", "esc Menu"))
            save(*islice(games, 1))  # for the home screen to offer next
            if name == "deal":
                yield from walk(tty, ("tutor", "b", "are you sure?"))
            yield from walk(tty, ("", ESC, "Back to the game"), ("", "q", "New game"))


def endings(**terminal):
    def last_roll_of_month(history):
        return history.game.stage == "roll" and sorted(each.day for each in history.game.households) == [0, 0, 0, 30]

    months = (History(setup_of(players=["human"] * 4, months=3, seed=seed)) for seed in range(50))
    save(next(each for each in months if played_on(each, last_roll_of_month).game.month == 1))
    with local("resume", *INSTANT, **terminal) as tty:
        yield from walk(tty, ("", "", "Your turn"), ("", ENTER, "repay how much"), ("month-end", ENTER, "Change"))
    for number, game in enumerate(("payday", "payout"), 2):
        save(played_on(history_of(game, players=FOUR)))
        with local("resume", number, *INSTANT, **terminal) as tty:
            yield from walk(tty, (f"{game}-results", "", "Final board"), (f"{game}-final-board", "b", "Results"))
    save(played_on(history_of(players=["human"] * 6, months=6, season=3, twists=True, edition="hard-times", seed=5)))
    with local("resume", 4, *INSTANT, **terminal) as tty:
        yield from walk(
            tty,
            ("", "", "Final board"),
            ("seasons", "s", "won it"),
            ("", ESC, "Final board"),
            ("", "b", "Results"),
            ("season-details", "d", "nest egg $10,350"),
        )


def mishaps(**terminal):
    save(history_of(), history_of(moves="roll, die 2"))
    back_up(games_path())
    with closing(sqlite3.connect(games_path())) as db, db:
        db.execute("UPDATE moves SET move = 'rob'")
        db.execute("CREATE TRIGGER full BEFORE INSERT ON moves BEGIN SELECT RAISE(ABORT, 'the disk is full'); END")
    settings_path().write_text("{")
    with local(**terminal) as tty:
        yield from walk(
            tty,
            ("damaged-settings", "", "Using the default settings"),
            ("unreadable-game", ENTER, "could not be opened"),
            ("", ENTER, "not could not be opened"),
            ("", ENTER, "Your turn"),
            ("not-saved", " ", "NOT SAVED"),
        )
    for file in games_path().parent.glob("games.db*"):
        file.write_bytes(b"junk" * 2000)
    with local(**terminal) as tty:
        yield from walk(tty, ("recovery", "", "Restore the backup of"), ("recovered", ENTER, "is kept as"))


def joining(server, name):
    code = re.search(r"Invite code: +(\S+)", server.banner)[1]
    return DOWN.join((code, name, PASSWORD, PASSWORD)) + ENTER


def notices(**terminal):
    with (
        socket.create_server(("127.0.0.1", 0)) as ntfy,  # only named: no table is made
        serving("--ntfy", f"http://127.0.0.1:{ntfy.getsockname()[1]}", program=HURRIED) as server,
        ssh_to(server, **terminal) as fox,
    ):
        yield from walk(
            fox,
            ("", "", "I am new here"),
            ("", "n", "Password again"),
            ("", joining(server, "Fox"), "No tables yet"),
            ("", "p", "Keys and connections"),
            ("notices", "n", "Stalled table"),
            ("", "p", "Your password"),
            ("push", PASSWORD + ENTER, "Keep the topic private"),
            ("", "o", "Your password"),
            ("", PASSWORD + ENTER, "Stalled table"),
            ("quiet-hours", "h", "Your time zone"),
            ("", ESC, "Stalled table"),
            ("", ESC, "Delete this account"),
        )


def over_ssh(**terminal):
    with (
        socket.create_server(("127.0.0.1", 0)) as ntfy,  # only named, so that menus offer notices: nobody turns push on
        serving("--web", "0", "--ntfy", f"http://127.0.0.1:{ntfy.getsockname()[1]}", program=HURRIED) as server,
        ssh_to(server, **terminal) as fox,
        ssh_to(server, **terminal) as owl,
    ):
        yield from walk(
            fox,
            ("welcome", "", "I am new here"),
            ("sign-in", "s", "Password"),
            ("", ESC, "I am new here"),
            ("register", "n", "Password again"),
            ("empty-lobby", joining(server, "Fox"), "No tables yet"),
            ("empty-hall", "a", "Finish a game"),
            ("", ESC, "No tables yet"),
            ("account", "p", "Keys and connections"),
            ("password", "p", "Old password"),
            ("", ESC, "Delete this account"),
            ("holiday", "h", "Days from now"),
            ("", ESC, "Delete this account"),
            ("ways-in", "k", "Revoke or sign out"),
            ("", ESC, "Delete this account"),
            ("", "l", "Your password"),
            ("personal-link", PASSWORD + ENTER, "Open it on your phone"),
            ("", ESC, "Delete this account"),
            ("browsers", "b", "Personal link"),
            ("forget-link", ENTER, "let nobody in"),
            ("", "n", "not let nobody in"),
            ("", ESC, "Delete this account"),
            ("delete-account", "d", "Your password"),
            ("", ESC, "Keys and connections"),
            ("", ESC, "No tables yet"),
            ("join-by-code", "j", "code:"),
            ("", ESC, "No tables yet"),
            ("lobby-help", "?", "Getting a game going"),
            ("", ESC, "No tables yet"),
            ("new-table", "n", "Create the game"),
            ("sitting-down", ENTER, "When it is your turn"),
            ("", "w", "not When it is your turn"),
            ("terms", "e", "Clock for days"),
            ("", ESC, "Press s to start"),
            ("invite", "i", "will be kept for them"),
            ("", ESC, "Press s to start"),
            ("invitation-link", "l", "Send it to one guest"),
            ("", ESC, "Press s to start"),
            ("give-up-seat", UP + ENTER, "Keep my seat"),
            ("", "n", "not Keep my seat"),
            ("start-short", "s", "Start now?"),
            ("", "n", "not Start now?"),
        )
        yield from walk(
            owl,
            ("", "", "I am new here"),
            ("", "n", "Password again"),
            ("lobby", joining(server, "Owl"), "1 open seat"),
            ("open-table", ENTER, "press Enter on an open seat"),
            ("", ENTER, "When it is your turn"),
            ("", "w", "not When it is your turn"),
            ("", "t", "Say something"),
            ("", "Ready when you are" + ENTER, "Owl: Ready"),
        )
        yield from walk(
            fox,
            ("table", "", "Owl: Ready"),
            ("whole-chat", "c", "Oldest first"),
            ("", ESC, "Held by Owl"),
            ("close-table", "x", "Close this table?"),
            ("", "n", "not Close this table?"),
            ("my-turn", "s", "Your turn"),
        )
        yield from walk(owl, ("waiting", "", "Waiting for Fox"), ("chat", "t", "Say something"))
        yield from walk(
            fox,
            ("", ESC, "Back to the game"),
            ("", "q", "f Next table"),
            ("", "n", "Create the game"),
            ("new-table-by-post", DOWN + RIGHT, "Clock"),
            ("", ENTER, "Press i to invite"),
            ("", "i", "will be kept for them"),
            ("", "Owl" + ENTER, "Kept for Owl"),
        )
        yield from walk(
            owl,
            ("", ESC, "esc Menu"),
            ("", ESC, "End lessons"),
            ("", "n", "Lessons are off"),
            ("invitation", "f", "Accept, and sit down"),
            ("", "y", "Fox will start the game"),
        )
        yield from walk(fox, ("", "", "Everyone is seated"), ("", "s", "Pick a free perk"))
        yield from walk(owl, ("waiting-by-post", "", "you can leave"))


TOURS = (home_and_library, practice, campaign, catching_up, prompts, endings, mishaps, notices, over_ssh)
