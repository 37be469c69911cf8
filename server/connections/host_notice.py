"""The host's word to everyone."""

from collections.abc import Callable


class HostNotice:
    def __init__(self) -> None:
        self.text = ""
        """Empty while there is none."""
        self.listeners: set[Callable[[], object]] = set()

    def post(self, text: str) -> None:
        if text != self.text:
            self.text = text
            for listener in list(self.listeners):
                listener()
