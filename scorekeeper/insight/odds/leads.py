"""Points out a risky card in the play, judged only on what its player could know."""

from collections.abc import Sequence

from ...rules import Card
from ...rules.cards import a_card
from ...rules.play import LIMIT
from .replies import VALUE, count_of, run_replies, scoring_replies, unseen_after, worth
from .starters import Ranks

# A difference smaller than this many points is not remarked on.
_WORTH_SAYING = 0.25


def risky_play(
    table: Sequence[Card],
    card: Card,
    *,
    held: Sequence[Card] | None,
    seen: Sequence[Card] = (),
    opponent_holds: int,
) -> str | None:
    """A remark on leading a 5, making 5 or 21, or inviting a run; None if there is nothing to say.

    `table` is this count before `card` was laid. `held` is the rest of the player's hand, or None
    unless all of it is known. `seen` is every other card they had seen: the starter, earlier
    counts and their own discards. `opponent_holds` is how many cards the next opponent had left,
    or 0 if that opponent had said go.
    """
    before = tuple(each.rank for each in table)
    known = [each.rank for each in (*table, card, *(held or ()), *seen)]
    unseen = [max(left, 0) for left in unseen_after(known)]
    risk = _risk(before, card.rank, unseen)
    openings = _openings(before, card.rank, unseen)
    if not (risk and openings and opponent_holds):
        return None
    remark = f"{risk} was risky: {openings} of the {sum(unseen)} unseen cards would score on it."
    if held is None:
        return (
            f"{remark} The rest of the hand is not known, so it may have been the best there was."
        )
    safer = _safer(before, card.rank, [each.rank for each in held], unseen, opponent_holds)
    if safer is None:
        return None
    if points := scoring_replies(before).get(safer):
        return f"{remark} {a_card(safer).capitalize()} would have pegged {points} instead."
    fewer = _openings(before, safer, unseen)
    return f"{remark} After {a_card(safer)}, {f'only {fewer}' if fewer else 'none'} would."


def _risk(table: Ranks, card: int, unseen: Sequence[int]) -> str | None:
    # Taking points is never called a mistake.
    if card in scoring_replies(table):
        return None
    count = count_of((*table, card))
    if count in (5, 21):
        return f"Making {count}" if table else "Leading a 5"
    if any(unseen[reply] for reply in run_replies((*table, card))):
        return f"Inviting a run with {a_card(card)}"
    return None


def _openings(table: Ranks, card: int, unseen: Sequence[int]) -> int:
    return sum(unseen[reply] for reply in scoring_replies((*table, card)))


def _safer(
    table: Ranks, card: int, held: list[int], unseen: Sequence[int], theirs: int
) -> int | None:
    """Of the cards in hand that were safer and clearly worth more, the safest."""

    def merit(choice: int) -> float:
        rest = [card, *held]
        rest.remove(choice)
        return worth(table, choice, tuple(rest), unseen, theirs)

    safer = [
        other
        for other in sorted(set(held), reverse=True)
        if count_of(table) + VALUE[other] <= LIMIT
        and _risk(table, other, unseen) is None
        and _openings(table, other, unseen) < _openings(table, card, unseen)
        and merit(other) >= merit(card) + _WORTH_SAYING
    ]
    return min(safer, key=lambda other: _openings(table, other, unseen), default=None)
