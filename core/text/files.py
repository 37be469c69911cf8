"""Text files as people save them, read with a size limit and written all at once or not at all."""

import json
import os
import secrets
from functools import partial
from pathlib import Path

from paytable.core.errors import BadFile


def read_text(path: Path, most_bytes: int) -> str:
    """Raises BadFile with a message that leaves naming the file to the caller."""
    try:
        with path.open("rb") as file:
            data = file.read(most_bytes + 1)
    except OSError as error:
        raise BadFile(f"cannot be read: {error.strerror}") from None
    if len(data) > most_bytes:
        raise BadFile(f"the file is larger than the limit of {size_in_words(most_bytes)}")
    return decode(data)


def size_in_words(size: int) -> str:
    return f"{size // 2**20:,} MiB" if size >= 2**20 else f"{size // 2**10:,} KiB"


def decode(data: bytes) -> str:
    try:
        text = _with_plain_lines(data.decode(json.detect_encoding(data)))
    except UnicodeDecodeError as error:
        line = _with_plain_lines(error.object[: error.start].decode(error.encoding)).count("\n") + 1
        raise BadFile(f"line {line} is not {error.encoding.upper()} text; save the file as UTF-8") from None
    if not text.strip():
        raise BadFile("the file is empty")
    return text


def _with_plain_lines(text: str) -> str:
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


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


def write_new(path: Path, data: bytes) -> None:
    """Never over another file, even one that has only just appeared. Raises BadFile, naming the file."""
    try:
        with path.open("xb") as file:
            try:
                file.write(data)
                file.flush()
            except OSError:
                path.unlink()
                raise
    except FileExistsError:
        raise BadFile(f"{path} already exists; choose another name") from None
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
