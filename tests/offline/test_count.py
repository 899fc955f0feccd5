"""The phone counts and words every hand as the Python does."""

from itertools import combinations_with_replacement

import pytest

from scorekeeper.rules.cards import JACK, RANKS, Card
from scorekeeper.rules.show import count_show
from scorekeeper.rules.suits import possibilities
from scorekeeper.table.toggles import toggle_flush, toggle_nobs
from scorekeeper.web.templating import macros_of
from scorekeeper.wording.show import breakdown, sentence
from tests.support.node import run_script, tidy

ON_THE_PHONE = """
import * as count from "js/offline/count.js";
const pair = (way) => (way ? [way.flush, way.nobs] : null);
function counted(hand, starter, way, crib) {
  const lines = count.breakdown(hand, starter, way, crib);
  const rows = lines.map((line) => [line.label, line.spreads, line.total]);
  return [count.pointsOf(lines), count.sentence(lines), rows];
}
const answer = (hands) => hands.map(([starter, ...hand]) => {
  const ways = count.possibilities(hand, starter), held = hand.length;
  return ways.map((way) => [
    pair(way),
    [held, held + 1].map((size) => pair(count.toggleFlush(ways, way, size, held))),
    pair(count.toggleNobs(ways, way)),
    (way.flush && held === 4 ? [false, true] : [false])
      .map((crib) => counted(hand, starter, way, crib)),
  ]);
});
"""


def counted(hand, starter, way, crib):
    points, items = count_show(hand, starter, crib=crib, flush=way.flush, nobs=way.nobs)
    rows = [
        [line.label, [[c.rank if c else 0 for c in cards] for cards in line.spreads], line.total]
        for line in breakdown(items)
    ]
    return [points, sentence(items), rows]


def in_python(ranks):
    starter, *hand = map(Card, ranks)
    ways, held = possibilities(hand, starter), len(hand)

    def pair(way):
        return list(way) if way else None

    return [
        [
            pair(way),
            [pair(toggle_flush(ways, way, size, held)) for size in (held, held + 1)],
            pair(toggle_nobs(ways, way)),
            # Only a flush makes a crib differ from a hand.
            [
                counted(hand, starter, way, crib)
                for crib in ([False, True] if way.flush and held == 4 else [False])
            ],
        ]
        for way in ways
    ]


def with_starters(ranks):
    """The starter first. Which card it is matters only if it is a jack or is paired."""
    starters = {(rank == JACK, ranks.count(rank)): at for at, rank in enumerate(ranks)}
    # The held cards are in falling order, so that neither count can rely on them being sorted.
    return [[ranks[at], *reversed(ranks[:at] + ranks[at + 1 :])] for at in starters.values()]


@pytest.mark.parametrize(("cards", "sets"), [(5, 6175), (4, 1820)])
def test_every_set_of_ranks_with_each_flush_and_nobs(cards, sets):
    every = [r for r in combinations_with_replacement(RANKS, cards) if r.count(r[0]) < 5]
    assert len(every) == sets
    hands = [hand for ranks in every for hand in with_starters(ranks)]
    for ranks, on_the_phone in zip(hands, run_script(ON_THE_PHONE, hands), strict=True):
        assert on_the_phone == in_python(ranks), ranks


def test_the_breakdown_has_the_same_markup(app):
    hands = [[5, 5, 5, 11, 5], [4, 5, 5, 6, 6], [2, 4, 8, 10, 13], [1, 2, 3, 9, 9]]
    source = """
    import { breakdown } from "js/offline/count.js";
    import { countLines } from "js/offline/counter.js";
    const answer = (hands) => hands.map(([starter, ...hand]) =>
      countLines(breakdown(hand, starter, { flush: 0, nobs: false }, false)).source);
    """
    for ranks, drawn in zip(hands, run_script(source, hands), strict=True):
        starter, *hand = map(Card, ranks)
        with app.test_request_context():
            lines = macros_of("parts/cards.html").count_lines(count_show(hand, starter).items)
        assert tidy(drawn) == tidy(lines)
