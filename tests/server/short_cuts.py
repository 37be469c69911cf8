"""A pytest plugin, which spares the servers in this process their slowest parts."""

import pytest

UNPACED = {"_SHARE_OF_A_CORE": 1, "_RESIZE_SECONDS": 0.01}
QUICK_SCRYPT = (2**8, 8, 1)

_made = {}


@pytest.fixture(autouse=True)
def unpaced(request, monkeypatch):
    """A client would pay in pauses for all the work of this thread, which is the test's too."""
    if "host" in request.fixturenames:
        for name, value in UNPACED.items():
            monkeypatch.setattr(f"paytable.server.connections.input.{name}", value)


@pytest.fixture(autouse=True)
def shared_rsa_spare(request, monkeypatch):
    """Making and checking an RSA key is most of a server's start."""
    if "host" not in request.fixturenames:
        return
    from paytable.server.ssh import host_key

    load = host_key._host_key

    def shared(path, algorithm):
        if algorithm != "ssh-rsa":
            return load(path, algorithm)
        if algorithm not in _made:
            _made[algorithm] = load(path, algorithm)
        return _made[algorithm]

    monkeypatch.setattr(host_key, "_host_key", shared)
