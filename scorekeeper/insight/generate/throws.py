"""How a sound player discards: for the best expected hand, plus or minus the crib."""

from collections.abc import Sequence
from functools import cache

from ...rules import Card
from ...rules.cards import JACK
from ..odds.discards import SPLITS, STARTERS, rank_total
from ..odds.starters import Ranks, points_by_starter
from ..odds.tables import CribTable

# Four points, and a fifth when the starter is one of the suit's nine or so other cards.
_FLUSH = 4 + 9 / STARTERS


@cache
def _hand_averages(dealt: Ranks) -> tuple[float, ...]:
    """The expected hand for each of `SPLITS`, from six ranks in rising order."""
    nobs = (STARTERS - 4 + dealt.count(JACK)) / 4
    keeps = [tuple([dealt[at] for at in kept]) for _, kept in SPLITS]
    return tuple(
        (rank_total(points_by_starter(keep), dealt) + keep.count(JACK) * nobs) / STARTERS
        for keep in keeps
    )


class Thrower:
    """The dealer (`mine`) or pone, valuing the crib by the given table."""

    def __init__(self, table: CribTable, *, mine: bool) -> None:
        self._crib = {throw: value if mine else -value for throw, value in table.items()}

    def _nets(self, dealt: Ranks) -> list[float]:
        return [
            hand + self._crib[dealt[a], dealt[b]]
            for hand, ((a, b), _) in zip(_hand_averages(dealt), SPLITS, strict=True)
        ]

    def throw_by_rank(self, dealt: Ranks) -> tuple[int, int]:
        nets = self._nets(dealt)
        (a, b), _ = SPLITS[nets.index(max(nets))]
        return dealt[a], dealt[b]

    def split(self, dealt: Sequence[Card]) -> tuple[list[Card], list[Card]]:
        """The two cards thrown and the four kept, with an eye to a flush."""
        cards = sorted(dealt)
        nets = self._nets(tuple([card.rank for card in cards]))
        suits = [card.suit for card in cards]
        if max(map(suits.count, suits[:3])) >= 4:
            for index, (_, (a, b, c, d)) in enumerate(SPLITS):
                if suits[a] == suits[b] == suits[c] == suits[d]:
                    nets[index] += _FLUSH
        thrown, kept = SPLITS[nets.index(max(nets))]
        return [cards[at] for at in thrown], [cards[at] for at in kept]
