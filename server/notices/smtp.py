"""Email, through the SMTP server that the host named."""

import asyncio
from collections.abc import Mapping
from dataclasses import dataclass, field
from email.header import Header
from email.mime.text import MIMEText
from email.utils import formatdate, make_msgid
from typing import Literal

import aiosmtplib

from paytable.core.errors import BadSetup, quoted
from paytable.server.notices.addresses import is_email, is_loopback, service_url
from paytable.server.notices.sender import PATIENCE, Message, NotSent

_USER, _PASSWORD = "PAYTABLE_SMTP_USER", "PAYTABLE_SMTP_PASSWORD"

Security = Literal["tls", "starttls", "none"]
_PORTS: dict[Security, int] = {"tls": 465, "starttls": 587, "none": 25}


@dataclass(frozen=True)
class Smtp:
    host: str
    port: int
    security: Security
    """TLS of either kind is verified."""
    sender: str
    user: str = field(default="", repr=False)
    password: str = field(default="", repr=False)

    @classmethod
    def at(cls, text: str, sender: str, environ: Mapping[str, str]) -> "Smtp":
        """Raises BadSetup. It contacts nothing."""
        url = service_url(text, "--smtp", ("smtps", "smtp"), f"{_USER} and {_PASSWORD}")
        host, user, password = url.hostname or "", environ.get(_USER, ""), environ.get(_PASSWORD, "")
        if url.path.strip("/"):
            raise BadSetup("--smtp takes nothing after the host and port")
        if bool(user) != bool(password):
            raise BadSetup(f"--smtp: set both {_USER} and {_PASSWORD}, or neither")
        if not (user + password).isprintable():
            raise BadSetup(f"--smtp: {_USER} or {_PASSWORD} holds a control character or a byte that is not text")
        if sender and not is_email(sender):
            raise BadSetup(f"--mail-from: {quoted(sender)} is not an email address")
        sender = sender or (user if is_email(user) else "paytable@localhost")
        security: Security = "tls" if url.scheme == "smtps" else "none" if is_loopback(host) else "starttls"
        return cls(host, url.port or _PORTS[security], security, sender, user, password)

    def link(self, to: str) -> str:
        return f"mailto:{to}"

    async def send(self, to: str, message: Message) -> None:
        try:
            async with asyncio.timeout(PATIENCE):
                await aiosmtplib.send(
                    self._mail(to, message),
                    sender=self.sender,
                    recipients=[to],
                    hostname=self.host,
                    port=self.port,
                    local_hostname=self._domain,
                    username=self.user or None,
                    password=self.password or None,
                    use_tls=self.security == "tls",
                    start_tls=self.security == "starttls",
                )
        except TimeoutError:
            raise NotSent(f"the mail server did not answer in {PATIENCE} seconds") from None
        # Only the number of a refusal is passed on: its words may repeat an address or a password.
        except aiosmtplib.SMTPAuthenticationError as error:
            raise NotSent(f"the mail server answered {error.code}; check {_USER} and {_PASSWORD}") from None
        except aiosmtplib.SMTPSenderRefused as error:
            raise NotSent(f"the mail server answered {error.code} to the sender; check --mail-from") from None
        except aiosmtplib.SMTPRecipientsRefused as error:
            raise NotSent(f"the mail server answered {error.recipients[0].code} to the player's address") from None
        except aiosmtplib.SMTPResponseException as error:
            raise NotSent(f"the mail server answered {error.code}") from None
        except (aiosmtplib.SMTPException, OSError) as error:
            raise NotSent(f"the mail server cannot be used: {error}") from None

    @property
    def _domain(self) -> str:
        return self.sender.partition("@")[2]

    def _mail(self, to: str, message: Message) -> bytes:
        # Not EmailMessage, which would decode a name written as "=?utf-8?q?...?=", line breaks and all.
        mail = MIMEText(message.body.replace("\n", "\r\n"), "plain", "utf-8")
        mail["Subject"] = Header(message.subject, "utf-8", header_name="Subject").encode()
        mail["From"] = f"Paytable <{self.sender}>"
        mail["To"] = to
        mail["Date"] = formatdate(usegmt=True)
        mail["Message-ID"] = make_msgid(domain=self._domain)
        mail["Auto-Submitted"] = "auto-generated"
        return mail.as_bytes()
