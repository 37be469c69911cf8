"""Payout!'s rules, with one edition's figures."""

from collections.abc import Mapping
from typing import Any

from paytable.core.payout.rules.edition import Edition
from paytable.session.payout.shapes import Shapes
from paytable.session.words.pages import Entry, Section
from paytable.session.words.text import NO_BREAK, gain, heading, joined, line, say, strong, warning


def rules(edition: Edition, options: Mapping[str, Any]) -> list[Section]:
    shapes = Shapes(edition.shapes)
    vaults = (line(shapes.named(shape), f"{NO_BREAK}{cents}¢") for shape, cents in enumerate(edition.starting_vaults))
    return [
        ("The idea", [
            f"Race along a spiral of {edition.track_length} spaces to the center, picking up cents on the way. "
            f"Everyone starts with {edition.starting_cents}¢. Once every pawn is in a vault, the most cents wins.",
            say("Each space bears a shape, and each shape has a vault. They start with: {}.", joined(vaults)),
        ]),
        ("Your turn", [
            "Roll two dice, and pick one. It is both how far you move and how many cents change hands, so a big "
            "number is a fast move with high stakes. Then look at your space and its vault:",
            Entry(strong(gain("Vault has coins")), "Take your number of them, or all if there are fewer."),
            Entry(warning("Vault is empty"), "Pay your number into it."),
            Entry(warning("Pawn in the vault"), "Pay your number to that player, as rent."),
            Entry(heading("Other pawns there"), "Rob each of your number, or step one space on and play "
                  "that space instead."),
            Entry(heading("The center"), "Move into a free vault with one of the space's two shapes (any free "
                  "vault, if both are taken) and take its coins. Your race is over: nobody can rob you, and whoever "
                  "lands on your shape pays you."),
        ]),
        ("Variants", [
            Entry(heading("Knockout"), "Run out of cents and you move into any free vault at once. Its coins "
                  "leave the game, but you collect from then on like any owner."),
            Entry(heading("Shortcuts"), f"Before you roll, you may pay {edition.shortcut_fee}¢ to a player "
                  "whose pawn is on a space beside yours, even across a wall, and jump to that space."),
        ]),
        ("Our rulings", [
            "The published rules leave these open, so they are ours, as is the board. If you owe more than you have, "
            "you pay what you have and no debt remains. A move stops on the last space. You may take one shortcut a "
            "turn. Under Knockout, a shortcut that takes your last cent knocks you out. Equal scores share the win.",
        ]),
    ]  # fmt: skip
