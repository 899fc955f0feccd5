"""Flush and nobs: the only scores that need suits, which players may state instead of giving."""

from collections.abc import Sequence
from typing import NamedTuple

from .cards import JACK, Card
from .errors import Illegal


class Suited(NamedTuple):
    """How many cards share the hand's one suit (0 if it has several), and whether it has nobs."""

    flush: int
    nobs: bool


def shown_by_suits(hand: Sequence[Card], starter: Card) -> Suited:
    """What the known suits prove."""
    suits = {card.suit for card in hand}
    flush = len(hand) + (starter.suit in suits) if len(suits) == 1 and "" not in suits else 0
    return Suited(flush, bool(starter.suit) and Card(JACK, starter.suit) in hand)


def possibilities(hand: Sequence[Card], starter: Card) -> list[Suited]:
    """Every way that the unknown suits could turn out, the lowest scoring first."""
    shown = shown_by_suits(hand, starter)
    ranks = {card.rank for card in hand}
    known = {card.suit for card in hand} - {""}
    found = []
    if not shown.flush:
        if not shown.nobs:
            found.append(Suited(0, False))
        if _could_be_nobs(hand, starter):
            found.append(Suited(0, True))
    if len(ranks) == len(hand) and len(known) <= 1:
        if starter.suit not in known:
            found.append(Suited(len(hand), False))
        if starter.rank not in ranks and (not starter.suit or known <= {starter.suit}):
            found.append(Suited(len(hand) + 1, JACK in ranks))
    return found


def settle(hand: Sequence[Card], starter: Card, flush: int | None, nobs: bool | None) -> Suited:
    """Combine the known suits with what the player states. Anything else does not score."""
    if flush is None and nobs is None:
        return shown_by_suits(hand, starter)
    possible = possibilities(hand, starter)
    for suited in possible:
        if flush in (None, suited.flush) and nobs in (None, suited.nobs):
            return suited
    if flush is not None and all(suited.flush != flush for suited in possible):
        raise Illegal("impossible_flush", _why_not_flush(hand, starter, flush))
    raise Illegal("impossible_nobs", _why_not_nobs(hand, starter, flush, bool(nobs)))


def _could_be_nobs(hand: Sequence[Card], starter: Card) -> bool:
    return starter.rank != JACK and any(
        card.rank == JACK and (not card.suit or starter.suit in ("", card.suit)) for card in hand
    )


def _why_not_flush(hand: Sequence[Card], starter: Card, flush: int) -> str:
    held = len(hand)
    if flush not in (0, held, held + 1):
        return f"A flush is all {held} held cards, or {held + 1} with the starter, not {flush}."
    ranks = [card.rank for card in (*hand, starter)[:flush]]
    if len(set(ranks)) < len(ranks):
        return "Two cards of one rank cannot share a suit, so that is not a flush."
    return f"The suits given do not make a flush of {flush}."


def _why_not_nobs(hand: Sequence[Card], starter: Card, flush: int | None, nobs: bool) -> str:
    if not nobs:
        return "The jack is of the starter's suit, so it scores nobs."
    if all(card.rank != JACK for card in hand):
        return "Nobs needs a jack in the hand. A jack as starter is heels."
    if starter.rank == JACK:
        return "The starter is a jack, so no held jack can share its suit."
    if flush == len(hand):
        return "With nobs the starter matches the flush too, so count it in the flush."
    return "The jack is not of the starter's suit, so it is not nobs."
