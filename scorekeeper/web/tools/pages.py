"""Answers a tool's request: the state in its address, then each key pressed since.

Nothing is stored, so a page can send all its unanswered keys again, as often as it needs to.
"""

import re
from collections.abc import Iterable, Mapping
from typing import Protocol, Self
from urllib.parse import urlencode

from flask import render_template, request, url_for

from ...rules.errors import CribbageError, Unreadable
from ..context import from_htmx
from ..errors import status_of
from ..links import is_local_only, link_base

QueryFields = dict[str, object]


class Tool(Protocol):
    def opened(self, cards: str) -> Self:
        """The state that this request's address describes."""

    def pressed(self, key: str, detail: str) -> Self: ...

    @property
    def path(self) -> str: ...

    @property
    def fields(self) -> QueryFields:
        """The rest of the state, down to which card is being changed."""

    @property
    def shared(self) -> str:
        """The address to hand to someone else."""


def answer(tool: Tool, cards: str, template: str) -> tuple[str, int]:
    refusal, typed = None, ""
    try:
        tool = tool.opened(cards)
    except CribbageError as failure:
        refusal, typed = failure, cards.replace("-", " ")
    if "share" in request.args:
        if refusal:
            raise refusal
        url, local_only = link_base() + tool.shared, is_local_only(link_base())
        return render_template("tools/share.html", url=url, local_only=local_only), 200
    keys = request.args.getlist("key") + [f"type:{each}" for each in request.args.getlist("typed")]
    for key, _, detail in (each.partition(":") for each in keys):
        if key in ("type", "clear"):
            refusal, typed = None, ""
        try:
            tool = tool.pressed(key, detail)
        except CribbageError as failure:
            refusal, typed = failure, detail if key == "type" else typed
    page = render_template(
        template,
        tool=tool,
        refusal=refusal,
        typed=typed,
        game=game_id(),
        fields=stated({**tool.fields, "game": game_id()}),
        frame="tools/reply.html" if from_htmx() else "tools/page.html",
    )
    return page, status_of(refusal) if refusal else 200


def game_id() -> str | None:
    """The game to go back to. It is never looked up: a tool cannot touch a game."""
    given = request.args.get("game", "")
    return given if re.fullmatch("[A-Za-z0-9]{1,40}", given) else None


def with_game(path: str) -> str:
    """A link within the app that keeps the way back to the table."""
    return address(path, {"game": game_id()})


def address(path: str, fields: Mapping[str, object]) -> str:
    query = urlencode(stated(fields))
    return f"{path}{'&' if '?' in path else '?'}{query}" if query else path


def stated(fields: Mapping[str, object]) -> QueryFields:
    """Leaves out what is unset, and writes a switch that is on as 1. A 0 is kept."""
    return {
        name: 1 if value is True else value
        for name, value in fields.items()
        if value is not None and value is not False and value != ""
    }


def path_of(endpoint: str, cards: Iterable[object]) -> str:
    return url_for(endpoint, cards="-".join(map(str, cards)) or None)


def unknown_key() -> Unreadable:
    return Unreadable("unknown_key", "This page has no such key. Reload it.")
