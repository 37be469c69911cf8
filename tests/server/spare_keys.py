"""A pytest plugin. Making and checking an RSA key is most of a server's start, so the tests' servers share one."""

import pytest

_made = {}


@pytest.fixture(autouse=True)
def shared_rsa_spare(request, monkeypatch):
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
