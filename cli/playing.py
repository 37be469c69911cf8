"""The commands that open the full-screen app, or the plain mode."""

from typing import Any

import click

from paytable.cli.databases import game_from, local_library
from paytable.cli.launching import need_terminal, run_app, run_plain, wants_plain
from paytable.cli.options import edition_from, game_options, given, pace_option, plain_option
from paytable.core.ai.bot import LEVELS, check_level
from paytable.core.errors import PaytableError
from paytable.core.records.history import History
from paytable.core.records.setup import HUMAN, Seat, check_new_seats, new_setup
from paytable.saves.library import Library
from paytable.saves.settings import Pace


def home(plain: bool = False) -> None:
    run = run_plain if _is_plain(plain) else run_app
    with local_library() as library:
        run(library)


@click.command(epilog="\b\nExample:\n  paytable play payday --seat Fox --seat Owl:normal --months 3")
@click.option(
    "--seat",
    "seats",
    multiple=True,
    metavar="NAME[:LEVEL]",
    help=f"A seat, in playing order; give 2 to 6. No level means a person. Levels: {', '.join(LEVELS)}.",
)
@game_options
@click.option("--title", default="", help="A title for the list of saved games.")
@click.option("--undo", is_flag=True, help="Let people take back their last choice.")
@pace_option
@plain_option
def play(
    game: str,
    seats: tuple[str, ...],
    edition: str,
    seed: int | None,
    title: str,
    undo: bool,
    pace: Pace | None,
    plain: bool = False,
    **options: Any,
) -> None:
    """Start a new game of payday or payout."""
    chosen = [_seat(text) for text in seats]
    setup = new_setup(
        game,
        chosen,
        edition=edition_from(game, edition),
        options=given(options),
        seed=seed,
        title=title,
        allow_undo=undo,
    )
    check_new_seats(chosen)
    plain = _is_plain(plain)
    with local_library() as library:
        _play(library, library.add(History(setup)), pace, plain)


@click.command()
@click.argument("game_id", metavar="[ID]", type=int, required=False)
@pace_option
@plain_option
def resume(game_id: int | None, pace: Pace | None, plain: bool = False) -> None:
    """Carry on the latest unfinished game, or the one with this ID."""
    with local_library() as library:
        game = library.latest_unfinished() if game_id is None else library.listing(game_id)
        if game is None:
            raise PaytableError("there is no unfinished game to resume; run `paytable` to start one")
        _play(library, game.id, pace, _is_plain(plain))


@click.command()
@click.argument("source", metavar="ID|FILE", type=click.Path(readable=False))
@pace_option
@plain_option
def replay(source: str, pace: Pace | None, plain: bool = False) -> None:
    """Step through a saved game or a record, forwards and backwards."""
    history = game_from(source)
    if _is_plain(plain):
        with local_library() as library:
            run_plain(library, history)
        return
    from paytable.tui.play.replay import Replay

    with local_library() as library:
        run_app(library, lambda: Replay(history), pace)


def _seat(text: str) -> Seat:
    """A name with a colon in it is written with its player: "Dr: No:human"."""
    name, colon, player = text.rpartition(":")
    if not colon:
        return Seat(text)
    return Seat(name, HUMAN if player == HUMAN else check_level(player))


def _is_plain(asked: bool) -> bool:
    """Raises PaytableError if neither mode can run."""
    if not (plain := wants_plain(asked)):
        need_terminal()
    return plain


def _play(library: Library, game_id: int, pace: Pace | None, plain: bool) -> None:
    if plain:
        run_plain(library, game_id)
        return
    from paytable.saves.saved_game import SavedGame
    from paytable.session.play.local import LocalGame
    from paytable.tui.local.play import LocalPlay

    saved = SavedGame(library, game_id)
    history, mine = saved.open()
    run_app(library, lambda: LocalPlay(LocalGame(saved, history, mine)), pace)
