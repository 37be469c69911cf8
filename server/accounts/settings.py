"""The settings that are kept with an account."""

from functools import partial
from typing import Any

from msgspec.structs import replace

from paytable.core.errors import PaytableError
from paytable.saves.accounts import Account
from paytable.saves.settings import Settings, format_settings, parse_settings
from paytable.server.storage import Storage


def settings_of(account: Account | None) -> Settings:
    """The defaults for a visitor, or if the stored ones are damaged."""
    return _read(account.settings) if account else Settings()


async def store_changes(storage: Storage, account: Account, changes: dict[str, Any]) -> None:
    """The rest stay as they are stored, since another connection to the account may have changed them."""
    await storage.do(storage.accounts.change_settings, account.id, partial(_changed, changes))


def _changed(changes: dict[str, Any], stored: str) -> str:
    settings = _read(stored)
    if "taught" in changes and "lessons" not in changes:  # only turning lessons on forgets any
        changes = changes | {"taught": tuple(sorted({*changes["taught"], *(settings.taught or ())}))}
    return format_settings(replace(settings, **changes))


def _read(stored: str) -> Settings:
    try:
        return parse_settings(stored)
    except PaytableError:
        return Settings()
