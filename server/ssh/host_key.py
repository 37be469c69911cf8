"""The server's identity: made once, and kept private."""

from pathlib import Path

import asyncssh

from paytable.core.errors import PaytableError
from paytable.core.text.files import swap_in

_FILES = {"ssh-ed25519": "host_key", "ecdsa-sha2-nistp256": "host_key_ecdsa", "ssh-rsa": "host_key_rsa"}


def host_keys(folder: Path) -> list[asyncssh.SSHKey]:
    """The main key, and then spares for clients that cannot use it. The host may have put in a main key of any type."""
    main, *spares = (_host_key(folder / name, algorithm) for algorithm, name in _FILES.items())
    return [main, *(spare for spare in spares if spare.algorithm != main.algorithm)]


def _host_key(path: Path, algorithm: str) -> asyncssh.SSHKey:
    try:
        if not path.exists():
            swap_in(path, asyncssh.generate_private_key(algorithm).export_private_key(), 0o600)
        path.chmod(0o600)
        return asyncssh.read_private_key(path)
    except OSError as error:
        raise PaytableError(f"cannot use the host key {path}: {error.strerror}") from None
    except ValueError:
        raise PaytableError(
            f"the host key {path} is damaged. Remove it to get a new one; ssh will then warn players of the change"
        ) from None
