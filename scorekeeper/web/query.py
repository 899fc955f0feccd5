"""Reads an address's parameters strictly, so that a slip is named and never guessed at."""

import re

from flask import request

from ..rules.errors import Illegal, Unreadable

_FLAGS = {"true": True, "1": True, "false": False, "0": False}
_MOST_DIGITS = 9


def text(name: str) -> str | None:
    """A blank parameter is the same as one left out."""
    given = request.args.getlist(name)
    if len(given) > 1:
        raise Unreadable("wrong_type", f'"{name}" is given more than once.')
    return given[0].strip() or None if given else None


def number(name: str) -> int | None:
    given = text(name)
    return None if given is None else whole(name, given)


def flag(name: str) -> bool | None:
    given = text(name)
    if given is not None and given.lower() not in _FLAGS:
        raise Unreadable("wrong_type", f'"{name}" must be true or false.')
    return None if given is None else _FLAGS[given.lower()]


def required(name: str) -> str:
    given = text(name)
    if given is None:
        raise Unreadable("missing_field", f'The request needs "{name}".')
    return given


def whole(name: str, given: str) -> int:
    if not re.fullmatch("-?[0-9]+", given):
        raise Unreadable("wrong_type", f'"{name}" must be a whole number.')
    if len(given) > _MOST_DIGITS:
        raise Illegal("out_of_range", f'"{name}" is out of range.')
    return int(given)
