"""Reads a deal's scores for its show: which hands are pegged, and whether the deal looks over.

None of this moves a peg. It decides only what the table asks for and offers.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ..gamelog.entries import Step
from ..rules import moves
from ..rules.formats import Rules

LIKELY_HAND = 4
"""A deal's last plain score is taken for a hand from this size. Smaller ones often end the play."""
LIKELY_SHOW = 10
"""Scores in the order of a show, with a likely hand among them, must add up to this."""
LIKELY_WHOLE_SHOW = 8
"""The same, when there is a score for every hand."""


class DealScore(NamedTuple):
    id: int
    side: int
    points: int
    place: int | None = None
    """For a recorded hand, its place in the show."""

    @property
    def may_be_a_hand(self) -> bool:
        """A plain 1 is nearly always a go."""
        return self.place is not None or self.points > 1


Order = tuple[int, ...]
"""The side that counts at each place in the show. The crib is last."""


class ShowSoFar(NamedTuple):
    hands: tuple[DealScore, ...]
    """The scores taken for hands, recorded or plain."""
    place: int | None
    """The next to count, or None if all are pegged."""
    out_of_order: bool
    """A side pegged while another's hand was expected."""


def order_of(rules: Rules, dealer: int) -> Order:
    seats = (*range(dealer + 1, dealer + 1 + rules.seats), dealer)
    return tuple([rules.side_of(seat) for seat in seats])


def scores_in(steps: Iterable[Step]) -> list[DealScore]:
    """One deal's pegs and hands. A card stands as a 1, since it too shows that play went on."""
    scores = []
    for step in steps:
        move, awards = step.move, step.ruling.awards
        if isinstance(move, moves.Play | moves.Go):
            scores.append(DealScore(step.id, 0, 1))
        elif isinstance(move, moves.Peg) and awards:
            scores.append(DealScore(step.id, awards[0].side, move.points))
        elif isinstance(move, moves.Show) and awards:
            place = step.before.deal.place_of(step.before.rules, move.of)
            scores.append(DealScore(step.id, awards[0].side, awards[0].points, place))
    return scores


def least_hand(steps: Iterable[Step]) -> int:
    """After a whole play by cards, nothing is left for a plain score to be but a hand."""
    played = (step for step in steps if isinstance(step.move, moves.Play | moves.Go))
    return 2 if any(step.after.deal.turn is None for step in played) else LIKELY_HAND


def show_so_far(
    scores: Sequence[DealScore], order: Order, *, first: int, opened: int, least: int | None
) -> ShowSoFar:
    """`first` is the earliest place still open, and `opened` the first id since the show opened.

    Plain scores just before the show count as hands if one of them is at least `least`.
    """
    begun = (n for n, s in enumerate(scores) if s.place is not None or 0 < opened <= s.id)
    start = next(begun, len(scores))
    if least is not None:
        start -= _hands_at_end(scores[:start], order, least)
    # With no `least`, the players have asked for every hand that is not recorded.
    hands = [
        score
        for score in scores[start:]
        if score.may_be_a_hand and (least or score.place is not None or score.id >= opened)
    ]
    left, out_of_order = list(range(len(order))), False
    for score in hands:
        if score.place is not None:
            left = [place for place in left if place > score.place]
            continue
        own = next((place for place in left if order[place] == score.side), None)
        out_of_order |= own is None or any(first <= place < own for place in left)
        left = [place for place in left if place != own]
    return ShowSoFar(tuple(hands), next((p for p in left if p >= first), None), out_of_order)


def follows(hands: Sequence[DealScore], order: Order) -> bool:
    """Whether these are the first hands of such a show. A 0 has no side's key, so it fits any."""
    pairs = zip(hands, order, strict=False)
    return len(hands) <= len(order) and all(s.side == side or not s.points for s, side in pairs)


def finished_show(scores: Sequence[DealScore], order: Order) -> Sequence[DealScore]:
    """The latest run of scores that looks like a whole show, or none."""
    found: Sequence[DealScore] = ()
    start = 0
    while start < len(scores):
        places = _places(scores[start:], order)
        end = start + len(places)
        needed = LIKELY_WHOLE_SHOW if len(places) == len(order) else LIKELY_SHOW
        # A crib worth nothing is never pegged, so the dealer's hand ends a show if more follows.
        last_place = len(order) - 1 - (end < len(scores))
        points = [score.points for score in scores[start:end]]
        ends = len(places) > 1 and places[-1] >= last_place
        if ends and sum(points) >= needed and max(points) >= LIKELY_HAND:
            found, start = scores[start:end], end
        else:
            start += 1
    return found


def _hands_at_end(scores: Sequence[DealScore], order: Order, least: int) -> int:
    for count in range(min(len(scores), len(order)), 0, -1):
        last = scores[-count:]
        if len(_places(last, order)) == count and any(score.points >= least for score in last):
            return count
    return 0


def _places(scores: Sequence[DealScore], order: Order) -> list[int]:
    """A place for each score, for as long as they keep to the order of the show."""
    places: list[int] = []
    for score in scores:
        after = places[-1] + 1 if places else 0
        if not score.may_be_a_hand or score.side not in order[after:]:
            break
        places.append(order.index(score.side, after))
    return places
