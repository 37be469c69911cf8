"""The directory in which a command was started, which may be deleted at any time."""

import os
from pathlib import Path

from paytable.core.errors import PaytableError, quoted


def pin_home() -> None:
    """Make a relative PAYTABLE_HOME absolute, so that it names the same folder for as long as the command runs."""
    home = os.environ.get("PAYTABLE_HOME", "")
    if not home or home.startswith("~") or Path(home).is_absolute():
        return
    try:
        os.environ["PAYTABLE_HOME"] = str(Path(home).resolve())
    except OSError as error:
        raise PaytableError(
            f"PAYTABLE_HOME is the relative path {quoted(home, 200)}, but the current directory cannot be found "
            f"({error.strerror}); change directory, or give a full path"
        ) from None
