"""Reading the addresses that a host or a player gives. Every fault is a BadSetup."""

import ipaddress
import re
from collections.abc import Sequence
from typing import NamedTuple
from urllib.parse import SplitResult, urlsplit

from paytable.core.errors import BadSetup, quoted

LONGEST_EMAIL = 254

_LABEL = r"[A-Za-z0-9_](?:[A-Za-z0-9_-]{0,61}[A-Za-z0-9])?"
_HOST_NAME = re.compile(rf"{_LABEL}(?:\.{_LABEL})*")
# Narrower than the standard. Quotes, % and ! can route mail to somewhere other than the domain that is named.
_MAILBOX = re.compile(r"[A-Za-z0-9_][A-Za-z0-9_+'-]*(?:\.[A-Za-z0-9_+'-]+)*")


class Address(NamedTuple):
    host: str
    port: int | None = None


def is_email(text: str) -> bool:
    mailbox, _, domain = text.partition("@")
    return len(text) <= LONGEST_EMAIL and bool(_MAILBOX.fullmatch(mailbox) and _HOST_NAME.fullmatch(domain))


def check_email(text: str) -> str:
    """A domain without a dot is refused, as it would name a machine on the host's own network."""
    if not is_email(text) or "." not in text.partition("@")[2]:
        raise BadSetup(f"{quoted(text)} is not an email address; it should look like name@example.org, in ASCII")
    return text


def inbox_of(email: str) -> str:
    """Equal for the spellings that commonly reach one inbox: in any case, with dots, or with a +tag."""
    mailbox, _, domain = email.lower().partition("@")
    return f"{mailbox.partition('+')[0].replace('.', '')}@{domain}"


def is_loopback(host: str) -> bool:
    address = _ip_address(host)
    return address.is_loopback if address else host == "localhost"


def is_unspecified(host: str) -> bool:
    """Whether a server that listens there listens everywhere."""
    address = _ip_address(host)
    return address.is_unspecified if address else not host


def service_url(text: str, option: str, schemes: Sequence[str], secrets: str) -> SplitResult:
    """No message repeats the URL, which may hold a password by mistake."""
    if "@" in text or "?" in text:
        raise BadSetup(f"{option} takes no user, password or query in its URL; put secrets in {secrets}")
    url = split_url(text)
    if url is None or url.scheme not in schemes:
        forms = " or ".join(f"{scheme}://HOST[:PORT]" for scheme in schemes)
        raise BadSetup(f"{option} needs a URL like {forms}")
    return url


def public_address(text: str) -> Address:
    """From HOST or HOST:PORT."""
    url = split_url(f"//{text}")
    if url is None or url.path or url.query or "@" in text:
        raise BadSetup(f"--public-address needs HOST or HOST:PORT, with an IPv6 address in [ ], not {quoted(text)}")
    return Address(url.hostname or "", url.port)


def split_url(text: str) -> SplitResult | None:
    if not re.fullmatch(r"[!-~]+", text) or "#" in text:
        return None
    try:
        url = urlsplit(text)
        host, port = url.hostname or "", url.port
    except ValueError:
        return None
    return url if port != 0 and (_HOST_NAME.fullmatch(host) or _ip_address(host)) else None


def _ip_address(host: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        return ipaddress.ip_address(host)
    except ValueError:
        return None
