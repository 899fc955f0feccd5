"""Unguessable ids. Knowing an id is the right to read what it names."""

import secrets

_ID_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"


def new_id() -> str:
    """79 random bits, in letters that cannot be mistaken when typed into a television."""
    return "".join(secrets.choice(_ID_LETTERS) for _ in range(16))
