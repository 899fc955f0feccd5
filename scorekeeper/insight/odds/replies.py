"""Looks ahead in the play: which cards would score next, and what a card is worth for that.

Cards are bare ranks here. A test holds `scoring_replies` to the same answers as `count_play`.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from ...rules.cards import RANKS
from ...rules.play import ANY_CARD_FITS, LIMIT
from .starters import Ranks

VALUE = (0, *(min(rank, 10) for rank in RANKS))
_OF_VALUE = {value: [rank for rank in RANKS if VALUE[rank] == value] for value in range(1, 11)}


def count_of(table: Ranks) -> int:
    return sum([VALUE[rank] for rank in table])


def unseen_after(seen: Iterable[int]) -> list[int]:
    """How many of each rank a player has not seen, indexed by rank."""
    unseen = [0] + [4] * len(RANKS)
    for rank in seen:
        unseen[rank] -= 1
    return unseen


@lru_cache(maxsize=1 << 16)
def scoring_replies(table: Ranks) -> dict[int, int]:
    """The ranks that would score if laid next, with their points, the highest scoring first.

    Whether any of a rank is left in the pack is for the caller to weigh.
    """
    if not table:
        return {}
    count = count_of(table)
    points = _runs_open(table)
    alike = 1
    while alike < len(table) and table[-alike - 1] == table[-1]:
        alike += 1
    if alike < 4:
        points[table[-1]] = alike * (alike + 1)
    for rank in _OF_VALUE.get(15 - count) or _OF_VALUE.get(LIMIT - count, []):
        points[rank] = points.get(rank, 0) + 2
    best_first = sorted(points, key=lambda rank: -points[rank])
    return {rank: points[rank] for rank in best_first if count + VALUE[rank] <= LIMIT}


def _runs_open(table: Ranks) -> dict[int, int]:
    """The length of the run that each rank would complete."""
    runs = {}
    for length in range(2, len(table) + 1):
        tail = set(table[-length:])
        if len(tail) < length:
            break
        for low in range(max(max(tail) - length, 1), min(min(tail), len(RANKS) - length) + 1):
            (missing,) = set(range(low, low + length + 1)) - tail
            runs[missing] = length + 1
    return runs


def worth(table: Ranks, card: int, held: Ranks, likely: Sequence[float], theirs: int) -> float:
    """What a card scores, less the likely reply, plus the best answer to that from `held`.

    The opponent holds `theirs` cards, each rank in proportion to `likely` (at its simplest, the
    number unseen), and takes the most points on offer.
    """
    total: float = scoring_replies(table).get(card, 0)
    if not theirs:
        return total
    table = (*table, card)
    harmless = pool = sum(likely)
    none_better = 1.0
    for reply, points in scoring_replies(table).items():
        harmless -= likely[reply]
        none_yet = (harmless / pool) ** theirs
        answers = scoring_replies((*table, reply))
        answer = max([answers.get(rank, 0) for rank in held], default=0)
        total -= (points - answer) * (none_better - none_yet)
        none_better = none_yet
    count = count_of(table)
    if ANY_CARD_FITS < count < LIMIT:
        # The go is won if they hold nothing that fits.
        total += (sum(likely[LIMIT - count + 1 :]) / pool) ** theirs
    return total


@lru_cache(maxsize=1 << 12)
def run_replies(table: Ranks) -> Ranks:
    """The ranks that fit and would make a run."""
    return tuple([rank for rank in _runs_open(table) if rank in scoring_replies(table)])
