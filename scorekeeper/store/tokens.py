"""Unguessable ids, and the keys that give the right to score a match or keep a scorebook."""

import hmac
import secrets
from base64 import urlsafe_b64encode
from typing import Literal

KeyKind = Literal["match", "book"]

_ID_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"


def new_id() -> str:
    """79 random bits, in letters that cannot be mistaken when typed into a television."""
    return "".join(secrets.choice(_ID_LETTERS) for _ in range(16))


def make_key(secret: bytes, kind: KeyKind, subject: str, generation: int) -> str:
    digest = hmac.digest(secret, f"{kind}:{subject}:{generation}".encode(), "sha256")
    return (
        f"{subject}.{urlsafe_b64encode(digest[:18]).decode().replace('-', 'x').replace('_', 'y')}"
    )


def subject_of(key: str) -> str:
    """The id of the match or scorebook that a key claims to open."""
    return key.partition(".")[0]


def same_key(given: str, right: str) -> bool:
    return given.isascii() and hmac.compare_digest(given, right)
