"""Both games behind OpenSpiel's interface, through nothing but Paytable's public API."""

import tomllib

import pyspiel

from paytable.core import new_game
from paytable.core.editions import built_in_files


def _every_move(name):
    edition = tomllib.loads(built_in_files(name)["standard"].read_text())
    pips = range(1, 7)
    if name == "payout":
        chance = [f"dice {low} {high}" for low in pips for high in range(low, 7)]
        choices = [*(f"use {n}" for n in pips), *(f"vault {shape}" for shape in edition["shapes"])]
        return chance, ["roll", "rob", "step", *choices, *(f"shortcut {seat}" for seat in range(6))]
    chance = [*(f"die {n}" for n in pips), *(f"card {card['id']}" for card in edition["mail"] + edition["deals"])]
    choices = [*(f"ticket {n}" for n in pips), *(f"sell {deal['id']}" for deal in edition["deals"])]
    return chance, ["roll", "buy", "pass", *choices, *(f"repay {n * 1000}" for n in range(500))]


MOVES = {name: _every_move(name) for name in ("payday", "payout")}
ACTIONS = {
    name: {move: action for moves in lists for action, move in enumerate(moves)} for name, lists in MOVES.items()
}


def _game_type(name):
    return pyspiel.GameType(
        short_name=f"paytable_{name}",
        long_name=f"Paytable's {name}",
        dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
        chance_mode=pyspiel.GameType.ChanceMode.EXPLICIT_STOCHASTIC,
        information=pyspiel.GameType.Information.PERFECT_INFORMATION,
        utility=pyspiel.GameType.Utility.CONSTANT_SUM,
        reward_model=pyspiel.GameType.RewardModel.TERMINAL,
        max_num_players=6,
        min_num_players=2,
        provides_information_state_string=False,
        provides_information_state_tensor=False,
        provides_observation_string=False,
        provides_observation_tensor=False,
        parameter_specification={
            "players": 2,
            **({"months": 2} if name == "payday" else {"knockout": False, "shortcuts": False}),
        },
    )


class _Game(pyspiel.Game):
    name = ""

    def __init__(self, params=None):
        kind = _game_type(self.name)
        self.options = kind.parameter_specification | (params or {})
        self.seats = self.options.pop("players")
        chance, choices = MOVES[self.name]
        info = pyspiel.GameInfo(
            num_distinct_actions=len(choices),
            max_chance_outcomes=len(chance),
            num_players=self.seats,
            min_utility=0.0,
            max_utility=1.0,
            utility_sum=1.0,
            max_game_length=20_000,
        )
        super().__init__(kind, info, params or {})

    def new_initial_state(self):
        return State(self)


class PayDay(_Game):
    name = "payday"


class Payout(_Game):
    name = "payout"


class Held:
    """OpenSpiel clones a state by deep copy. This makes that the game's own cheap one."""

    def __init__(self, game):
        self.game = game

    def __deepcopy__(self, memo):
        return Held(self.game.copy())


class State(pyspiel.State):
    def __init__(self, game):
        super().__init__(game)
        self.name = game.name
        self.held = Held(new_game(game.name, game.seats, **game.options))

    def current_player(self):
        game = self.held.game
        return (
            pyspiel.PlayerId.TERMINAL
            if game.over
            else pyspiel.PlayerId.CHANCE
            if game.to_move is None
            else game.to_move
        )

    def is_terminal(self):
        return self.held.game.over

    def chance_outcomes(self):
        return sorted((ACTIONS[self.name][move], chance) for move, chance in self.held.game.chance_outcomes())

    def returns(self):
        winners = self.held.game.winners()
        return [1 / len(winners) if seat in winners else 0.0 for seat in range(self.num_players())]

    def _legal_actions(self, player):
        return sorted(ACTIONS[self.name][move] for move in self.held.game.legal_moves())

    def _apply_action(self, action):
        self.held.game.play(self._action_to_string(self.current_player(), action))

    def _action_to_string(self, player, action):
        return MOVES[self.name][player != pyspiel.PlayerId.CHANCE][action]

    def __str__(self):
        return str(self.held.game.position())


for _each in (PayDay, Payout):
    pyspiel.register_game(_game_type(_each.name), _each)
