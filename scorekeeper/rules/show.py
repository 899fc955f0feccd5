"""Counts a hand or a crib."""

from collections.abc import Sequence
from itertools import combinations, product

from .cards import JACK, Card, check_pack
from .count import Count, Item
from .errors import Unreadable
from .suits import settle

POSSIBLE_TOTALS = {
    4: (*range(19), *range(20, 25), 28, 29),
    3: (*range(16), 20),
}
"""The totals that a hand can make, by the number of cards held."""


def count_show(
    hand: Sequence[Card],
    starter: Card,
    *,
    crib: bool = False,
    flush: int | None = None,
    nobs: bool | None = None,
) -> Count:
    """Count four held cards (three in five-card cribbage) with the starter.

    Where suits are not given, `flush` says how many cards match and `nobs` whether a held jack
    is of the starter's suit.
    """
    if len(hand) != 4 and (crib or len(hand) != 3):
        size = "A crib is four cards" if crib else "A hand is four cards (or three)"
        amount = "few" if len(hand) < 4 else "many"
        raise Unreadable("card_count", f"Too {amount} cards. {size} and the starter.")
    everything = (*hand, starter)
    check_pack(everything)
    suited = settle(hand, starter, flush, nobs)
    cards = sorted(everything)
    items = [*_fifteens(cards), *_pairs(cards), *_runs(cards)]
    if suited.flush == 5 or (suited.flush and not crib):
        items.append(Item("flush", everything[: suited.flush], suited.flush))
    if suited.nobs:
        items.append(Item("nobs", (_nobs_jack(hand, starter),), 1))
    return Count.of(items)


def _fifteens(cards: Sequence[Card]) -> list[Item]:
    values = [card.value for card in cards]
    return [
        Item("fifteen", chosen, 2)
        for size in range(2, len(cards) + 1)
        for chosen, pips in zip(combinations(cards, size), combinations(values, size), strict=True)
        if sum(pips) == 15
    ]


def _pairs(cards: Sequence[Card]) -> list[Item]:
    return [Item("pair", (a, b), 2) for a, b in combinations(cards, 2) if a.rank == b.rank]


def _runs(cards: Sequence[Card]) -> list[Item]:
    by_rank: dict[int, list[Card]] = {}
    for card in cards:
        by_rank.setdefault(card.rank, []).append(card)
    # Five cards hold at most one stretch of three ranks, and `cards` is in order.
    for low in by_rank:
        high = low
        while high in by_rank:
            high += 1
        if high - low >= 3:
            ways = product(*(by_rank[rank] for rank in range(low, high)))
            return [Item("run", way, high - low) for way in ways]
    return []


def _nobs_jack(hand: Sequence[Card], starter: Card) -> Card:
    jacks = [card for card in hand if card.rank == JACK]
    return min(jacks, key=lambda jack: (jack.suit != starter.suit, bool(jack.suit)))
