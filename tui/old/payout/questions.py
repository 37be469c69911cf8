"""Payout!'s prompts. What a choice would do comes from trying it on a copy of the game."""

from typing import TYPE_CHECKING

from paytable.core.engine.game import ROLL
from paytable.core.payout.rules import events
from paytable.core.payout.rules.turn import ROB, STEP
from paytable.core.text.words import count
from paytable.tui.old.art import dice
from paytable.tui.old.ink import Line, joined, line, say
from paytable.tui.old.scene import SPACE, Choice, Scene

if TYPE_CHECKING:
    from paytable.tui.old.payout.view import PayoutView


def question(view: "PayoutView", seat: int) -> Scene:
    return {"roll": _roll, "use": _use, "meet": _meet}.get(view.game.stage, _vault)(view, seat)


def _roll(view: "PayoutView", seat: int) -> Scene:
    game, cast = view.game, view.cast
    choices = [Choice(SPACE, "Roll the dice", ROLL)]
    for key, move in enumerate(game.choices[1:], 1):
        host = int(move[-1])
        gain = game.spaces[host] - game.spaces[seat]
        way = f"{count(abs(gain), 'space')} {'ahead' if gain > 0 else 'back'}"
        detail = say("pay {}; {}", (cast.money(game.edition.shortcut_fee), "loss"), way)
        if game.knockout and game.cents[seat] == game.edition.shortcut_fee:
            detail = line(("knocks you out! ", "bold loss"), detail)
        choices.append(Choice(str(key), f"Hop to {cast.name(host)[0]}", move, detail, game.spaces[host]))
    left = game.board.track_end + 1 - game.spaces[seat]
    return Scene(line("Your turn"), line(f"{count(left, 'space')} to the center."), dice(0, 0), choices=choices)


def _use(view: "PayoutView", seat: int) -> Scene:
    moves = view.game.choices
    choices = [Choice(move[-1], f"Move {move[-1]}", move, *_outcome(view, move)) for move in reversed(moves)]
    return Scene(line("Which die?"), art=dice(*(int(move[-1]) for move in reversed(moves))), choices=choices)


def _meet(view: "PayoutView", seat: int) -> Scene:
    cast = view.cast
    loot = [event for event in view.game.preview(ROB) if isinstance(event, events.Paid)]
    haul = say(
        "take {} from {}", cast.signed(sum(paid.amount for paid in loot)), cast.names([paid.payer for paid in loot])
    )
    choices = [
        Choice("r", "Rob", ROB, haul, view.game.spaces[seat]),
        Choice("s", "Step on", STEP, *_outcome(view, STEP)),
    ]
    return Scene(line("Rob, or step on?"), art=dice(view.game.pips), choices=choices)


def _vault(view: "PayoutView", seat: int) -> Scene:
    game, cast, knocked_out = view.game, view.cast, view.game.stage == "knockout"
    choices = []
    for key, move in enumerate(game.choices, 1):
        shape = game.shape_in(move)
        coins = game.vaults[shape]
        gain = line(f"{cast.money(coins)} leave the game") if knocked_out else say("take {}", cast.signed(coins))
        detail = say("{} {}", view.shapes.glyph(shape), gain if coins else ("empty", "muted"))
        choices.append(Choice(str(key), view.shapes.names[shape], move, detail))
    title = "Knocked out: which vault will you collect from?" if knocked_out else "Home! Which vault?"
    return Scene(line(title), line("From now on, whoever lands on its shape pays you."), choices=choices)


def _outcome(view: "PayoutView", move: str) -> tuple[Line, int]:
    """What a move onto a space would do, and which space that is."""
    cast, glyph, after = view.cast, view.shapes.glyph, view.game.copy()
    moved, *results = after.play(move)
    assert isinstance(moved, events.Moved)
    match results[:1]:
        case [events.Took(_, shape, amount)]:
            text = say("{} take {} from its vault", glyph(shape), cast.signed(amount))
        case [events.Deposited(_, shape, 0) | events.Paid(_, _, 0, _, _, int(shape))]:
            text = say("{} you have nothing left to pay with", glyph(shape))
        case [events.Deposited(_, shape, amount)]:
            text = say("{} pay {} into its empty vault", glyph(shape), (cast.money(amount), "bold loss"))
        case [events.Paid(_, owner, amount, _, _, int(shape))]:
            text = say("{} pay {} to {}", glyph(shape), (cast.money(amount), "bold loss"), cast.name(owner))
        case _ if after.stage == "meet":
            loot = sum(event.amount for event in after.preview(ROB) if isinstance(event, events.Paid))
            rivals = [other for other in after.pawns_on(moved.space) if other != moved.seat]
            text = say("meet {}: rob {}, or step on", cast.names(rivals), cast.signed(loot))
        case _:
            shapes = [after.shape_in(vault) for vault in after.choices]
            offers = (line(glyph(shape), " ", cast.signed(after.vaults[shape])) for shape in shapes)
            text = say("the center: claim {}", joined(offers, " or "))
    if after.stage == "knockout" and after.to_move == moved.seat:
        text += [(" Knocked out!", "bold loss")]
    return text, moved.space
