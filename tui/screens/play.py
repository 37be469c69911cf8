"""A game in play: what the prompt box offers, and what the keys do. The page holds some of the seats, or none."""

from collections.abc import Callable, Sequence
from functools import partial

from paytable.core.engine.game import ROLL
from paytable.core.table.table import Table
from paytable.core.table.viewer import Prompt
from paytable.core.text.words import sentence
from paytable.tui.old.ink import Line, Part, line, say, under
from paytable.tui.old.scene import SPACE, Choice, Remark, Scene
from paytable.tui.old.screens.dialog import Dialog, nothing
from paytable.tui.old.screens.page import Command
from paytable.tui.old.widgets.menu import Item
from paytable.tui.old.widgets.podium import verdict
from paytable.tui.old.widgets.prompt import PromptBox
from paytable.tui.question import Question
from paytable.tui.recap import recap, rolled_unasked
from paytable.tui.screens.following import FollowingPage
from paytable.tui.screens.orders import OrdersPage
from paytable.tui.screens.results import Results, looking_back
from paytable.tui.screens.settings import SettingsPage

_PACE_KEYS = {"plus": 1, "equals_sign": 1, "minus": -1}


class PlayPage(FollowingPage):
    LEAVE = "Home"
    CAN_BE_AWAY = False
    hints = True

    def __init__(self, table: Table, seats: frozenset[int]) -> None:
        super().__init__(table, seats)
        self._told: Line = []
        self._remarks: list[Remark] = []
        self._question: Question | None = None
        self._offered: dict[str, Callable[[], object] | None] = {}
        self.results: Results | None = None
        """Set once they have been shown."""
        self._welcome_back()

    def aside(self) -> Line:
        return self._told or super().aside()

    def remarks(self) -> Sequence[Remark]:
        return self._remarks

    def tell(self, text: Line) -> None:
        """Say something under the log, until the player's next move."""
        self._told = text
        self.draw()

    def _welcome_back(self) -> None:
        if not self.people:
            return
        asked = self.history.game.awaited
        seat = self.frame.viewed = asked if asked is not None and asked in self.people else min(self.people)
        if news := recap(self.view, seat, shared=len(self.people) > 1):
            self._told, self.frame.changes = news.text, news.changes
            if news.since:
                mark = say("── since {}'s last turn ──", self.cast.name(seat))
                self._remarks.append(Remark(news.since, under("italic muted", mark)))

    # What local play and SSH play do differently

    def endgame_commands(self) -> list[Command]:
        """Besides looking back, and leaving."""
        return []

    def news(self) -> Line:
        """What has happened since the game ended, to be said under the results."""
        return []

    def leave(self) -> None:
        self.close()

    def table_commands(self) -> list[Command]:
        table = self.table
        if table.trouble or self.history.game.over:
            return []
        commands = []
        if self.may_pause and not table.attended:
            commands.append(Command("z", "Go on" if table.paused else "Pause", lambda: table.pause(not table.paused)))
        if self.viewer.seats:
            commands.append(Command("o", "Orders", self._open_orders, "roll for me, or let an AI play"))
        return commands

    @property
    def may_pause(self) -> bool:
        return bool(self.viewer.seats)

    def trouble_commands(self) -> list[Command]:
        return [Command("r", "Try again", self.table.retry)]

    def waiting_scene(self, seat: int) -> Scene:
        """The table is asking a seat that this page does not hold."""
        badge, text, game = self.cast.badge(seat), say("Waiting for {}.", self.cast.name(seat)), self.frame.game
        if game.to_move is None or ROLL in game.choices:
            return Scene(badge, text)
        asked = self.view.question(seat)
        return Scene(say("{} · {}", badge, asked.title), text, asked.art)

    def trouble_scene(self) -> Scene:
        title = line(("Play is paused: the game cannot be saved", "bold loss"))
        return self.offer(title, line(sentence(self.table.trouble)), self.trouble_commands())

    def your_turn(self) -> None:
        """A prompt has come to this page."""

    # Keys

    def commands(self) -> list[Command]:
        choices = self.prompt.scene.choices
        if self.frame.game.over or (not choices and self.table.prompt and self.caught_up and not self.band.display):
            first = []
        elif not choices:
            label = "Continue" if self.band.display or self.table.paused else "Skip"
            first = [Command(SPACE, label, self._skip), Command("enter", "", self._skip)]
            first += [Command(key, "", partial(self.change_pace, faster)) for key, faster in _PACE_KEYS.items()]
        else:
            first = [
                Command(SPACE, choices[0].label.split()[0]) if choices[0].key == SPACE else Command("enter", "Choose")
            ]
        if self._question and self._question.coached and self.prompt.scene is self._question.scene:
            first.append(Command("h", "Hint", partial(self.start, self._question.hint, group="hint")))
        ending = [Command("question_mark", "Help", self.open_help), Command("escape", "Menu", self._open_menu)]
        taken = {choice.key for choice in choices}  # a choice's key wins, so the bar must not promise anything else
        others = [each for each in self.table_commands() + self.looking_commands() if each.key not in taken]
        return [*first, *others, *ending]

    def status(self) -> Part:
        return ("NOT SAVED", "bold loss") if self.table.trouble else ("✓ Saved", "gain")

    def offer(self, title: Line, text: Line, commands: list[Command], *, enter: bool = True) -> Scene:
        """A prompt whose choices are commands, not moves."""
        self._offered = {command.key: command.action for command in commands}
        choices = [Choice(command.key, command.label, command.key) for command in commands]
        return Scene(title, text, tone="accent", choices=choices, enter=enter)

    def on_prompt_box_chosen(self, event: PromptBox.Chosen) -> None:
        if self._question and event.scene is self._question.scene:
            self.start(partial(self._question.choose, event.move))
        elif action := self._offered.get(event.move):
            self.call_next(action)

    def answer(self, prompt: Prompt, move: str) -> None:
        if self.table.answer(self.viewer, prompt.number, move):
            self._told = []

    def _question_changed(self) -> None:
        self._told = []
        self.present_again()

    def _skip(self) -> None:
        self.playback.hurry()
        if self.table.paused and self.may_pause:
            self.table.pause(False)

    def _open_orders(self) -> None:
        if self.viewer.seats:  # they may have gone to another screen while the menu was open
            self.open(OrdersPage(self.table, self.viewer, self.frame.viewed, can_be_away=self.CAN_BE_AWAY))

    def _open_menu(self) -> None:
        shown = [each for each in self.table_commands() + self.looking_commands() if each.label and len(each.key) == 1]
        items = [
            Item("Back to the game", nothing),
            *(Item(command.label, command.action or nothing, command.key, command.about) for command in shown),
            Item("Settings", lambda: self.open(SettingsPage()), "s", "pace, theme and more"),
            Item("How to play", self.open_help, "question_mark"),
            Item(self.LEAVE, self.leave, "q", "" if self.table.trouble else "the game is saved"),
            Item("Quit", self.app.exit),
        ]
        self.open(Dialog("Menu", "", items))

    # The prompt box

    def present(self) -> None:
        self.draw(self._scene(), guard=self.app.settings.pace != "instant")
        if self.frame.game.over and not self.results and not self.table.trouble:
            self._open_results()

    def rewound(self) -> None:
        self.results, self._told = None, []
        self._remarks = [remark for remark in self._remarks if remark.at <= self.frame.at]

    def _scene(self) -> Scene:
        table, cast = self.table, self.cast
        if table.trouble:
            return self.trouble_scene()
        if self.frame.game.over:
            commands = [*self.endgame_commands(), *looking_back(self, self.history)]
            commands += [Command("g", "Results", self._open_results), Command("q", self.LEAVE, self.leave)]
            return self.offer(line(("Game over", "bold accent")), verdict(cast), commands, enter=False)
        if table.prompt is None:
            return self._idle_scene()
        if table.prompt.seat not in self.viewer.seats:
            return self.waiting_scene(table.prompt.seat)
        if self._question is None or self._question.prompt != table.prompt:
            self.frame.viewed = table.prompt.seat
            self._question = Question(
                table.prompt, self.view, self.app, self.answer, self._question_changed, coached=self.hints
            )
            if rolled_unasked(self.history, table.prompt.seat):
                self._catch_up(table.prompt.seat)
            self.your_turn()
        return self._question.scene

    def _catch_up(self, seat: int) -> None:
        if news := recap(self.view, seat, shared=len(self.people) > 1):
            self._told = news.text

    def _idle_scene(self) -> Scene:
        """The table is moving by itself, or would be."""
        if self.table.paused:
            return Scene(
                line(("Paused", "bold accent")),
                line("Space goes on. Standing orders, and who plays each seat, are under o."),
            )
        return Scene(self.cast.badge(self.frame.game.turn), line(("Playing…", "muted")))

    def _open_results(self) -> None:
        self.results = Results(self.view, self.endgame_commands(), Command("q", self.LEAVE, self.leave), self.news)
        self.open(self.results)
