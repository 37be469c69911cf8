import sys
from dataclasses import dataclass

import pytest

from paytable.cli.main import main


@dataclass
class Outcome:
    code: int
    out: str
    err: str


@pytest.fixture
def paytable(capsys, monkeypatch):
    """Runs the command in this process, with no terminal."""

    def run(*args):
        monkeypatch.setattr(sys, "argv", ["paytable", *map(str, args)])
        with pytest.raises(SystemExit) as stop:
            main()
        return Outcome(stop.value.code or 0, *capsys.readouterr())

    return run
