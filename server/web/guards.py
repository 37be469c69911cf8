"""What every request must pass, and what every response carries."""

import logging
from ipaddress import IPv4Address, IPv6Address, ip_address

from aiohttp import hdrs, web
from aiohttp.typedefs import Handler

from paytable.core.errors import PaytableError
from paytable.core.text.words import sentence
from paytable.server.accounts.links import DeadLink
from paytable.server.limits import Refused, TooOften
from paytable.server.web_options import WebOptions, names_loopback

# xterm.js writes its own <style> elements. No script is inline, and nothing comes from another site.
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self'; connect-src 'self'{}; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
_HEADERS = {
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "Server": "Paytable",
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
}

log = logging.getLogger(__name__)


class Guards:
    def __init__(self, options: WebOptions) -> None:
        self._options = options
        scheme, _, host = (options.public_url or "").partition("://")
        self._public_hosts = {host, f"{host}:{443 if options.is_https else 80}"} if scheme else set()

    def is_proxy(self, address: str) -> bool:
        ip = _ip_address(address)
        return ip is not None and any(ip in network for network in self._options.proxies)

    def address_of(self, request: web.Request) -> str:
        """Each proxy adds its own client on the right. Whatever is left of the first stranger may be made up."""
        address = request.remote or "unknown"
        claims = ",".join(request.headers.getall(hdrs.X_FORWARDED_FOR, ())).split(",")
        while claims and self.is_proxy(address) and (claimed := _ip_address(claims.pop().strip())):
            address = str(claimed)
        return address

    @web.middleware
    async def check(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        """Also turns a refusal into words that the page can show."""
        if not self._knows_host(request):
            raise web.HTTPForbidden(
                text="This server does not go by that name. Its host can name it with --public-url."
            )
        if not self._knows_origin(request):
            raise web.HTTPForbidden(
                text="Paytable takes requests only from its own page, at the address its host gave."
            )
        try:
            return await handler(request)
        except DeadLink as refusal:
            raise web.HTTPGone(text=sentence(refusal)) from None
        except TooOften as refusal:
            raise web.HTTPTooManyRequests(text=sentence(refusal)) from None
        except Refused as refusal:
            raise web.HTTPForbidden(text=sentence(refusal)) from None
        except PaytableError as error:
            raise web.HTTPServiceUnavailable(text=sentence(error)) from None
        except web.HTTPException:
            raise
        except ConnectionError:
            raise web.HTTPBadRequest from None
        except Exception:  # aiohttp's own log is off
            log.exception("%s: a request failed", self.address_of(request))
            raise web.HTTPInternalServerError from None

    async def add_headers(self, request: web.Request, response: web.StreamResponse) -> None:
        response.headers.update(_HEADERS)
        response.headers.setdefault(hdrs.CACHE_CONTROL, "no-store")
        # Older Safari does not count a WebSocket as 'self'.
        own = self._options.public_url or (f"http://{request.host}" if self._knows_host(request) else "")
        socket = own.replace("http", " ws", 1) if "[" not in own else ""  # a policy cannot name an IPv6 address
        response.headers["Content-Security-Policy"] = _POLICY.format(socket)

    def _knows_host(self, request: web.Request) -> bool:
        """Or another site could point a name of its own at this machine, and read the answers."""
        host = request.headers.get(hdrs.HOST, "").lower()
        return host in self._public_hosts or names_loopback(host)

    def _knows_origin(self, request: web.Request) -> bool:
        """A page at another port of this machine is another site, although a browser sends it the same cookies."""
        origin, host = request.headers.get(hdrs.ORIGIN), request.host.lower()
        if origin is None:
            return request.method in (hdrs.METH_GET, hdrs.METH_HEAD) and request.path != "/ws"
        return origin == self._options.public_url or (origin == f"http://{host}" and names_loopback(host))


def _ip_address(text: str) -> IPv4Address | IPv6Address | None:
    try:
        address = ip_address(text.partition("%")[0])
    except ValueError:
        return None
    return (isinstance(address, IPv6Address) and address.ipv4_mapped) or address
