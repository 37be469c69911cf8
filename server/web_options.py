"""Where browsers reach the server. Apart from server/web/, so that a server without them never imports aiohttp."""

from dataclasses import dataclass
from ipaddress import IPv4Network, IPv6Network, ip_network
from typing import Self

from paytable.core.errors import BadSetup, quoted
from paytable.server.notices.addresses import is_loopback, split_url

_USUAL_PORTS = {"http": 80, "https": 443}


@dataclass(frozen=True)
class WebOptions:
    port: int
    host: str = "127.0.0.1"
    public_url: str | None = None
    """As a browser spells it in an Origin header."""
    proxies: tuple[IPv4Network | IPv6Network, ...] = ()

    @classmethod
    def read(cls, port: int, host: str | None, public_url: str | None, proxies: tuple[str, ...]) -> Self:
        """From the flags of `serve`. Raises BadSetup."""
        host = cls.host if host is None else host
        if public_url is None and not is_loopback(host):
            raise BadSetup(f"--web-host {quoted(host)} needs --public-url, the address that players will open")
        return cls(port, host, None if public_url is None else _origin(public_url), tuple(map(_proxy, proxies)))

    @property
    def is_https(self) -> bool:
        return (self.public_url or "").startswith("https:")

    @property
    def warning(self) -> str | None:
        """If passwords could cross a network in the clear."""
        if self.is_https and not is_loopback(self.host):
            return f"{self.host} is open to a network without https. Let only your proxy reach its web port"
        host = (self.public_url or "").partition("://")[2]
        if not self.is_https and not (is_loopback(self.host) and (not host or names_loopback(host))):
            return "browsers connect without https, so anyone on the network can read passwords and take over accounts"
        return None


def names_loopback(host_and_port: str) -> bool:
    """At any port, since a tunnel may have its own."""
    url = split_url(f"//{host_and_port}")
    return url is not None and url.netloc == host_and_port and url.username is None and is_loopback(url.hostname or "")


def _origin(text: str) -> str:
    url = split_url(text)
    if url is None or url.scheme not in _USUAL_PORTS or url.path not in ("", "/") or url.query or "@" in text:
        raise BadSetup("--public-url needs a URL like https://HOST[:PORT] or http://HOST[:PORT], with no path")
    host = f"[{url.hostname}]" if ":" in (url.hostname or "") else url.hostname
    return f"{url.scheme}://{host}" + ("" if url.port in (None, _USUAL_PORTS[url.scheme]) else f":{url.port}")


def _proxy(text: str) -> IPv4Network | IPv6Network:
    try:
        network = ip_network(text)
    except ValueError:
        raise BadSetup(f"--trust-proxy needs the proxy's IP address, such as 127.0.0.1, not {quoted(text)}") from None
    if not network.prefixlen:
        raise BadSetup(f"--trust-proxy {text} would let anyone claim any address; name only the proxy")
    return network
