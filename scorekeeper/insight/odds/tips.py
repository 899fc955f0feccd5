"""Advice for a learner, with every figure filled in from the generated tables."""

from functools import cache
from typing import NamedTuple

from ...wording.numbers import percent, rounded
from .chances import TARGET, dealer_wins
from .tables import crib_table, load, throw_name

BASIS = (
    "The figures are averages for two sound players in six-card cribbage. A gain or cost in the "
    "play is the change in your pegging less your opponent's, with the same cards played both ways."
)


class Tip(NamedTuple):
    slug: str
    """Stable, for a link or an element's id."""
    title: str
    text: str


class _Choice(NamedTuple):
    """One kind of card against the alternative, ready to print."""

    points: str
    punished: str
    otherwise: str


@cache
def tips() -> tuple[Tip, ...]:
    """In the order of a deal: discarding, leading, replying, and then the board."""
    return (
        _own_crib(),
        _their_crib(),
        _safe_leads(),
        _never_lead_five(),
        _five_and_twenty_one(),
        _eleven(),
        _fifteens_before_pairs(),
        _runs(),
        _position(),
    )


def _choice(name: str) -> _Choice:
    figures = load("play")["choices"][name]
    points = rounded(abs(figures["gain"]))
    return _Choice(points, percent(figures["punished"]), percent(figures["otherwise"]))


def _cribs(*throws: tuple[int, int], mine: bool) -> str:
    return ", ".join(
        f"{throw_name(*throw)} ({rounded(crib_table(mine)[throw])})" for throw in throws
    )


def _own_crib() -> Tip:
    table = crib_table(True)
    best = sorted(table, key=table.__getitem__, reverse=True)[:3]
    return Tip(
        "own-crib",
        "Feed your own crib",
        "Throw fives, and cards that make 5 or 15 together. The best average cribs come from "
        f"{_cribs(*best, mine=True)}. A pair is not always the better gift: "
        f"{_cribs((7, 8), mine=True)} beats {_cribs((13, 13), mine=True)}.",
    )


def _their_crib() -> Tip:
    table = crib_table(False)
    safest = sorted(table, key=table.__getitem__)[:3]
    return Tip(
        "their-crib",
        "Starve your opponent's crib",
        "Throw high cards too far apart for a run. The smallest average cribs come from "
        f"{_cribs(*safest, mine=False)}. Keep back fives, pairs and neighbours. Small cards are "
        f"not harmless: {_cribs((2, 3), mine=False)} gives away about as much as "
        f"{_cribs((5, 13), mine=False)}.",
    )


def _safe_leads() -> Tip:
    low, pair = _choice("lead_low"), _choice("lead_pair")
    return Tip(
        "safe-leads",
        "Lead a 4 or lower, or one of a pair",
        f"No card makes fifteen from a 4 or lower, so that lead gains {low.points} points over a 6 "
        f"or higher. Leading from a pair gains {pair.points} over a single card: if the dealer "
        "pairs it, your third scores 6.",
    )


def _never_lead_five() -> Tip:
    five, from_tens = _choice("lead_five"), _choice("lead_five_from_tens")
    return Tip(
        "never-lead-five",
        "Never lead a 5",
        f"Every ten, jack, queen and king makes fifteen. The dealer scores on a 5 {five.punished} "
        f"of the time, against {five.otherwise} for your other cards, and it costs {five.points} "
        f"points. Even from a 5 and three ten-cards, leading the 5 costs {from_tens.points}.",
    )


def _five_and_twenty_one() -> Tip:
    five, twenty_one = _choice("make_5"), _choice("make_21")
    return Tip(
        "five-and-21",
        "Don't make the count 5 or 21",
        f"Any ten-card then makes 15 or 31. The next card scores {five.punished} of the time on 5 "
        f"and {twenty_one.punished} on 21. Making 5 costs {five.points} points, and making 21 "
        f"costs {twenty_one.points}.",
    )


def _eleven() -> Tip:
    eleven = _choice("make_11_with_ten")
    return Tip(
        "eleven",
        "Making 11 is no trap for a sound player",
        "The saying is to make 11 with a ten-card in hand, so that their ten makes 21 and yours "
        "makes 31. But a sound player avoids 21, and a 4 makes fifteen. It does "
        f"{eleven.points} points worse than another quiet card, so don't go out of your way.",
    )


def _fifteens_before_pairs() -> Tip:
    fifteen, close = _choice("fifteen_not_pair"), _choice("seven_eight_not_pair")
    return Tip(
        "fifteens-before-pairs",
        "Take a fifteen before a pair",
        "Both score 2, but pairing the lead offers 6 for a third card. Against someone who leads "
        f"from pairs, the fifteen is better by {fifteen.points} points. With a 7 and an 8 it also "
        f"opens a run, and the gain falls to {close.points}.",
    )


def _runs() -> Tip:
    bare, covered = _choice("invite_run"), _choice("invite_run_covered")
    return Tip(
        "runs",
        "Don't invite a run",
        "A card within two ranks of the last lets your opponent make a run. They score at once "
        f"{bare.punished} of the time, against {bare.otherwise} after a quiet card, and it costs "
        f"{bare.points} points. Holding a card to extend the run is said to make it a good trap, "
        f"but that still costs {covered.points}.",
    )


def _position() -> Tip:
    points = load("play")["points"]
    stride = int(rounded(points["dealer"] + points["pone"], 0))
    par = TARGET - stride
    short, past, late = par - 6, par + 6, TARGET - 7
    return Tip(
        "position",
        "Play to your position",
        f"The dealer averages {rounded(points['dealer'])} a deal and pone "
        f"{rounded(points['pone'])}, so two deals move you about {stride} holes. Deal from hole "
        f"{par} or beyond and you can expect to go out with the next deal's first count. Past that "
        "mark, play safe; short of it, take risks. With the scores level, the dealer wins "
        f"{percent(dealer_wins(short, short))} from {short} and {percent(dealer_wins(past, past))} "
        f"from {past}. The deal is not always an advantage: from {late} all the dealer wins only "
        f"{percent(dealer_wins(late, late))}, because pone counts first.",
    )
