"""`paytable serve` as a process of its own, and the stock ssh client on a pty."""

import re
import subprocess
import sys
from contextlib import contextmanager

from paytable.saves.paths import data_dir
from tests.server.short_cuts import QUICK_SCRYPT, UNPACED
from tests.terminal import PAYTABLE, RARELY, Tty

_HURRY = f"""
import paytable.cli.__main__, paytable.saves.secrets, paytable.server.connections.input
import paytable.server.connections.collector
paytable.server.connections.collector._THRESHOLDS = ({RARELY}, 2, 1_000_000_000)
paytable.saves.secrets.SCRYPT_COST = {QUICK_SCRYPT}
vars(paytable.server.connections.input).update({UNPACED})
paytable.cli.__main__.start()
"""
HURRIED = (sys.executable, "-P", "-c", _HURRY)
"""The command, for a visitor who does more in a second than a server would let anyone."""


@contextmanager
def serving(*options, stderr=subprocess.PIPE, program=PAYTABLE):
    command = [*program, "serve", "--port", "0", *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=stderr, text=True) as server:
        try:
            server.banner = "".join(server.stdout.readline() for _ in range(8))
            server.port = int(re.search(r"ssh -p (\d+) 127\.0\.0\.1", server.banner)[1])
            yield server
        finally:
            server.kill()


def ssh_to(server, *key_files, options=(), **terminal):
    """The first value that ssh is given for an option wins, so `options` override the rest."""
    options = [*options, "IdentityAgent=none", "StrictHostKeyChecking=no", f"UserKnownHostsFile={data_dir() / 'hosts'}"]
    options += [f"IdentityFile={key_file}" for key_file in key_files]
    options += ["IdentitiesOnly=yes" if key_files else "PubkeyAuthentication=no"]
    options += ["SendEnv=LANG COLORTERM NO_COLOR"]
    command = ["ssh", "-F", "/dev/null", "-p", str(server.port), "127.0.0.1"]
    return Tty(*(f"-o{option}" for option in options), command=command, **terminal)
