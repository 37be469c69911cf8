"""What the prompt shows while the table waits."""

from msgspec.structs import replace

from paytable.core.engine.game import ROLL
from paytable.session.narrator import Moment, Narrator
from paytable.session.play.venue import Venue, offer
from paytable.session.scene import SPACE, Choice, Question, Scene
from paytable.session.words.text import heading, line, quiet, say

LOOKING_BACK = (Choice("v", "Review", "review"), Choice("w", "Replay", "replay"))


def own_question(narrator: Narrator, moment: Moment, seat: int) -> Question:
    """For a seat that is held here."""
    name, question = narrator.name, narrator.question(moment, seat)
    scene = question.scene
    foot = scene.foot or line("" if scene.choices[0].key == SPACE else "arrows pick · enter chooses")
    title = say("{} · {}", name.with_pawn(seat), scene.title)
    return replace(question, scene=replace(scene, title=title, tone=f"edge-{name.color(seat)}", foot=foot))


def other_question(narrator: Narrator, moment: Moment, venue: Venue) -> Question:
    """When no seat that is held here is being asked."""
    table, game = venue.table, moment.game
    if table.trouble:
        return venue.trouble()
    if game.over:
        choices = [*venue.endgame_choices(), *LOOKING_BACK, Choice("g", "Results", "results"), venue.way_out]
        return offer(heading("The end"), narrator.verdict(), choices, start=None)
    if table.paused:
        text = line("Space goes on. Standing orders, and who plays each seat, are under o.")
        return Question(Scene(heading("Paused"), text))
    if table.prompt is None:
        return Question(Scene(narrator.name.with_pawn(game.turn), quiet("Playing…")))
    seat = table.prompt.seat
    scene = Scene(narrator.name.with_pawn(seat), say("Waiting for {}.", narrator.name(seat)))
    if game.to_move is not None and ROLL not in game.choices:
        asked = narrator.question(moment, seat).scene
        scene = replace(scene, title=say("{} · {}", scene.title, asked.title), art=asked.art)
    return venue.waiting(narrator, seat, scene)
