"""Turns a saved file into text."""

from typing import BinaryIO

import chardet

from ..rules.errors import Unreadable

LARGEST_FILE_MB = 64

_ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "cp1252"),
    *("utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"),
)


def read_file(file: BinaryIO) -> str:
    return decode(read_bytes(file))


def read_bytes(file: BinaryIO) -> bytes:
    data = file.read(LARGEST_FILE_MB * 2**20 + 1)
    if len(data) > LARGEST_FILE_MB * 2**20:
        raise Unreadable("too_long", f"A file of games holds up to {LARGEST_FILE_MB} MB.")
    return data


def decode(data: bytes) -> str:
    # The whole file, since its only accent may be in the last game.
    found = chardet.detect(data, max_bytes=len(data) + 1, include_encodings=_ENCODINGS)
    try:
        return data.decode(found["encoding"] or "utf-8")
    except UnicodeDecodeError as fault:
        line = data.count(b"\n", 0, fault.start) + 1
        message = "The file is damaged here, or is not plain text. Save it as UTF-8 text."
        raise Unreadable("bad_encoding", f"Line {line}: {message}") from None
