"""Cribbage counting. The names listed here are the package's whole public Python API."""

from .cards import Card
from .count import Count, Item
from .errors import CribbageError, Illegal, Unreadable
from .play import count_play
from .show import count_show
from .typed import parse_cards

__all__ = [
    "Card",
    "Count",
    "CribbageError",
    "Illegal",
    "Item",
    "Unreadable",
    "count_play",
    "count_show",
    "parse_cards",
]
