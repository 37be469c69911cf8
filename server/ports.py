"""Why a port cannot be listened on."""

import errno
import os
import socket
from collections.abc import Iterator
from contextlib import contextmanager

from paytable.core.errors import PaytableError


@contextmanager
def listening_on(host: str, port: int, option: str) -> Iterator[None]:
    """Turns a failure to listen into a PaytableError. `option` is the one that picks the port."""
    try:
        yield
    except (socket.gaierror, UnicodeError):
        raise PaytableError(f"cannot listen on {host!r}: it is not an address of this machine") from None
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise PaytableError(
                f"port {port} is already in use; stop what is using it, or pick another with {option}"
            ) from None
        raise PaytableError(
            f"cannot listen on {host} port {port}: {os.strerror(error.errno) if error.errno else error}"
        ) from None
