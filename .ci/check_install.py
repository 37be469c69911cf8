"""Installs Paytable away from the checkout, from its wheel and from a git URL, and plays a game with each."""

import os
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

from tests.terminal import Tty

UV = str(Path(sys.argv[1]).absolute()) if os.sep in sys.argv[1] else sys.argv[1]
CHECKOUT = Path.cwd()
FOLDERS = ("cli", "core", "saves", "server", "session", "styles", "tui")


def uv(*args, **env):
    subprocess.run([UV, "--quiet", *map(str, args)], check=True, env=os.environ | env)


def check_wheel(wheel):
    names = zipfile.ZipFile(wheel).namelist()
    strays = [name for name in names if not name.startswith(("paytable/", "paytable-"))]
    assert not strays, f"the wheel holds more than the package: {strays}"
    wanted = [path for folder in FOLDERS for path in (CHECKOUT / folder).rglob("*.*") if path.suffix != ".pyc"]
    missing = [path for path in wanted if f"paytable/{path.relative_to(CHECKOUT).as_posix()}" not in names]
    assert not missing, f"the wheel lacks {missing}"
    assert all(f"paytable/{folder}/py.typed" in names for folder in FOLDERS)


def install_and_play(source, place):
    uv(
        "tool",
        "install",
        "--python",
        sys.executable,
        source,
        UV_TOOL_DIR=f"{place}/tools",
        UV_TOOL_BIN_DIR=f"{place}/bin",
    )
    env = {"PAYTABLE_HOME": f"{place}/home", "PYTHONPATH": ""}
    for game in (("payday", "--edition", "neighbors", "--months", 1), ("payout", "--edition", "quick")):
        seats = ("--seat", "Fox", "--seat", "Owl:expert", "--pace", "instant")
        with Tty("play", *game, *seats, command=[f"{place}/bin/paytable"], env=env) as tty:
            tty.play_until("Game over")
    print(f"Installed {Path(source).name} and played both games.")


with tempfile.TemporaryDirectory() as scratch:
    os.chdir(scratch)
    uv("build", "--out-dir", scratch, CHECKOUT)  # by way of the source archive, so no stale build/ gets in
    (wheel,) = Path(scratch).glob("*.whl")
    check_wheel(wheel)
    install_and_play(wheel, f"{scratch}/from-wheel")
    install_and_play(f"git+{CHECKOUT.as_uri()}", f"{scratch}/from-git")
