"""The hand counter, the play checker and the discard page."""

from flask import Blueprint

from .checker import PlayChecker
from .counter import HandCounter
from .discarder import DiscardAdviser
from .pages import answer

blueprint = Blueprint("tools", __name__)


@blueprint.get("/count", strict_slashes=False)
@blueprint.get("/count/<path:cards>")
def counter(cards: str = "") -> tuple[str, int]:
    return answer(HandCounter(), cards, "tools/counter.html")


@blueprint.get("/play", strict_slashes=False)
@blueprint.get("/play/<path:cards>")
def checker(cards: str = "") -> tuple[str, int]:
    return answer(PlayChecker(), cards, "tools/checker.html")


@blueprint.get("/discard", strict_slashes=False)
@blueprint.get("/discard/<path:cards>")
def discards(cards: str = "") -> tuple[str, int]:
    return answer(DiscardAdviser(), cards, "tools/discards.html")
