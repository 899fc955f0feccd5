"""The JSON API for counts and odds. None of it needs a game."""

from flask import Blueprint

from ...gamelog.entry_json import Json
from ...insight.disputes.count_json import play_body, show_body
from ...insight.odds.chances import dealer_wins
from ...insight.odds.discards import advice_json, is_mine, rank_discards
from ...rules.typed import parse_cards
from .. import query

blueprint = Blueprint("api_counts", __name__, url_prefix="/api/v1")


@blueprint.get("/count/show")
def show() -> Json:
    return show_body(
        query.required("hand"),
        query.text("starter"),
        crib=bool(query.flag("crib")),
        flush=query.number("flush"),
        nobs=query.flag("nobs"),
        said=query.number("said"),
    )


@blueprint.get("/count/play")
def play() -> Json:
    return play_body(query.required("cards"))


@blueprint.get("/discards")
def discards() -> Json:
    mine, throw = is_mine(query.required("crib")), query.text("throw")
    advice = rank_discards(parse_cards(query.required("cards")), mine=mine)
    return advice_json(advice, advice.find(parse_cards(throw)) if throw else None)


@blueprint.get("/chances")
def chances() -> Json:
    dealer, pone = (query.whole(name, query.required(name)) for name in ("dealer", "pone"))
    return {"dealer": dealer_wins(dealer, pone)}
