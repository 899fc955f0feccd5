"""Entries as JSON: the form that the API takes and the log stores."""

from collections.abc import Callable
from typing import Any, Literal, NamedTuple

from ..rules import moves
from ..rules.cards import Card
from ..rules.count import Item
from ..rules.errors import Unreadable
from ..rules.moves import Move
from ..rules.names import clean_name
from .entries import Correct, Redo, Renege, Submission, Undo
from .json_fields import JsonFields, Reader, card, cards, flag, list_of, number, text

Json = dict[str, Any]


def _whose(name: str, value: Any) -> int | Literal["crib"]:
    if value != "crib" and type(value) is not int:
        raise Unreadable("wrong_type", f'"{name}" must be a seat number or "crib".')
    return "crib" if value == "crib" else number(name, value)


def _name(name: str, value: Any) -> str:
    return clean_name(text(name, value))


class _Schema(NamedTuple):
    build: Callable[..., Submission]
    required: dict[str, Reader[Any]] = {}  # noqa: RUF012
    optional: dict[str, Reader[Any]] = {}  # noqa: RUF012


_SEAT: dict[str, Reader[Any]] = {"seat": number}
_SCHEMAS = {
    "peg": _Schema(moves.Peg, {"points": number}, {"seat": number, "side": number}),
    "set_scores": _Schema(moves.SetScores, {"scores": list_of(number)}),
    "win": _Schema(moves.Win, {"side": number}),
    "starter": _Schema(moves.Starter, {"card": card}, {"heels": flag}),
    "play": _Schema(moves.Play, {"card": card}, {"claimed": number}),
    "go": _Schema(moves.Go, {}, {"all": flag}),
    "turn": _Schema(moves.Turn, _SEAT),
    "show": _Schema(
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
    "next_deal": _Schema(moves.NextDeal),
    "muggins": _Schema(moves.Muggins, _SEAT),
    "pass": _Schema(moves.Pass),
    "penalty": _Schema(moves.Penalty, {**_SEAT, "points": number}),
    "dealer": _Schema(moves.Dealer, _SEAT),
    "rename": _Schema(moves.Rename, {**_SEAT, "name": _name}),
    "concede": _Schema(moves.Concede, _SEAT),
    "abandon": _Schema(moves.Abandon),
    "renege": _Schema(Renege),
    "undo": _Schema(Undo),
    "redo": _Schema(Redo),
}
_TYPES: dict[object, str] = {schema.build: name for name, schema in _SCHEMAS.items()}
ENTRY_TYPES = (*_SCHEMAS, "correct")

# Each way to correct: the field that names the entry, and the field that holds the new move.
_CORRECTIONS: dict[Literal["replace", "remove", "insert", "rewind"], tuple[str, str | None]] = {
    "replace": ("replace", "with"),
    "remove": ("remove", None),
    "insert": ("before", "add"),
    "rewind": ("rewind", "with"),
}


def read_submission(fields: JsonFields) -> Submission:
    """Read an entry from whatever fields the caller has not already taken."""
    kind = fields.required("type", text)
    submission = _read_correction(fields) if kind == "correct" else _read_plain(kind, fields)
    fields.finish()
    return submission


def read_move(name: str, value: Any) -> Move:
    fields = JsonFields(value, f'"{name}"')
    kind = fields.required("type", text)
    move = None if kind == "correct" else _read_plain(kind, fields)
    if not isinstance(move, Move):
        raise Unreadable("unknown_type", f'A correction cannot put "{kind}" into a game.')
    fields.finish()
    return move


def _read_plain(kind: str, fields: JsonFields) -> Submission:
    if kind not in _SCHEMAS:
        raise Unreadable("unknown_type", f"The types of entry are {', '.join(ENTRY_TYPES)}.")
    schema = _SCHEMAS[kind]
    given = {name: fields.required(name, read) for name, read in schema.required.items()}
    given |= {name: fields.optional(name, read) for name, read in schema.optional.items()}
    return schema.build(**{name: value for name, value in given.items() if value is not None})


def _read_correction(fields: JsonFields) -> Correct:
    for how, (where, what) in _CORRECTIONS.items():
        if (entry := fields.optional(where, number)) is not None:
            return Correct(how, entry, fields.required(what, read_move) if what else None)
    raise Unreadable("missing_field", 'A correction needs "replace", "remove" or "before".')


def write_submission(submission: Submission) -> Json:
    if isinstance(submission, Correct):
        where, what = _CORRECTIONS[submission.how]
        move = {what: write_submission(submission.move)} if what and submission.move else {}
        return {"type": "correct", where: submission.entry, **move}
    kind = _TYPES[type(submission)]
    values = {
        name: getattr(submission, name)
        for name in _SCHEMAS[kind].required | _SCHEMAS[kind].optional
    }
    return {"type": kind} | {name: _plain(v) for name, v in values.items() if v is not None}


def _plain(value: object) -> object:
    if isinstance(value, Card):
        return str(value)
    return [_plain(each) for each in value] if isinstance(value, tuple) else value


def write_item(item: Item) -> Json:
    return {"kind": item.kind, "cards": [str(each) for each in item.cards], "points": item.points}
