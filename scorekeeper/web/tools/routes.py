"""The hand counter, the play checker and the discard page."""

from flask import Blueprint

from .checker import Checker
from .counter import Counter
from .discarder import Discarder
from .pages import answer

blueprint = Blueprint("tools", __name__)


@blueprint.get("/count/", strict_slashes=False)
@blueprint.get("/count/<path:cards>")
def counter(cards: str = "") -> tuple[str, int]:
    return answer(Counter(), cards, "tools/counter.html")


@blueprint.get("/play/", strict_slashes=False)
@blueprint.get("/play/<path:cards>")
def checker(cards: str = "") -> tuple[str, int]:
    return answer(Checker(), cards, "tools/checker.html")


@blueprint.get("/discard/", strict_slashes=False)
@blueprint.get("/discard/<path:cards>")
def discards(cards: str = "") -> tuple[str, int]:
    return answer(Discarder(), cards, "tools/discards.html")
