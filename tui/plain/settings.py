"""The settings that make a difference to the plain mode."""

from typing import Any

from paytable.saves.settings import changes_for
from paytable.session.fields import ON_OFF, Field
from paytable.session.frontend import Frontend
from paytable.session.preferences import shared_fields
from paytable.tui.plain.menus import fill_in
from paytable.tui.plain.talk import Talk

_PLAIN = "From now on, Paytable starts in the plain mode without being asked."


async def change_settings(talk: Talk, frontend: Frontend) -> None:
    def fields() -> dict[str, Field]:
        now = frontend.settings
        return {
            **shared_fields(now),
            "plain": Field("Always start in the plain mode", ON_OFF, now.plain, _PLAIN),
        }

    async def store(setting: str, value: Any) -> None:
        await frontend.change_settings(**changes_for(setting, value))

    await fill_in(talk, "Settings", fields, store)
