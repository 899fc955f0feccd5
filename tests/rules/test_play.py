"""What a card scores in the play, against a second scorer that shares no code."""

import random

import pytest

from scorekeeper.rules import Card, Illegal, Unreadable, count_play, parse_cards
from scorekeeper.rules.cards import spell

PIPS = dict(enumerate([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10], start=1))
CARDS = {rank: Card(rank) for rank in PIPS}


def naive(ranks):
    score = {}
    total = sum(PIPS[rank] for rank in ranks)
    if total == 15:
        score["fifteen"] = 2
    if total == 31:
        score["thirty_one"] = 2
    for size, points in ((2, 2), (3, 6), (4, 12)):
        if ranks[-size:] == [ranks[-1]] * size:
            score["pair"] = points
    for size in range(3, len(ranks) + 1):
        tail = sorted(ranks[-size:])
        if tail == list(range(tail[0], tail[0] + size)):
            score["run"] = size
    return score


def playable(ranks):
    room = 31 - sum(PIPS[rank] for rank in ranks)
    return [rank for rank in PIPS if PIPS[rank] <= room and ranks.count(rank) < 4]


def checked(ranks):
    count = count_play([CARDS[rank] for rank in ranks])
    score = naive(ranks)
    assert [(item.kind, item.points) for item in count.items] == list(score.items()), ranks
    assert count.points == sum(score.values())
    return score


def test_every_run_of_play_up_to_five_cards():
    runs, sizes = [[]], []
    for _ in range(5):
        runs = [[*ranks, rank] for ranks in runs for rank in playable(ranks)]
        sizes.append(len(runs))
        for ranks in runs:
            checked(ranks)
    assert sizes[:3] == [13, 13**2, 13**3]
    assert sizes[4] > sizes[3] > sizes[2]


def test_a_sample_of_longer_runs_of_play():
    chance = random.Random(31)
    seen = set()
    for _ in range(3000):
        ranks, highest = [], chance.choice([3, 4, 7, 13])
        while low := [rank for rank in playable(ranks) if rank <= highest]:
            fresh = [rank for rank in low if rank not in ranks]
            ranks.append(chance.choice(low + fresh * 2))
            if len(ranks) > 5:
                seen.update(checked(ranks).items())
    assert {("run", 6), ("run", 7), ("pair", 12), ("fifteen", 2), ("thirty_one", 2)} <= seen


@pytest.mark.parametrize(
    ("laid", "points"),
    [
        ("6 5 6 5", [0, 0, 0, 0]),
        ("4 6 5", [0, 0, 5]),
        ("8 7 7 6", [0, 2, 2, 0]),
        ("K Q 9 2", [0, 0, 0, 2]),
        ("Q K A", [0, 0, 0]),
        ("2H 4H 6H 8H", [0, 0, 0, 0]),
    ],
)
def test_plays_that_are_often_miscounted(laid, points):
    cards = parse_cards(laid)
    assert [count_play(cards[: n + 1]).points for n in range(len(cards))] == points


def test_each_score_names_its_cards():
    items = [(item.kind, spell(item.cards)) for item in count_play("6 2 4 3").items]
    assert items == [("fifteen", "6 2 4 3"), ("run", "2 4 3")]


@pytest.mark.parametrize(
    ("laid", "cause"),
    [
        ("K Q 9 3", "A 3 would make 32. The player can play a 2 or lower, or say go."),
        ("K Q J 8", "An 8 would make 38. The player can play an ace, or say go."),
        ("K Q J A A", "An ace would make 32. The count starts again after 31."),
    ],
)
def test_the_count_never_passes_31(laid, cause):
    with pytest.raises(Illegal) as refusal:
        count_play(laid)
    assert (refusal.value.code, refusal.value.message) == ("over_31", cause)


def test_no_cards_is_refused():
    with pytest.raises(Unreadable, match="No cards"):
        count_play("")
