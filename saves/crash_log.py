"""Where the details of a crash go, so that the player needs to see only one line."""

import traceback
from datetime import datetime

from paytable.saves.paths import data_dir


def log_crash(error: BaseException) -> str:
    """Returns a sentence that says where the details are."""
    path = data_dir() / "crash.log"
    try:
        with path.open("a", encoding="utf-8", errors="replace") as log:
            log.write(f"{datetime.now().astimezone():%F %T %z}\n{''.join(traceback.format_exception(error))}\n")
    except OSError as failure:
        return f"The details could not be written to {path}: {failure.strerror}."
    return f"The details are in {path}."
