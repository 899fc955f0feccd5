"""Names a file that holds neither text nor a workbook, and says what to do with it."""

import re
from typing import NoReturn

from ..rules.errors import Unreadable

_AS_TEXT = "Copy its text and paste that, or save it as plain text."
_AS_SHEET = "Save it as .xlsx or CSV, or copy its rows and paste them."
_TYPE_IT = "Type its results into a spreadsheet, and import that."
_BY_OPENING = {
    rb"%PDF-": ("a PDF", "Import the spreadsheet that it was made from, or paste its rows."),
    rb"\{\\rtf": ("an RTF document", _AS_TEXT),
    rb"\xd0\xcf\x11\xe0": ("an old Excel or Word file, or one with a password", _AS_SHEET),
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|....ftyp(heic|mif1|avif)": (
        "a picture",
        _TYPE_IT,
    ),
    rb"SQLite format 3\0": ("a database, such as a backup", "Restore it, or import an export."),
    rb"\x1f\x8b|7z\xbc\xaf|Rar!\x1a": ("a compressed archive", "Unpack it first."),
    rb"(?i:\s*<(!doctype html|html|table|meta)\b)": ("a web page", _AS_SHEET),
    rb"\s*<\?xml": ("an XML file", _AS_SHEET),
    rb'\s*(\[\s*)?\{\s*"': ("a JSON file", "Export the games as text or CSV instead."),
}
_BY_MEMBER = {
    "word/document.xml": ("a Word document", _AS_TEXT),
    "ppt/presentation.xml": ("a PowerPoint file", _AS_TEXT),
    "xl/workbook.bin": ("a binary Excel workbook (.xlsb)", _AS_SHEET),
    "content.xml": ("an OpenDocument file, such as .ods", _AS_SHEET),
    "Index/Document.iwa": ("a Numbers or Pages file", _AS_SHEET),
}


def is_zip(data: bytes) -> bool:
    return data.startswith((b"PK\x03\x04", b"PK\x05\x06"))


def refuse_other_kinds(data: bytes) -> None:
    opening = data[:200].removeprefix(b"\xef\xbb\xbf")
    for signature, kind in _BY_OPENING.items():
        if re.match(signature, opening, re.DOTALL):
            _refuse(*kind)


def refuse_archive(members: list[str]) -> NoReturn:
    kinds = (kind for member, kind in _BY_MEMBER.items() if member in members)
    _refuse(*next(kinds, ("a zip archive", "Unpack it first.")))


def _refuse(kind: str, advice: str) -> NoReturn:
    raise Unreadable("bad_encoding", f"This is {kind}, which cannot be imported. {advice}")
