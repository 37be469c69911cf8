"""AI seats. The names in `__all__` are public; the submodules are private."""

from paytable.core.ai.bot import Bot, make_bot

__all__ = ["Bot", "make_bot"]
