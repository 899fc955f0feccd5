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

MOST_KEYS = 100
LONGEST_TEXT = 500
_MOST_CHARACTERS = 2000
_KEPT = {"tools.counter": "hand_tab", "tools.checker": "play_tab", "tools.discards": "throw_tab"}


class Tool(Protocol):
    def opened(self, cards: str) -> Self:
        """The state that this request's address describes."""

    def pressed(self, key: str, detail: str) -> Self: ...

    @property
    def reading(self) -> str:
        """How typed cards were read."""

    @property
    def path(self) -> str: ...

    @property
    def fields(self) -> QueryFields:
        """The rest of the state, down to which card is being changed."""

    @property
    def shared(self) -> str:
        """The address to hand to someone else."""


def answer(tool: Tool, cards: str, template: str) -> tuple[str, int]:
    refusal, typed, reading = None, "", ""
    try:
        tool = tool.opened(_within_limit(cards))
    except CribbageError as failure:
        refusal, typed = failure, cards[:LONGEST_TEXT].replace("-", " ")
    if "share" in request.args:
        if refusal:
            raise refusal
        url, local_only = link_base() + tool.shared, is_local_only(link_base())
        return render_template("tools/share.html", url=url, local_only=local_only), 200
    keys = request.args.getlist("key") + [f"type:{each}" for each in request.args.getlist("typed")]
    if len(keys) > MOST_KEYS or sum(map(len, keys)) > _MOST_CHARACTERS:
        message = (
            f"That is too much at once: up to {MOST_KEYS} keys and {_MOST_CHARACTERS:,} characters "
            "can wait for an answer. None of it was entered."
        )
        keys, refusal, typed = [], Unreadable("too_many_keys", message), ""
    for key, _, detail in (each.partition(":") for each in keys):
        reading = ""
        if key in ("type", "clear"):
            refusal, typed = None, ""
        try:
            tool = tool.pressed(key, _within_limit(detail))
            reading = tool.reading if key == "type" else ""
        except CribbageError as failure:
            refusal, typed = failure, detail if key == "type" else typed
    kept = _kept()
    page = render_template(
        template,
        tool=tool,
        refusal=refusal,
        typed=typed,
        reading=reading,
        game=game_id(),
        tabs=_tabs({**kept, _KEPT[request.endpoint or ""]: tool.shared}),
        fields=stated({**tool.fields, **kept, "game": game_id()}),
        frame="tools/reply.html" if from_htmx() else "tools/page.html",
    )
    return page, status_of(refusal) if refusal else 200


def _within_limit(text: str) -> str:
    if len(text) > LONGEST_TEXT:
        raise Unreadable("too_long", f"Type up to {LONGEST_TEXT} characters, with only the cards.")
    return text


def _kept() -> dict[str, str]:
    """The other tabs' addresses, which each tab carries so that switching empties none."""
    kept = {}
    for endpoint, name in _KEPT.items():
        given = request.args.get(name, "")
        own = rf"{url_for(endpoint)}/[\w%-]{{1,{LONGEST_TEXT}}}(\?[\w=&-]{{1,100}})?"
        if endpoint != request.endpoint and re.fullmatch(own, given, re.ASCII):
            kept[name] = given
    return kept


def _tabs(addresses: dict[str, str]) -> dict[str, str]:
    """Each tab's link, by its endpoint."""
    filled = {name: each for name, each in addresses.items() if each.count("/") > 1}
    return {
        endpoint: with_game(address(addresses.get(name, url_for(endpoint)), filled | {name: ""}))
        for endpoint, name in _KEPT.items()
    }


def game_id() -> str | None:
    """The game to go back to. No tool takes anything from it."""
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
    return url_for(endpoint, cards="-".join(map(str, cards)).replace(" ", "-") or None)


def unknown_key() -> Unreadable:
    return Unreadable("unknown_key", "This page has no such key. Reload it.")
