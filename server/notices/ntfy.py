"""Push, through the ntfy server that the host named."""

import base64
import re
from collections.abc import Mapping
from dataclasses import dataclass, field

import aiohttp

from paytable.core.errors import BadSetup
from paytable.server.notices.addresses import is_loopback, service_url
from paytable.server.notices.sender import PATIENCE, Message, NotSent

LONGEST_URL = 79  # with a topic, the most that a QR code on 80x24 can hold
_TOKEN = "PAYTABLE_NTFY_TOKEN"


@dataclass(frozen=True)
class Ntfy:
    url: str
    token: str = field(default="", repr=False)

    @classmethod
    def at(cls, text: str, environ: Mapping[str, str]) -> "Ntfy":
        """Raises BadSetup. It contacts nothing."""
        url, token = service_url(text, "--ntfy", ("https", "http"), _TOKEN), environ.get(_TOKEN, "").strip()
        if len(text) > LONGEST_URL:
            raise BadSetup(f"--ntfy: a URL of more than {LONGEST_URL} characters does not fit a player's QR code")
        if not re.fullmatch(r"[!-~]*", token):
            raise BadSetup(f"{_TOKEN} holds a space or another character that no token has")
        if token and url.scheme == "http" and not is_loopback(url.hostname or ""):
            raise BadSetup(f"--ntfy needs an https URL, or {_TOKEN} would cross the network unencrypted")
        return cls(url.geturl().rstrip("/"), token)

    def link(self, to: str) -> str:
        return f"{self.url}/{to}"

    async def send(self, to: str, message: Message) -> None:
        # As JSON, so that people's text is in no header, and the topic is in no URL that a proxy might log.
        notice = {"topic": to, "title": _literal(message.subject), "message": message.body}
        headers = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        try:
            async with (
                aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(PATIENCE)) as client,
                client.post(f"{self.url}/", json=notice, headers=headers, allow_redirects=False) as reply,
            ):
                status = reply.status
        except TimeoutError:
            raise NotSent(f"the ntfy server did not answer in {PATIENCE} seconds") from None
        except aiohttp.ClientConnectionError as error:
            cause = error if isinstance(error, OSError) else "it hung up"
            raise NotSent(f"the ntfy server cannot be reached: {cause}") from None
        except aiohttp.ClientError:
            raise NotSent("the ntfy server's answer is not HTTP") from None
        if status // 100 != 2:
            raise NotSent(f"the ntfy server answered {status}{_advice(status)}")


def _literal(title: str) -> str:
    """ntfy decodes "=?utf-8?q?...?=" in a title, once. So a title that may hold such a word is sent inside one."""
    return f"=?utf-8?b?{base64.b64encode(title.encode()).decode()}?=" if "=?" in title else title


def _advice(status: int) -> str:
    if status // 100 == 3:
        return "; redirects are not followed, so give --ntfy the final URL"
    return f"; check {_TOKEN}" if status in (401, 403) else ""
