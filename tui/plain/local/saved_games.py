"""The list of saved games, and what can be done with one."""

from collections.abc import Sequence

from paytable.core.errors import PaytableError
from paytable.core.table.store import StoreError
from paytable.core.text.words import count, listed
from paytable.saves.library import Library, Listing
from paytable.session.frontend import Frontend
from paytable.session.games import narrator_for
from paytable.session.reports.spreadsheet import has_statements
from paytable.session.words.listings import ago, seats_of
from paytable.session.words.text import Line, line
from paytable.tui.plain.local.mishaps import export, export_statements
from paytable.tui.plain.looking_back import read_replay, read_review
from paytable.tui.plain.menus import Option, choose, confirm
from paytable.tui.plain.speech import name
from paytable.tui.plain.talk import Talk


def described(game: Listing, players: Sequence[str] = ()) -> Line:
    state = "unreadable" if game.fault else game.progress.lower()
    return line(name(game.title or game.game_title), f", {state}, with ", name(listed(seats_of(game, players))))


async def browse(talk: Talk, library: Library, frontend: Frontend) -> int | None:
    """The ID of a game to open, if the player picks one. Raises StoreError."""
    off_loop = library.database.off_loop
    games = await off_loop(library.listings)
    if not games:
        talk.say("There are no saved games yet.")
        return None
    options: list[Option[Listing | None]] = [Option("Back", None)]
    players = await off_loop(library.players)
    options += [
        Option(line(described(each, players.get(each.id, ())), ", ", ago(each.played_at)), each) for each in games
    ]
    game = await choose(talk, count(len(games), "saved game"), options)
    if game is None:
        return None
    deeds = ["Results" if game.over else "Resume", "Replay", "Review", "Rename", "Export", "Delete", "Back"]
    deeds[-1:-1] = ["Statements as CSV"] * has_statements(game.game)
    match await choose(talk, f"Game {game.id}", [Option(deed, deed) for deed in deeds]):
        case "Results" | "Resume":
            return game.id
        case "Replay":
            await read_replay(talk, narrator_for(await off_loop(library.load, game.id)))
        case "Review":
            await read_review(talk, narrator_for(await off_loop(library.load, game.id)), frontend)
        case "Rename":
            await _rename(talk, library, game)
        case "Export":
            await export(talk, await off_loop(library.load, game.id), game.id)
        case "Statements as CSV":
            await export_statements(talk, await off_loop(library.load, game.id))
        case "Delete" if await confirm(talk, f"Delete it for good{', and from the hall of fame' * game.over}?"):
            await off_loop(library.delete, game.id)
            talk.say("Deleted.")
    return None


async def _rename(talk: Talk, library: Library, game: Listing) -> None:
    while title := await talk.ask("A new title, or none (Enter to leave it)"):
        try:
            await library.database.off_loop(library.rename, game.id, "" if title.casefold() == "none" else title)
        except StoreError:
            raise
        except PaytableError as error:
            talk.refuse(error)
        else:
            talk.say("Renamed.")
            return
