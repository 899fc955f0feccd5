"""Cutting for the deal: the lowest card deals, ace low, and ties cut again."""

from collections.abc import Sequence
from typing import NamedTuple


class Cut(NamedTuple):
    order: tuple[int, ...]
    """The players from lowest card to highest, as far as the cut has told them apart."""
    again: tuple[int, ...]
    """The players who must cut again before anything is settled."""


def judge_cut(cards: Sequence[Sequence[int]], *, for_partners: bool = False) -> Cut:
    """Judge each player's ranks so far: their first cut, then any made to break a tie."""
    order = tuple(sorted(range(len(cards)), key=lambda player: tuple(cards[player])))
    # The tie for lowest matters, and for partners so does a tie across the middle.
    for place in (0, 1) if for_partners else (0,):
        low, high = tuple(cards[order[place]]), tuple(cards[order[place + 1]])
        if high[: len(low)] == low:
            return Cut(order, tuple(p for p in range(len(cards)) if tuple(cards[p]) == low))
    return Cut(order, ())


def partnership_seating(order: Sequence[int]) -> tuple[int, ...]:
    """Seats from the dealer round, with the two lowest opposite each other."""
    return (order[0], order[2], order[1], order[3])
