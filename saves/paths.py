"""Where players' data lives."""

import os
from pathlib import Path


def data_dir() -> Path:
    if home := os.environ.get("PAYTABLE_HOME"):
        return Path(home).expanduser().absolute()
    import platformdirs

    return platformdirs.user_data_path("paytable", appauthor=False)


def games_path() -> Path:
    return data_dir() / "games.db"


def settings_path() -> Path:
    return data_dir() / "settings.json"


def practice_path() -> Path:
    return data_dir() / "practice.json"


def editions_dir() -> Path:
    return data_dir() / "editions"


def server_dir() -> Path:
    return data_dir() / "server"
