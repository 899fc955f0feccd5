"""Tests the table's sayings about the play by trying both choices on the same deal.

Wherever a player could lay either kind of card, each is laid in turn and the play is finished
soundly. Comparing within one deal keeps the luck of the cards out of the result.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable
from statistics import fmean, stdev
from typing import NamedTuple

from ..odds.replies import VALUE, run_replies, scoring_replies
from .deals import Dealt
from .pegging import Pegging, without

CardTest = Callable[[Pegging, int], bool]


class Question(NamedTuple):
    """How does one kind of card do against another?"""

    this: CardTest
    that: CardTest


def _lead_of(*ranks: int) -> CardTest:
    return lambda play, card: play.leading and card in ranks


def _lone_lead_of(*ranks: int) -> CardTest:
    return lambda play, card: play.leading and card in ranks and play.held.count(card) == 1


def _pair_lead(play: Pegging, card: int) -> bool:
    return play.leading and card != 5 and play.held.count(card) > 1


def _five_from_tens(play: Pegging, card: int) -> bool:
    return play.leading and card == 5 and all(rank >= 10 for rank in without(play.held, 5))


def _quiet(play: Pegging, card: int) -> bool:
    """It follows another card, and scores nothing."""
    return bool(play.table) and card not in scoring_replies(play.table)


def _plain(play: Pegging, card: int) -> bool:
    """A quiet card about which there is no saying."""
    return (
        _quiet(play, card)
        and play.count + VALUE[card] not in (5, 11, 21)
        and not run_replies((*play.table, card))
    )


def _makes(count: int) -> CardTest:
    return lambda play, card: (
        play.count + VALUE[card] == count
        and _quiet(play, card)
        and not run_replies((*play.table, card))
    )


def _eleven_with_a_ten(play: Pegging, card: int) -> bool:
    return _makes(11)(play, card) and any(rank >= 10 for rank in without(play.held, card))


def _invites(*, covered: bool) -> CardTest:
    """It offers a run, holding a card that could extend one (`covered`) or not."""

    def kind(play: Pegging, card: int) -> bool:
        table = (*play.table, card)
        if not (_quiet(play, card) and run_replies(table)):
            return False
        rest = without(play.held, card)
        runs = run_replies(table)
        return any(rank in run_replies((*table, run)) for run in runs for rank in rest) == covered

    return kind


def _fifteen(*, of_seven_and_eight: bool) -> CardTest:
    return lambda play, card: (
        len(play.table) == 1
        and play.count + VALUE[card] == 15
        and (card in (7, 8)) == of_seven_and_eight
    )


def _pairs(play: Pegging, card: int) -> bool:
    return play.table == (card,)


_NOT_FIVE = (1, 2, 3, 4, *range(6, 14))

QUESTIONS = {
    "lead_low": Question(_lone_lead_of(1, 2, 3, 4), _lone_lead_of(*range(6, 14))),
    "lead_pair": Question(_pair_lead, _lone_lead_of(*_NOT_FIVE)),
    "lead_five": Question(_lead_of(5), _lead_of(*_NOT_FIVE)),
    "lead_five_from_tens": Question(_five_from_tens, _lead_of(*_NOT_FIVE)),
    "make_5": Question(_makes(5), _plain),
    "make_21": Question(_makes(21), _plain),
    "make_11_with_ten": Question(_eleven_with_a_ten, _plain),
    "fifteen_not_pair": Question(_fifteen(of_seven_and_eight=False), _pairs),
    "seven_eight_not_pair": Question(_fifteen(of_seven_and_eight=True), _pairs),
    "invite_run": Question(_invites(covered=False), _plain),
    "invite_run_covered": Question(_invites(covered=True), _plain),
}


class Trial(NamedTuple):
    gain: float
    """Points pegged less points conceded, over the rest of the play, against the other kind."""
    punished: float
    """How often the opponent scored with the very next card."""
    otherwise: float
    """The same, for the other kind."""


def compare_choices(sample: Iterable[Dealt]) -> dict[str, dict[str, float]]:
    """Each question's average `Trial`, with the gain's standard error and the number of trials."""
    trials: dict[str, list[Trial]] = defaultdict(list)
    for dealt in sample:
        for play in dealt.pegging().turns():
            for name, trial in try_choices(play).items():
                trials[name].append(trial)
    return {name: _summary(trials[name]) for name in QUESTIONS if len(trials[name]) > 1}


def try_choices(play: Pegging) -> dict[str, Trial]:
    """Try each question that arises at this turn."""
    cards = play.playable(play.turn)
    if len(cards) < 2 or play.alone or not play.hands[1 - play.turn]:
        return {}
    outcomes: dict[int, tuple[int, bool]] = {}

    def average(kind: list[int]) -> list[float]:
        for card in kind:
            if card not in outcomes:
                outcomes[card] = _outcome(play, card)
        return [fmean([outcomes[card][part] for card in kind]) for part in (0, 1)]

    trials = {}
    for name, question in QUESTIONS.items():
        these = [card for card in cards if question.this(play, card)]
        if those := these and [card for card in cards if question.that(play, card)]:
            (net, punished), (other_net, otherwise) = average(these), average(those)
            trials[name] = Trial(net - other_net, punished, otherwise)
    return trials


def _outcome(play: Pegging, card: int) -> tuple[int, bool]:
    branch = play.after(card)
    punished = branch.turn != play.turn and branch.choose() in scoring_replies(branch.table)
    scores = branch.finish()
    return sum([points if player == play.turn else -points for player, points in scores]), punished


def _summary(trials: list[Trial]) -> dict[str, float]:
    gains, punished, otherwise = zip(*trials, strict=True)
    return {
        "gain": round(fmean(gains), 2),
        "error": round(stdev(gains) / len(gains) ** 0.5, 2),
        "punished": round(fmean(punished), 2),
        "otherwise": round(fmean(otherwise), 2),
        "trials": len(trials),
    }
