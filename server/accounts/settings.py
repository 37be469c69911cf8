"""The settings that are kept with an account."""

from contextlib import suppress

from paytable.core.errors import PaytableError
from paytable.saves.accounts import Account
from paytable.saves.settings import Settings, parse_settings


def settings_of(account: Account | None) -> Settings:
    """The defaults for a visitor, or if the stored ones are damaged."""
    with suppress(PaytableError):
        if account:
            return parse_settings(account.settings)
    return Settings()
