"""The two builds that are compared: this checkout, and the first release, installed from git."""

import os
import shutil
import subprocess
import sys
from dataclasses import dataclass
from functools import cache
from pathlib import Path

RELEASE = "a303b8b"
ROOT = Path(__file__).parent.parent


@dataclass(frozen=True)
class Build:
    python: str

    @property
    def command(self):
        return (self.python, "-P", "-m", "paytable.cli")  # -P, or the release would find this checkout


CHECKOUT = Build(sys.executable)
_FOLDER = ROOT / ".tools" / RELEASE


@cache
def release():
    python = _FOLDER / ".venv" / "bin" / "python"
    if not python.exists():
        _FOLDER.mkdir(parents=True, exist_ok=True)
        archive = subprocess.run(["git", "archive", RELEASE], cwd=ROOT, check=True, capture_output=True).stdout
        subprocess.run(["tar", "-x"], cwd=_FOLDER, input=archive, check=True)
        uv = os.environ.get("UV") or shutil.which("uv")
        environ = {name: value for name, value in os.environ.items() if name != "VIRTUAL_ENV"}
        subprocess.run([uv, "sync", "--quiet", "--frozen", "--no-dev"], cwd=_FOLDER, env=environ, check=True)
    return Build(str(python))


def store_with_release(home, code, *args):
    """Fill a data directory by running code in the release, so that both builds can open it."""
    environ = os.environ | {"PAYTABLE_HOME": str(home), "PYTHONPATH": str(_FOLDER)}
    subprocess.run([release().python, "-c", code, *map(str, args)], cwd=_FOLDER, env=environ, check=True)
