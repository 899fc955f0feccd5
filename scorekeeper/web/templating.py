"""What every template can use."""

from collections.abc import Callable, MutableMapping
from functools import lru_cache
from typing import Any

from flask import Flask, current_app, request
from flask.templating import Environment
from markupsafe import Markup

from ..rules.cards import RANKS, Card, rank_name
from ..store.ids import new_id
from ..wording.moves import hand_name
from ..wording.play import item_name
from ..wording.position import side_verb
from ..wording.show import breakdown, sentence
from .drawing.board import PEG_SHAPES, board_for
from .links import hand_path, qr_svg

PREFERENCES = ("light", "dark", "large", "facing", "voice", "sound", "awake", "tips")
SUIT_MARKS = {"S": "♠", "H": "♥", "D": "♦", "C": "♣"}
SUIT_NAMES = {"S": "spades", "H": "hearts", "D": "diamonds", "C": "clubs"}


class Templates(Environment):
    def make_globals(self, d: MutableMapping[str, Any] | None) -> dict[str, Any]:
        """Jinja chains these, and walking the chain at each import was a quarter of a render."""
        return {**self.globals, **(d or {})}


def preferences() -> list[str]:
    """This phone's display settings. They are in a cookie so that the first paint is right."""
    chosen = request.cookies.get("prefs", "").split(".")
    return [name for name in PREFERENCES if name in chosen]


def card_name(card: Card) -> str:
    return rank_name(card.rank) + (f" of {SUIT_NAMES[card.suit]}" if card.suit else "")


def remembered(macro: Callable[..., Markup]) -> Callable[..., Markup]:
    """For a macro that depends on its arguments alone. Drawing is most of what a tap costs."""
    return lru_cache(maxsize=2048)(macro)


def macros_of(template: str) -> Any:
    return current_app.jinja_env.get_template(template).module


def install(app: Flask) -> None:
    app.jinja_env.trim_blocks = app.jinja_env.lstrip_blocks = True
    app.jinja_env.globals.update(
        PEG_SHAPES=PEG_SHAPES,
        RANK_KEYS=[(rank, Card(rank).label) for rank in RANKS],
        SUIT_MARKS=SUIT_MARKS,
        SUIT_NAMES=SUIT_NAMES,
        board_for=board_for,
        breakdown=breakdown,
        card_name=card_name,
        hand_name=hand_name,
        hand_path=hand_path,
        item_name=item_name,
        new_id=new_id,
        preferences=preferences,
        qr_svg=qr_svg,
        remembered=remembered,
        sentence=sentence,
        side_verb=side_verb,
    )
