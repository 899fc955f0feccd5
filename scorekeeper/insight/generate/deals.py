"""Deals simulated between two sound players."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from random import Random
from typing import NamedTuple

from ...rules import Card
from ...rules.cards import JACK, RANKS, SUITS
from ...rules.suits import shown_by_suits
from ..odds.starters import Ranks, points_by_starter
from ..odds.tables import CribTable
from .pegging import DEALER, PONE, Pegging, Score
from .throws import Thrower


class Dealt(NamedTuple):
    """The cards once both have discarded. Pone's come first."""

    hands: tuple[list[Card], list[Card]]
    throws: tuple[list[Card], list[Card]]
    starter: Card

    def pegging(self) -> Pegging:
        seen = [
            _ranks([*hand, *throw, self.starter])
            for hand, throw in zip(self.hands, self.throws, strict=True)
        ]
        return Pegging([_ranks(hand) for hand in self.hands], seen)

    def scores(self) -> list[Score]:
        """Everything scored, in order: heels, the play, pone's hand, the dealer's, the crib."""
        return [
            (DEALER, 2 * (self.starter.rank == JACK)),
            *self.pegging().finish(),
            (PONE, self._show(self.hands[PONE])),
            (DEALER, self._show(self.hands[DEALER])),
            (DEALER, self._show(self.throws[PONE] + self.throws[DEALER], crib=True)),
        ]

    def _show(self, cards: Sequence[Card], *, crib: bool = False) -> int:
        flush, nobs = shown_by_suits(cards, self.starter)
        points = points_by_starter(_ranks(cards))[self.starter.rank] + nobs
        return points if crib and flush < 5 else points + flush


def deals(seed: str, mine: CribTable, theirs: CribTable) -> Iterator[Dealt]:
    """An endless run of deals, the same for the same seed."""
    # Of Random's methods only random() is promised never to change between Python versions.
    random = Random(seed).random
    pack = [Card(rank, suit) for rank in RANKS for suit in SUITS]
    pone, dealer = Thrower(theirs, mine=False), Thrower(mine, mine=True)
    while True:
        for at in range(13):
            other = at + int(random() * (len(pack) - at))
            pack[at], pack[other] = pack[other], pack[at]
        pone_throw, pone_hand = pone.split(pack[:6])
        dealer_throw, dealer_hand = dealer.split(pack[6:12])
        yield Dealt((pone_hand, dealer_hand), (pone_throw, dealer_throw), pack[12])


class DealAverages:
    """Points a deal, for each player and each part of the deal."""

    def __init__(self) -> None:
        self._deals = 0
        self._points: Counter[str] = Counter()

    def watching(self, run: Iterable[list[Score]]) -> Iterator[list[Score]]:
        """Pass deals' scores through, adding them up on the way."""
        for scores in run:
            heels, *play, pone_hand, dealer_hand, crib = scores
            parts = [("heels", heels), *(("play", score) for score in play)]
            parts += [("hand", pone_hand), ("hand", dealer_hand), ("crib", crib)]
            for part, (player, points) in parts:
                who = "dealer" if player == DEALER else "pone"
                self._points[who] += points
                self._points[f"{who}_{part}"] += points
            self._deals += 1
            yield scores

    def figures(self) -> dict[str, float]:
        return {name: round(self._points[name] / self._deals, 2) for name in sorted(self._points)}


def _ranks(cards: Iterable[Card]) -> Ranks:
    return tuple(sorted([card.rank for card in cards]))
