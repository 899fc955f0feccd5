"""Counts as JSON, which the API and the command line share."""

from collections.abc import Sequence

from ...gamelog.entry_json import Json, write_item
from ...rules.cards import Card
from ...rules.count import Count
from ...rules.play import count_play, running_count
from ...rules.show import count_show
from ...rules.typed import parse_card, parse_cards
from .claims import they_said


def show_body(
    hand: Sequence[Card] | str,
    starter: Card | str,
    *,
    crib: bool = False,
    flush: int | None = None,
    nobs: bool | None = None,
    said: int | None = None,
) -> Json:
    """The reply of `count/show`. A claim adds "said", with the verdict on it."""
    hand = parse_cards(hand) if isinstance(hand, str) else hand
    starter = parse_card(starter) if isinstance(starter, str) else starter
    body = _body(count_show(hand, starter, crib=crib, flush=flush, nobs=nobs))
    if said is not None:
        verdict = they_said(said, hand, starter, crib=crib, flush=flush, nobs=nobs)
        body["said"] = {"points": said, "right": verdict.right, "message": verdict.text}
    return body


def play_body(cards: Sequence[Card] | str) -> Json:
    """The reply of `count/play`: what the last card scores, without the go."""
    cards = parse_cards(cards) if isinstance(cards, str) else cards
    body = _body(count_play(cards))
    return {"count": running_count(cards), **body}


def _body(count: Count) -> Json:
    return {"points": count.points, "items": [write_item(item) for item in count.items]}
