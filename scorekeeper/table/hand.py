"""A hand being counted by its cards, with the flush and nobs that its players have stated."""

from dataclasses import dataclass, replace
from functools import cached_property

from ..gamelog.entries import Step
from ..rules import moves
from ..rules.cards import Card
from ..rules.count import Count
from ..rules.show import count_show
from ..rules.suits import Suited, possibilities, settle, shown_by_suits


@dataclass(frozen=True)
class Hand:
    cards: tuple[Card, ...]
    starter: Card
    crib: bool
    stated: Suited

    @classmethod
    def of(cls, step: Step) -> "Hand":
        """The hand that a step counted."""
        move, cards, starter = step.move, step.ruling.hand, step.before.deal.starter
        assert isinstance(move, moves.Show)
        assert starter
        crib = step.ruling.awards[0].source == "crib"
        return cls(cards, starter, crib, settle(cards, starter, move.flush, move.nobs))

    @cached_property
    def choices(self) -> list[Suited]:
        """The flushes and nobs that these cards allow."""
        return possibilities(self.cards, self.starter)

    @cached_property
    def suited(self) -> Suited:
        """The choice nearest to what was stated."""
        flush, nobs = self.stated
        return min(self.choices, key=lambda each: (each.flush != flush, each.nobs != nobs))

    @property
    def count(self) -> Count:
        flush, nobs = self.suited
        return count_show(self.cards, self.starter, crib=self.crib, flush=flush, nobs=nobs)

    def stated_in(self, move: moves.Show) -> moves.Show:
        """The move with this flush and nobs. It states only what the suits do not show."""
        suited, shown = self.suited, shown_by_suits(self.cards, self.starter)
        return replace(
            move,
            flush=None if suited.flush == shown.flush else suited.flush,
            nobs=None if suited.nobs == shown.nobs else suited.nobs,
        )
