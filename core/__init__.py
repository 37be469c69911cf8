"""The rules of Pay Day and Payout!, as small state machines.

The names in `__all__`, here and in `paytable.core.ai`, are Paytable's public API (see docs/ai-and-api.md).
Every other module is private and may change in any release.
"""

from paytable.core.engine.game import Game
from paytable.core.errors import BadSetup, IllegalMove, MalformedMove
from paytable.core.registry import new_game

__all__ = ["BadSetup", "Game", "IllegalMove", "MalformedMove", "new_game"]
