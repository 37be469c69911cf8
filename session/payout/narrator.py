"""Payout!'s narrator."""

from collections import Counter
from collections.abc import Iterable

from paytable.core.engine.game import Game
from paytable.core.payout.rules import events
from paytable.core.payout.rules.game import Payout
from paytable.core.payout.rules.state import IN_VAULT
from paytable.core.payout.rules.turn import ROB
from paytable.core.records.history import History
from paytable.session.bests import Bests
from paytable.session.narrator import Moment, Narrator
from paytable.session.news import News
from paytable.session.payout.beats import Telling
from paytable.session.payout.board import Space, Spiral, Stake, Track, Vault
from paytable.session.payout.news import news
from paytable.session.payout.questions import Asking
from paytable.session.payout.rules import rules
from paytable.session.payout.shapes import GLYPHS, Shapes
from paytable.session.scene import Beat, Question
from paytable.session.words.pages import Sheet
from paytable.session.words.text import Line, gain, joined, line, loss, marked, plain, say, strong

_SOURCES = ("Vaults", "Robbery", "Rent", "Shortcuts")


def _payout(game: Game) -> Payout:
    assert isinstance(game, Payout)
    return game


class PayoutNarrator(Narrator):
    tagline = "A ten-minute race down a spiral, robbing friends for cents."
    emblem = joined((marked(f"shape-{shape}", glyph) for shape, glyph in enumerate(GLYPHS.values())), "  ")
    score_title = "Cents"
    chapter_title = "Round"
    has_statements = False
    rules = staticmethod(rules)

    def __init__(self, history: History, *, ascii_only: bool = False) -> None:
        super().__init__(history, ascii_only=ascii_only)
        game = _payout(history.game)
        self._board, self._shapes = game.board, Shapes(game.edition.shapes)
        self._track = Track(tuple(map(self._space, self._board.cells)), ascii_only)
        self._holdings: list[tuple[int, Line]] = []
        self._vaults: tuple[Vault, ...] = ()
        unit = "¢" * ascii_only  # there, a bare + is the diamond
        self._take, self._pay_in = Stake(strong(gain(f"+{unit}")), gain("take")), Stake(loss(f"−{unit}"), loss("pay"))

    def board(self, game: Game) -> Spiral:
        game = _payout(game)
        return Spiral(self._track, tuple(map(self._stake, game.owners, game.vaults)))

    def grid(self) -> dict[int, tuple[int, int]]:
        return self._board.cells

    def space_of(self, game: Game, seat: int) -> int | None:
        space = _payout(game).spaces[seat]
        return None if space == IN_VAULT else space

    def panels(self, moment: Moment, seat: int) -> tuple[Vault, ...]:
        game = _payout(moment.game)
        owners = [() if owner is None else self.name.at(moment.moves).with_pawn(owner) for owner in game.owners]
        if (holdings := list(zip(game.vaults, owners, strict=True))) != self._holdings:  # every frame asks
            self._holdings = holdings
            self._vaults = tuple(
                Vault(shape, self._shapes.named(shape), cents, self.money.total(cents), owner, self.ascii_only)
                for shape, (cents, owner) in enumerate(holdings)
            )
        return self._vaults

    def narrate(self, move: int) -> list[Beat]:
        return Telling(self, self._shapes, _payout(self.history.game).edition, move).beats()

    def question(self, moment: Moment, seat: int) -> Question:
        return Asking(self, self._shapes, _payout(moment.game), seat).question()

    def explain(self, game: Game, space: int) -> Line:
        game, shapes = _payout(game), self._board.shapes[space]
        name = line(strong(f"Space {space}, "), joined(map(self._shapes.named, shapes), " and "), ". ")
        if space > self._board.track_end:
            return line(name, "The center: move into one of these vaults, take its coins, and collect from then on.")
        if rivals := game.pawns_on(space):
            return name + say("Land here to rob {} of your die, or to step one space on.", self.name.several(rivals))
        owner, coins = game.owners[shapes[0]], game.vaults[shapes[0]]
        if owner is not None:
            return name + say("Land here and you pay your die to {}, who sits in its vault.", self.name(owner))
        if coins:
            return line(name, f"Land here and you take your die from its vault, which holds {self.money(coins)}.")
        return line(name, "Its vault is empty, so land here and you pay your die into it.")

    def describe(self, move: str) -> str:
        verb, _, what = move.partition(" ")
        if verb == "shortcut":
            return f"hop to {plain(self.name(int(what)))}"
        return {"use": f"move {what}", "step": "step on", "vault": f"take the {what} vault"}.get(verb, move)

    def highlights(self, moves: int) -> list[tuple[Line, Line, Line]]:
        bests = Bests(self, ("Best robbery", "Richest payout", "Highest rent"))
        for at, step in enumerate(self.history.steps[:moves]):
            when = f"round {self.history.chapter_at(at)}"
            loot = sum(event.amount for event in step.events if isinstance(event, events.Paid) and step.move == ROB)
            bests.enter("Best robbery", loot, step.seat or 0, when, at)
            for event in step.events:
                match event:
                    case events.Took(seat, shape, amount) | events.Claimed(seat, shape, amount):
                        bests.enter(
                            "Richest payout", amount, seat, f"from the {self._shapes.names[shape]} vault in {when}", at
                        )
                    case events.Paid(_, owner, amount, _, "vault"):
                        bests.enter("Highest rent", amount, owner, when, at)
        return bests.rows()

    def news(self, since: int) -> Iterable[News]:
        return news(self, since)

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
        game, money = _payout(self.history.game), self.money
        start, sources = line(money(game.edition.starting_cents)), _SOURCES if game.shortcuts else _SOURCES[:-1]
        figures = [
            [start, *(money.change(gains[seat, source]) for source in sources), money.total(cents)]
            for seat, cents in enumerate(game.scores())
        ]
        return self.sheet("Final count", ("Start", *sources, "Total"), figures)

    def _space(self, space: int) -> Space:
        board = self._board
        glyphs = tuple(map(self._shapes.glyph, board.shapes[space]))
        return Space(board.cells[space], glyphs, board.shapes[space][0] if space <= board.track_end else None)

    def _stake(self, owner: int | None, cents: int) -> Stake:
        if owner is None:
            return self._take if cents else self._pay_in
        token = marked(f"name-{self.name.color(owner)}", self.name.token(owner))
        return Stake(loss("→") + token, loss("pay ") + token)
