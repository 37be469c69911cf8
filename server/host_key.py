"""The server's identity: made once, and kept private."""

from pathlib import Path

import asyncssh

from paytable.core.errors import PaytableError
from paytable.core.textfile import swap_in


def host_key(path: Path) -> asyncssh.SSHKey:
    try:
        if not path.exists():
            swap_in(path, asyncssh.generate_private_key("ssh-ed25519").export_private_key(), 0o600)
        path.chmod(0o600)
        return asyncssh.read_private_key(path)
    except OSError as error:
        raise PaytableError(f"cannot use the host key {path}: {error.strerror}") from None
    except asyncssh.KeyImportError:
        raise PaytableError(
            f"the host key {path} is damaged. Remove it to get a new one; ssh will then warn players of the change"
        ) from None
