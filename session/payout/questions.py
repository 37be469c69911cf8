"""Payout!'s prompts. What a choice would do comes from trying it on a copy of the game."""

from msgspec.structs import replace

from paytable.core.engine.game import ROLL
from paytable.core.payout.rules import events
from paytable.core.payout.rules.game import Payout
from paytable.core.payout.rules.prospects import plain_choice, prospects
from paytable.core.payout.rules.turn import ROB, STEP
from paytable.core.text.words import count
from paytable.session.narrator import Narrator
from paytable.session.payout.shapes import Shapes
from paytable.session.scene import SPACE, Choice, Question, Scene
from paytable.session.words.art import Dice
from paytable.session.words.text import Line, joined, line, loss, plain, quiet, say, warning


class Asking:
    """Of the seat that is to decide in one position."""

    def __init__(self, narrator: Narrator, shapes: Shapes, game: Payout, seat: int) -> None:
        self._name, self._money = narrator.name, narrator.money
        self._shapes = shapes
        self._game = game
        self._seat = seat

    def question(self) -> Question:
        game = self._game
        scene = {"roll": self._roll, "use": self._use, "meet": self._meet}.get(game.stage, self._vault)()
        start = [choice.move for choice in scene.choices].index(plain_choice(game))
        return Question(replace(scene, prospects=tuple(prospects(game).items())), start=start)

    def _roll(self) -> Scene:
        game, seat, fee = self._game, self._seat, self._game.edition.shortcut_fee
        choices = [Choice(SPACE, "Roll the dice", ROLL)]
        for key, move in enumerate(game.choices[1:], 1):
            host = int(move[-1])
            ahead = game.spaces[host] - game.spaces[seat]
            way = f"{count(abs(ahead), 'space')} {'ahead' if ahead > 0 else 'back'}"
            detail = say("pay {}; {}", loss(self._money(fee)), way)
            if game.knockout and game.cents[seat] == fee:
                detail = warning("knocks you out! ") + detail
            choices.append(Choice(str(key), f"Hop to {plain(self._name(host))}", move, detail, game.spaces[host]))
        text = line(f"{count(game.board.track_end + 1 - game.spaces[seat], 'space')} to the center.")
        return Scene(line("Your turn"), text, Dice((0, 0)), choices=tuple(choices))

    def _use(self) -> Scene:
        moves = list(reversed(self._game.choices))
        choices = tuple(Choice(move[-1], f"Move {move[-1]}", move, *self._outcome(move)) for move in moves)
        return Scene(line("Which die?"), art=Dice(tuple(int(move[-1]) for move in moves)), choices=choices)

    def _meet(self) -> Scene:
        loot = [event for event in self._game.preview(ROB) if isinstance(event, events.Paid)]
        haul, victims = sum(paid.amount for paid in loot), self._name.several(paid.payer for paid in loot)
        choices = (
            Choice(
                "r",
                "Rob",
                ROB,
                say("take {} from {}", self._money.change(haul), victims),
                self._game.spaces[self._seat],
            ),
            Choice("s", "Step on", STEP, *self._outcome(STEP)),
        )
        return Scene(line("Rob, or step on?"), art=Dice((self._game.pips,)), choices=choices)

    def _vault(self) -> Scene:
        game, money, knocked_out = self._game, self._money, self._game.stage == "knockout"
        choices = []
        for key, move in enumerate(game.choices, 1):
            shape = game.shape_in(move)
            coins = game.vaults[shape]
            takings = f"{money(coins)} leave the game" if knocked_out else say("take {}", money.change(coins))
            detail = say("{} {}", self._shapes.glyph(shape), takings if coins else quiet("empty"))
            choices.append(Choice(str(key), self._shapes.names[shape], move, detail))
        title = "Knocked out: which vault will you collect from?" if knocked_out else "Home! Which vault?"
        return Scene(line(title), line("From now on, whoever lands on its shape pays you."), choices=tuple(choices))

    def _outcome(self, move: str) -> tuple[Line, int]:
        """What a move onto a space would do, and which space that is."""
        name, money, glyph, after = self._name, self._money, self._shapes.glyph, self._game.copy()
        moved, *results = after.play(move)
        assert isinstance(moved, events.Moved)
        match results[:1]:
            case [events.Took(_, shape, amount)]:
                text = say("{} take {} from its vault", glyph(shape), money.change(amount))
            case [events.Deposited(_, shape, 0) | events.Paid(_, _, 0, _, _, int(shape))]:
                text = say("{} you have nothing left to pay with", glyph(shape))
            case [events.Deposited(_, shape, amount)]:
                text = say("{} pay {} into its empty vault", glyph(shape), warning(money(amount)))
            case [events.Paid(_, owner, amount, _, _, int(shape))]:
                text = say("{} pay {} to {}", glyph(shape), warning(money(amount)), name(owner))
            case _ if after.stage == "meet":
                loot = sum(event.amount for event in after.preview(ROB) if isinstance(event, events.Paid))
                rivals = [other for other in after.pawns_on(moved.space) if other != moved.seat]
                text = say("meet {}: rob {}, or step on", name.several(rivals), money.change(loot))
            case _:
                shapes = [after.shape_in(vault) for vault in after.choices]
                offers = (line(glyph(shape), " ", money.change(after.vaults[shape])) for shape in shapes)
                text = say("the center: claim {}", joined(offers, " or "))
        if after.stage == "knockout" and after.to_move == moved.seat:
            text += warning(" Knocked out!")
        return text, moved.space
