"""Everything on a page's key bar as a menu, for when the bar is too short."""

from collections.abc import Sequence
from functools import partial

from textual.binding import ActiveBinding, Binding

from paytable.tui.app import PaytableApp
from paytable.tui.screens.dialog import Dialog
from paytable.tui.widgets.menu import Item


def all_keys(app: PaytableApp, keys: Sequence[ActiveBinding]) -> Dialog:
    def press(binding: Binding) -> None:
        now = app.screen.active_bindings.get(binding.key)
        if now and now.binding == binding:  # a game goes on under the menu, and a choice may have taken the key
            app.call_later(app.simulate_key, binding.key)  # sent by the page, it would stop there

    def item(binding: Binding) -> Item:
        name = app.get_key_display(binding)
        if len(binding.key) == 1 or binding.key == "question_mark":
            return Item(binding.description, partial(press, binding), binding.key)
        return Item(f"{binding.description} ({name})", partial(press, binding))  # the menu needs such keys itself

    return Dialog("More", "", [item(each.binding) for each in keys if each.binding.key != "escape"])
