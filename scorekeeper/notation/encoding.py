"""Turns a saved file into text, however an editor encoded it."""

import codecs
import re
from typing import BinaryIO

from ..rules.errors import Unreadable

LARGEST_FILE_MB = 64

# UTF-32's little-endian mark begins with UTF-16's, so it goes first.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
    codecs.BOM_UTF8: "utf-8",
}


def read_file(file: BinaryIO) -> str:
    data = file.read(LARGEST_FILE_MB * 2**20 + 1)
    if len(data) > LARGEST_FILE_MB * 2**20:
        raise Unreadable("too_long", f"A file of games holds up to {LARGEST_FILE_MB} MB.")
    return decode(data)


def decode(data: bytes) -> str:
    encoding = _encoding(data)
    try:
        return data.decode(encoding).removeprefix("\ufeff")
    except UnicodeDecodeError as fault:
        before = data[: fault.start].decode(encoding, "replace")
        line = len(re.findall(r"\r\n?|\n", before)) + 1
        message = "The file is damaged here, or is not plain text. Save it as UTF-8 text."
        raise Unreadable("bad_encoding", f"Line {line}: {message}") from None


def _encoding(data: bytes) -> str:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return encoding
    sample = data[:4096]
    even, odd = sample[::2].count(0), sample[1::2].count(0)
    if max(even, odd) > len(sample) // 8:
        return "utf-16-be" if even > odd else "utf-16-le"
    return "cp1252" if _is_windows_text(data) else "utf-8"


def _is_windows_text(data: bytes) -> bool:
    """Any valid sequence marks a file as UTF-8, whose stray byte is then reported, not guessed."""
    if data.decode("utf-8", "ignore").encode() == data:
        return False
    # An accented capital before a curly apostrophe, as in ZOË’S, is valid UTF-8 by accident.
    text = data.replace(b"\x92", b"'").decode("utf-8", "replace")
    return text.replace("\ufffd", "").isascii()
