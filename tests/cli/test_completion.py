"""The manual's completion lines, typed into real shells with no start-up files."""

import os
import select
import shutil
import subprocess
import sys
from pathlib import Path

import click
import pytest

from paytable.cli.editions import show

pty = pytest.importorskip("pty")

MANUAL = Path(__file__).parents[2] / "docs" / "commands.md"
SHELLS = {"bash": ["--norc"], "zsh": ["-f"], "fish": ["--no-config"]}
COMPLETED = {
    "rep": "replay",
    "show fri": "show friday.json",
    "play payday --edition our": "play payday --edition ours.toml",
    "play payout --edition qu": "play payout --edition quick",
}
IN_ONE_SHELL = {"replay fri": "replay friday.json", "review fri": "review friday.json"}  # they go as `show` does


def read_until(terminal, ending):
    seen = b""
    while ending not in seen:
        assert select.select([terminal], [], [], 30)[0], seen
        seen += os.read(terminal, 4096)


@pytest.mark.parametrize("shell", SHELLS)
def test_tab_completes_commands_editions_and_file_names(shell, tmp_path):
    if not shutil.which(shell):
        pytest.skip(f"{shell} is not installed")
    completed = COMPLETED | (IN_ONE_SHELL if shell == "bash" else {})
    line = next(row for row in MANUAL.read_text(encoding="utf-8").splitlines() if f"{shell}_source" in row)
    (tmp_path / "start").write_text(line + "\n")
    (tmp_path / "friday.json").touch()
    (tmp_path / "ours.toml").touch()
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    environment = {"PATH": path, "HOME": str(tmp_path), "PAYTABLE_HOME": str(tmp_path), "TERM": "dumb"}
    terminal, far_end = pty.openpty()
    # Ctrl+A goes to the start of the line, so that the completed words are written down instead of run.
    keys = "".join(f"paytable {typed}\t\x01echo >>lines \n" for typed in completed)
    # The shell needs the pty as its controlling terminal.
    log_in = "import os, sys; os.login_tty(0); os.execvp(sys.argv[1], sys.argv[1:])"
    command = [sys.executable, "-c", log_in, shell, *SHELLS[shell], "-i"]
    with subprocess.Popen(command, stdin=far_end, cwd=tmp_path, env=environment) as process:
        try:
            os.write(terminal, b"source ./start; echo 'rea'dy\n")
            read_until(terminal, b"ready")
            os.write(terminal, f"{keys}echo 'do'ne\n".encode())
            read_until(terminal, b"done")
        finally:
            process.kill()
            os.close(terminal)
            os.close(far_end)
    assert (tmp_path / "lines").read_text().splitlines() == [f"paytable {words}" for words in completed.values()]


@pytest.mark.parametrize(("game", "names"), [("payday", ["hard-times"]), ("payout", [])])
def test_edition_show_offers_the_names_of_its_games_editions(game, names):
    context = click.Context(show)
    context.params["game"] = game
    assert [item.value for item in show.params[0].shell_complete(context, "ha")] == names
