"""Counts a card laid in the play."""

from collections.abc import Sequence

from .cards import Card, a_card, check_pack
from .count import Count, Item
from .errors import Illegal, Unreadable

LIMIT = 31
ANY_CARD_FITS = 21
"""At this count or lower nobody can say go."""


def running_count(cards: Sequence[Card]) -> int:
    return sum([card.value for card in cards])


def count_play(cards: Sequence[Card]) -> Count:
    """What the last of these cards scores, without the go. They start from a count of zero."""
    if not cards:
        raise Unreadable("card_count", "No cards were given.")
    check_pack(cards)
    count = 0
    for card in cards:
        check_fits(card, count)
        count += card.value
    items = []
    if count in (15, LIMIT):
        items.append(Item("fifteen" if count == 15 else "thirty_one", tuple(cards), 2))
    return Count.of([*items, *_pair(cards), *_run(cards)])


def check_fits(card: Card, count: int, player: str = "The player") -> None:
    if count + card.value <= LIMIT:
        return
    room = LIMIT - count
    if room == 0:
        advice = "The count starts again after 31."
    else:
        advice = f"{player} can play {a_card(room)}{' or lower' * (room > 1)}, or say go."
    made = f"{a_card(card.rank).capitalize()} would make {count + card.value}."
    raise Illegal("over_31", f"{made} {advice}")


def _pair(cards: Sequence[Card]) -> list[Item]:
    alike = 1
    while alike < len(cards) and cards[-alike - 1].rank == cards[-1].rank:
        alike += 1
    return [Item("pair", tuple(cards[-alike:]), alike * (alike - 1))] if alike > 1 else []


def _run(cards: Sequence[Card]) -> list[Item]:
    for length in range(len(cards), 2, -1):
        ranks = {card.rank for card in cards[-length:]}
        if len(ranks) == length == max(ranks) - min(ranks) + 1:
            return [Item("run", tuple(cards[-length:]), length)]
    return []
