"""Text files as people save them, read with a size limit and written all at once or not at all."""

import codecs
import os
import secrets
from functools import partial
from pathlib import Path

from paytable.core.errors import BadFile

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),  # before UTF-16, whose mark it starts with
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def read_text(path: Path, most_bytes: int) -> str:
    """Raises BadFile with a message that leaves naming the file to the caller."""
    try:
        with path.open("rb") as file:
            data = file.read(most_bytes + 1)
    except OSError as error:
        raise BadFile(f"cannot be read: {error.strerror}") from None
    if len(data) > most_bytes:
        raise BadFile(f"the file is larger than the limit of {most_bytes // 1024:,} KiB")
    return decode(data)


def decode(data: bytes) -> str:
    encoding = _encoding_of(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise BadFile(f"line {line} is not {encoding.upper()} text; save the file as UTF-8") from None
    text = text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    if not text.strip():
        raise BadFile("the file is empty")
    return text


def _encoding_of(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # Our files start with an ASCII character, so unmarked UTF-16 shows itself by a zero byte.
    if data[:1] == b"\0":
        return "utf-16-be"
    return "utf-16-le" if data[1:2] == b"\0" else "utf-8"


def write_text(path: Path, text: str, *, overwrite: bool) -> None:
    """Raises BadFile, naming the file. A crash leaves the old file or the new one, never half of either."""
    if not overwrite and os.path.lexists(path):
        raise BadFile(f"{path} already exists")
    try:
        if path.exists() and not path.is_file():  # such as /dev/stdout, which must not be replaced
            path.write_text(text, encoding="utf-8")
        else:
            swap_in(path.resolve(), text.encode())
    except OSError as error:
        raise BadFile(f"cannot write {path}: {error.strerror}") from None


def swap_in(path: Path, data: bytes, mode: int = 0o666) -> None:
    """Put a whole new file in place. Raises OSError."""
    draft = path.with_name(f".{secrets.token_hex(8)}.tmp")
    try:
        with open(draft, "xb", opener=partial(os.open, mode=mode)) as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
