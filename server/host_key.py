"""The server's identity: made once, and kept private."""

import os
from pathlib import Path

import asyncssh

from paytable.core.errors import PaytableError


def host_key(path: Path) -> asyncssh.SSHKey:
    try:
        if not path.exists():
            draft = path.with_suffix(".new")
            with open(draft, "wb", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
                file.write(asyncssh.generate_private_key("ssh-ed25519").export_private_key())
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
        path.chmod(0o600)
        return asyncssh.read_private_key(path)
    except OSError as error:
        raise PaytableError(f"cannot use the host key {path}: {error.strerror}") from None
    except asyncssh.KeyImportError:
        raise PaytableError(
            f"the host key {path} is damaged. Remove it to get a new one; ssh will then warn players of the change"
        ) from None
