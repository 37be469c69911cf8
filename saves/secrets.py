"""Passwords and codes."""

import hashlib
import hmac
import secrets
import unicodedata

from paytable.core.errors import BadSetup

SHORTEST_PASSWORD = 8
LONGEST_PASSWORD = 128
SCRYPT_COST = (2**14, 8, 5)  # n, r and p: 16 MB and a fifth of a second. Each hash records its own.

_CODE_LETTERS = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"  # none that is mistaken for another when read aloud or copied


def check_password(password: str) -> str:
    if not SHORTEST_PASSWORD <= len(password) <= LONGEST_PASSWORD:
        raise BadSetup(f"a password needs {SHORTEST_PASSWORD} to {LONGEST_PASSWORD} characters")
    return password


def hash_password(password: str) -> str:
    """Slow on purpose: keep it off the event loop."""
    return _hash(password, secrets.token_bytes(16), *SCRYPT_COST)


def password_matches(password: str, stored: str | None) -> bool:
    """As typed, or else without the spaces around it, which copying often picks up."""
    return any(_matches(each, stored) for each in dict.fromkeys((password, password.strip())))


def new_code(groups: int) -> str:
    return "-".join("".join(secrets.choice(_CODE_LETTERS) for _ in range(4)) for _ in range(groups))


def code_matches(typed: str, code: str) -> bool:
    """Case, spaces and dashes do not matter."""
    typed, code = ("".join(filter(str.isalnum, text)).upper() for text in (typed, code))
    return hmac.compare_digest(typed.encode(), code.encode())


def _matches(password: str, stored: str | None) -> bool:
    """Takes as long with no hash to compare with, so that timing does not tell which names exist."""
    if stored is None:
        hash_password(password)
        return False
    _, n, r, p, salt, _ = stored.split("$")
    return hmac.compare_digest(_hash(password, bytes.fromhex(salt), int(n), int(r), int(p)), stored)


def _hash(password: str, salt: bytes, n: int, r: int, p: int) -> str:
    text = unicodedata.normalize("NFKC", password).encode()  # the same on every keyboard
    return f"scrypt${n}${r}${p}${salt.hex()}${hashlib.scrypt(text, salt=salt, n=n, r=r, p=p).hex()}"
