"""Reads cards as people type them."""

from .cards import RANKS, SUITS, Card
from .errors import Unreadable

_CARDS = {str(card): card for card in (Card(r, s) for r in RANKS for s in ("", *SUITS))}


def parse_card(text: str) -> Card:
    if text.upper() not in _CARDS:
        raise Unreadable("unknown_card", f"{text} is not a card.")
    return _CARDS[text.upper()]


def parse_cards(text: str) -> tuple[Card, ...]:
    return tuple(map(parse_card, text.split()))
