"""Refusals. Each has a stable code for programs and a message in table talk for people."""


class CribbageError(ValueError):
    """Something was refused, and nothing changed."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(code, message)
        self.code = code
        self.message = message

    def __str__(self) -> str:
        return self.message


class Unreadable(CribbageError):
    """The input cannot be read: an unknown card, a wrong type, too few cards."""


class Illegal(CribbageError):
    """The input is clear, and the rules forbid it."""
