"""The port that SSH clients connect to."""

from collections.abc import Sequence

import asyncssh

from paytable.server.accounts.admission import Admission
from paytable.server.connections.registry import Connections
from paytable.server.ports import listening_on
from paytable.server.ssh.client import SshClient

# Without ChaCha20, which many clients would pick first, and which costs asyncssh several times as much for each frame.
_CIPHERS = ("aes128-gcm@openssh.com", "aes256-gcm@openssh.com", "aes128-ctr", "aes192-ctr", "aes256-ctr")


async def listen(
    host: str, port: int, keys: Sequence[asyncssh.SSHKey], connections: Connections, admission: Admission
) -> asyncssh.SSHAcceptor:
    """Raises PaytableError."""
    with listening_on(host, port, "--port"):
        return await asyncssh.listen(
            host,
            port,
            server_factory=lambda: SshClient(connections, admission),
            server_host_keys=keys,
            server_version="Paytable",
            config=None,
            encoding=None,
            line_editor=False,
            agent_forwarding=False,
            x11_forwarding=False,
            gss_host=None,
            compression_algs=None,
            encryption_algs=_CIPHERS,
            login_timeout=0,  # the time to sign in covers SSH's authentication too
            keepalive_interval=30,
            keepalive_count_max=3,
            window=64 * 1024,
        )
