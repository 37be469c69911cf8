"""The rules of a Payout! turn."""

from collections.abc import Iterable
from typing import Literal

from paytable.core.engine.game import ONLY_ROLL, ROLL, in_order_from
from paytable.core.payout.rules.events import Claimed, Deposited, KnockedOut, Moved, Paid, Rolled, Took
from paytable.core.payout.rules.state import IN_VAULT, State

ROB = "rob"
STEP = "step"
DICE = {f"dice {low} {high}": (low, high) for low in range(1, 7) for high in range(low, 7)}

_THROWS = tuple(DICE)
_USES = {move: tuple(f"use {pips}" for pips in sorted(set(dice))) for move, dice in DICE.items()}


def begin_turn(game: State, seat: int) -> None:
    game.turn = seat
    if game.shortcuts and game.cents[seat] >= game.edition.shortcut_fee:
        beside = game.board.neighbors[game.spaces[seat]]
        shortcuts = [f"shortcut {other}" for other, space in enumerate(game.spaces) if space in beside]
        game.ask(seat, "roll", (ROLL, *shortcuts))
    else:
        game.ask(seat, "roll", ONLY_ROLL)


def roll_or_shortcut(game: State, move: str) -> None:
    if move == ROLL:
        game.ask(None, "dice", _THROWS)
        return
    host = int(move[-1])
    _pay(game, game.turn, host, game.edition.shortcut_fee, "shortcut")
    _move(game, game.spaces[host], "shortcut")
    if game.knockout and not game.cents[game.turn]:
        _end_turn(game)
    else:
        game.ask(game.turn, "roll", ONLY_ROLL)


def throw(game: State, move: str) -> None:
    game.events.append(Rolled(game.turn, *DICE[move]))
    game.ask(game.turn, "use", _USES[move])


def use_die(game: State, move: str) -> None:
    game.pips = int(move[-1])
    _move(game, min(game.spaces[game.turn] + game.pips, game.board.last), "die")
    _resolve(game)


def rob_or_step(game: State, move: str) -> None:
    space = game.spaces[game.turn]
    if move == STEP:
        _move(game, space + 1, "step")
        _resolve(game)
        return
    for seat in in_order_from(game.turn, len(game.spaces))[1:]:
        if game.spaces[seat] == space:
            _pay(game, seat, game.turn, game.pips, "robbery")
    _end_turn(game)


def enter_vault(game: State, move: str) -> None:
    seat, shape = game.to_move, game.shape_in(move)
    assert seat is not None
    coins, game.vaults[shape] = game.vaults[shape], 0
    game.owners[shape] = seat
    game.spaces[seat] = IN_VAULT
    if game.stage == "knockout":
        game.events.append(KnockedOut(seat, shape, coins))
    else:
        game.cents[seat] += coins
        game.events.append(Claimed(seat, shape, coins))
    _end_turn(game)


def _move(game: State, space: int, how: Literal["die", "step", "shortcut"]) -> None:
    start, game.spaces[game.turn] = game.spaces[game.turn], space
    game.events.append(Moved(game.turn, start, space, how))


def _resolve(game: State) -> None:
    seat = game.turn
    space = game.spaces[seat]
    if space > game.board.track_end:
        game.ask(seat, "vault", _free_vaults(game, game.board.shapes[space]) or _any_free_vault(game))
    elif game.spaces.count(space) > 1:
        game.ask(seat, "meet", (ROB, STEP))
    else:
        _visit_vault(game, seat, game.board.shapes[space][0])
        _end_turn(game)


def _visit_vault(game: State, seat: int, shape: int) -> None:
    owner = game.owners[shape]
    if owner is not None:
        _pay(game, seat, owner, game.pips, "vault", shape)
    elif game.vaults[shape]:
        amount = min(game.pips, game.vaults[shape])
        game.vaults[shape] -= amount
        game.cents[seat] += amount
        game.events.append(Took(seat, shape, amount))
    else:
        amount = min(game.pips, game.cents[seat])
        game.cents[seat] -= amount
        game.vaults[shape] += amount
        game.events.append(Deposited(seat, shape, amount, game.pips))


def _pay(
    game: State,
    payer: int,
    payee: int,
    owed: int,
    reason: Literal["robbery", "vault", "shortcut"],
    shape: int | None = None,
) -> None:
    amount = min(owed, game.cents[payer])
    game.cents[payer] -= amount
    game.cents[payee] += amount
    game.events.append(Paid(payer, payee, amount, owed, reason, shape))


def _free_vaults(game: State, shapes: Iterable[int]) -> tuple[str, ...]:
    return tuple(f"vault {game.edition.shapes[shape]}" for shape in shapes if game.owners[shape] is None)


def _any_free_vault(game: State) -> tuple[str, ...]:
    return _free_vaults(game, range(len(game.owners)))


def _end_turn(game: State) -> None:
    seats = len(game.spaces)
    if game.knockout and 0 in game.cents:
        for seat in in_order_from(game.turn, seats):
            if not game.cents[seat] and game.spaces[seat] != IN_VAULT:
                game.ask(seat, "knockout", _any_free_vault(game))
                return
    for ahead in range(1, seats + 1):
        seat = (game.turn + ahead) % seats
        if game.spaces[seat] != IN_VAULT:
            if seat <= game.turn:
                game.round += 1
            begin_turn(game, seat)
            return
    game.finish()
