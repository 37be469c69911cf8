"""Where a player chooses how to be told of their turn."""

from paytable.server.player import Player
from paytable.tui.screens.page import Page


class NoticesPage(Page):
    def __init__(self, player: Player) -> None:
        super().__init__()
        self._player = player
