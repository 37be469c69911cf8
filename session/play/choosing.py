"""A question that is open, and where its highlight is."""

from msgspec.structs import replace

from paytable.session.scene import Question, Scene


class Choosing:
    def __init__(self, question: Question, deaf_until: float) -> None:
        """`deaf_until` is when it starts to take keys, by the session's clock."""
        self.question = question
        self.deaf_until = deaf_until
        self._index = len(question.stepper.moves) - 1 if question.stepper else question.start

    @property
    def scene(self) -> Scene:
        scene, stepper, move = self.question.scene, self.question.stepper, self.move
        if stepper and move:
            return replace(scene, amount=stepper.label(move), text=stepper.detail(move))
        return replace(scene, highlighted=self._index if scene.choices else None)

    @property
    def move(self) -> str | None:
        """What Enter would take."""
        scene, stepper = self.question.scene, self.question.stepper
        if self._index is None or not scene.choices:
            return None
        return stepper.moves[self._index] if stepper else scene.choices[self._index].move

    def shift(self, steps: int) -> None:
        """Move the highlight round the choices, or the amount as far as it will go."""
        if self._index is None:
            return
        if stepper := self.question.stepper:
            self._index = max(0, min(self._index + steps, len(stepper.moves) - 1))
        elif self.question.scene.choices:
            self._index = (self._index + steps) % len(self.question.scene.choices)
