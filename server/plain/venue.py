"""One of the server's tables, as the venue of a game in the plain mode."""

from msgspec.structs import replace

from paytable.server.plain.wording import typed
from paytable.server.tables.venue import HostedGame
from paytable.session.narrator import Narrator
from paytable.session.play.catching_up import Away
from paytable.session.scene import Question, Scene
from paytable.session.words.text import Line


class PlainVenue(HostedGame):
    """It leaves out the chat, which `Chat` says wherever at the table the player is."""

    def hear_chat(self, moves: int) -> bool:
        return False

    def away(self) -> Away:
        return replace(super().away(), unread=(), mark_read=lambda: None)

    def afterwards(self) -> Line:
        return ()

    def news(self) -> Line:
        """A rematch or a request for a seat, for as long as it waits for this player."""
        return typed(self._rematch_news() or self._request_news())

    def waiting(self, narrator: Narrator, seat: int, usual: Scene) -> Question:
        question = super().waiting(narrator, seat, usual)
        return replace(question, scene=replace(question.scene, text=typed(question.scene.text), foot=()))
