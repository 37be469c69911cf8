"""Payout!'s view."""

from collections import Counter

from paytable.core.payout.rules import events
from paytable.core.payout.rules.game import Payout
from paytable.core.payout.rules.turn import ROB
from paytable.core.records.history import History
from paytable.tui.old.cast import Cast
from paytable.tui.old.highlights import Records
from paytable.tui.old.ink import Line, Part, joined, line, say
from paytable.tui.old.payout.rules import rules
from paytable.tui.old.payout.shapes import GLYPHS, Shapes
from paytable.tui.old.payout.spiral import Spiral
from paytable.tui.old.payout.vaults import VaultPanel
from paytable.tui.old.view import GameView, Sheet
from paytable.tui.old.widgets.panel import Panel

_SOURCES = ("Vaults", "Robbery", "Rent", "Shortcuts")


class PayoutView(GameView):
    tagline = "A ten-minute race down a spiral, robbing friends for cents."
    emblem = joined(((glyph, f"shape{shape}") for shape, glyph in enumerate(GLYPHS.values())), "  ")
    score_title = "Cents"
    chapter_title = "Round"
    keeps_accounts = False
    rules = staticmethod(rules)

    def __init__(self, history: History, cast: Cast) -> None:
        super().__init__(history, cast)
        self.shapes = Shapes(self.game.edition.shapes)

    @property
    def game(self) -> Payout:
        assert isinstance(self.frame.game, Payout)
        return self.frame.game

    def board(self) -> Spiral:
        return Spiral(self)

    def panels(self) -> list[Panel]:
        return [VaultPanel(self)]

    def explain(self, space: int) -> Line:
        game, cast = self.game, self.cast
        shapes = game.board.shapes[space]
        name = line((f"Space {space}, ", "bold"), joined(map(self.shapes.named, shapes), " and "), ". ")
        if space > game.board.track_end:
            return name + line("The center: move into one of these vaults, take its coins, and collect from then on.")
        if rivals := game.pawns_on(space):
            return name + say("Land here to rob {} of your die, or to step one space on.", cast.names(rivals))
        owner, coins = game.owners[shapes[0]], game.vaults[shapes[0]]
        if owner is not None:
            return name + say("Land here and you pay your die to {}, who sits in its vault.", cast.name(owner))
        if coins:
            return name + line(f"Land here and you take your die from its vault, which holds {cast.money(coins)}.")
        return name + line("Its vault is empty, so land here and you pay your die into it.")

    def describe(self, move: str) -> str:
        verb, _, what = move.partition(" ")
        if verb == "shortcut":
            return f"hop to {self.cast.name(int(what))[0]}"
        words = {"use": f"move {what}", "step": "step on", "vault": f"take the {what} vault"}
        return words.get(verb, move)

    def highlights(self) -> list[list[Part]]:
        records = Records(self.cast, ("Best robbery", "Richest payout", "Highest rent"))
        for at, step in enumerate(self.history.steps[: self.frame.at]):
            when = f"round {self.history.chapter_at(at)}"
            loot = sum(event.amount for event in step.events if isinstance(event, events.Paid) and step.move == ROB)
            records.enter("Best robbery", loot, step.seat or 0, when)
            for event in step.events:
                match event:
                    case events.Took(seat, shape, amount) | events.Claimed(seat, shape, amount):
                        records.enter(
                            "Richest payout", amount, seat, f"from the {self.shapes.names[shape]} vault in {when}"
                        )
                    case events.Paid(_, owner, amount, _, "vault"):
                        records.enter("Highest rent", amount, owner, when)
        return records.rows()

    def reckoning(self) -> Sheet:
        gains: Counter[tuple[int, str]] = Counter()
        for event in self.history.events():
            match event:
                case events.Took(seat, _, amount) | events.Claimed(seat, _, amount):
                    gains[seat, "Vaults"] += amount
                case events.Deposited(seat, _, amount):
                    gains[seat, "Vaults"] -= amount
                case events.Paid(payer, payee, amount, _, reason):
                    source = {"robbery": "Robbery", "vault": "Rent", "shortcut": "Shortcuts"}[reason]
                    gains[payee, source] += amount
                    gains[payer, source] -= amount
        cast, sources = self.cast, _SOURCES if self.game.shortcuts else _SOURCES[:-1]
        start = cast.money(self.game.edition.starting_cents)
        rows: list[list[Part]] = [
            [start, *(cast.signed(gains[seat, source]) for source in sources), cast.sum(cents)]
            for seat, cents in enumerate(self.history.game.scores())
        ]
        return Sheet("Final count", ("Start", *sources, "Total"), rows)
