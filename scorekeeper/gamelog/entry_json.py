"""Entries as JSON: the form that the API takes and the log stores."""

from collections.abc import Callable
from typing import Any, Literal, NamedTuple

from ..rules import moves
from ..rules.cards import Card
from ..rules.count import Item
from ..rules.errors import Unreadable
from ..rules.moves import Move
from ..rules.names import clean_name
from .entries import Correct, Redo, Renege, Request, Undo
from .json_fields import Fields, Reader, card, cards, flag, list_of, number, text

Json = dict[str, Any]


def _whose(name: str, value: Any) -> int | Literal["crib"]:
    if value != "crib" and type(value) is not int:
        raise Unreadable("wrong_type", f'"{name}" must be a seat number or "crib".')
    return "crib" if value == "crib" else number(name, value)


def _name(name: str, value: Any) -> str:
    return clean_name(text(name, value))


class _Form(NamedTuple):
    build: Callable[..., Request]
    required: dict[str, Reader[Any]] = {}  # noqa: RUF012
    optional: dict[str, Reader[Any]] = {}  # noqa: RUF012


_SEAT: dict[str, Reader[Any]] = {"seat": number}
_FORMS = {
    "peg": _Form(moves.Peg, {"points": number}, {"seat": number, "side": number}),
    "set_scores": _Form(moves.SetScores, {"scores": list_of(number)}),
    "starter": _Form(moves.Starter, {"card": card}, {"heels": flag}),
    "play": _Form(moves.Play, {"card": card}, {"claimed": number}),
    "go": _Form(moves.Go, {}, {"all": flag}),
    "show": _Form(
        moves.Show,
        {},
        {
            "cards": cards,
            "points": number,
            "of": _whose,
            "flush": number,
            "nobs": flag,
            "claimed": number,
        },
    ),
    "next_deal": _Form(moves.NextDeal),
    "muggins": _Form(moves.Muggins, _SEAT),
    "pass": _Form(moves.Pass),
    "penalty": _Form(moves.Penalty, {**_SEAT, "points": number}),
    "dealer": _Form(moves.Dealer, _SEAT),
    "rename": _Form(moves.Rename, {**_SEAT, "name": _name}),
    "concede": _Form(moves.Concede, _SEAT),
    "abandon": _Form(moves.Abandon),
    "renege": _Form(Renege),
    "undo": _Form(Undo),
    "redo": _Form(Redo),
}
_TYPES: dict[object, str] = {form.build: name for name, form in _FORMS.items()}
ENTRY_TYPES = (*_FORMS, "correct")

# Each way to correct: the field that names the entry, and the field that holds the new move.
_CORRECTIONS: dict[Literal["replace", "remove", "insert", "rewind"], tuple[str, str | None]] = {
    "replace": ("replace", "with"),
    "remove": ("remove", None),
    "insert": ("before", "add"),
    "rewind": ("rewind", "with"),
}


def read_request(fields: Fields) -> Request:
    """Read an entry from whatever fields the caller has not already taken."""
    kind = fields.required("type", text)
    request = _read_correction(fields) if kind == "correct" else _read_plain(kind, fields)
    fields.finish()
    return request


def read_move(name: str, value: Any) -> Move:
    fields = Fields(value, f'"{name}"')
    kind = fields.required("type", text)
    move = None if kind == "correct" else _read_plain(kind, fields)
    if not isinstance(move, Move):
        raise Unreadable("unknown_type", f'A correction cannot put "{kind}" into a game.')
    fields.finish()
    return move


def _read_plain(kind: str, fields: Fields) -> Request:
    if kind not in _FORMS:
        raise Unreadable("unknown_type", f"The types of entry are {', '.join(ENTRY_TYPES)}.")
    form = _FORMS[kind]
    given = {name: fields.required(name, read) for name, read in form.required.items()}
    given |= {name: fields.optional(name, read) for name, read in form.optional.items()}
    return form.build(**{name: value for name, value in given.items() if value is not None})


def _read_correction(fields: Fields) -> Correct:
    for how, (where, what) in _CORRECTIONS.items():
        if (entry := fields.optional(where, number)) is not None:
            return Correct(how, entry, fields.required(what, read_move) if what else None)
    raise Unreadable("missing_field", 'A correction needs "replace", "remove" or "before".')


def write_request(request: Request) -> Json:
    if isinstance(request, Correct):
        where, what = _CORRECTIONS[request.how]
        move = {what: write_request(request.move)} if what and request.move else {}
        return {"type": "correct", where: request.entry, **move}
    kind = _TYPES[type(request)]
    values = {
        name: getattr(request, name) for name in _FORMS[kind].required | _FORMS[kind].optional
    }
    return {"type": kind} | {name: _plain(v) for name, v in values.items() if v is not None}


def _plain(value: object) -> object:
    if isinstance(value, Card):
        return str(value)
    return [_plain(each) for each in value] if isinstance(value, tuple) else value


def write_item(item: Item) -> Json:
    return {"kind": item.kind, "cards": [str(each) for each in item.cards], "points": item.points}
