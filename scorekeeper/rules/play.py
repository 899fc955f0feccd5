"""Counts a card laid in the play."""

from collections.abc import Sequence

from .cards import Card, a_card, check_pack
from .count import Count, Item
from .errors import Illegal, Unreadable
from .typed import parse_cards

LIMIT = 31
ANY_CARD_FITS = 21
"""At this count or lower nobody can say go."""


def running_count(cards: Sequence[Card]) -> int:
    return sum([card.value for card in cards])


def count_play(cards: Sequence[Card] | str) -> Count:
    """What the last of these cards scores, without the go. They start from a count of zero."""
    if isinstance(cards, str):
        cards = parse_cards(cards)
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
    return Count.of(items + pair_or_run(cards))


def pair_or_run(cards: Sequence[Card]) -> list[Item]:
    """What the last card makes with those just before it, whatever the count."""
    return _pair(cards) or _run(cards)


def is_run(cards: Sequence[Card]) -> bool:
    ranks = {card.rank for card in cards}
    return len(cards) >= 3 and len(ranks) == len(cards) == max(ranks) - min(ranks) + 1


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
        if is_run(cards[-length:]):
            return [Item("run", tuple(cards[-length:]), length)]
    return []
