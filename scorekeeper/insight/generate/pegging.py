"""The play between two sound players, neither of whom sees the other's cards."""

from collections.abc import Iterator, Sequence
from copy import copy
from operator import mul

from ...rules.play import LIMIT
from ..odds.replies import VALUE, scoring_replies, unseen_after, worth
from ..odds.starters import Ranks

PONE, DEALER = 0, 1

Score = tuple[int, int]
"""Who scored, and how many."""

# Of two cards otherwise equal the higher goes first, keeping the lower for a go or a 31.
_SHED = 0.03

# Kept hands are not random: they favour fives, pairs and runs, and a lead is often from a pair.
# Each factor says how much likelier a rank becomes. They were the strongest of a few sets tried.
_FIVE, _LED, _LAID, _NEIGHBOUR = 1.5, 4.0, 2.0, 1.5


def without(held: Ranks, card: int) -> Ranks:
    at = held.index(card)
    return held[:at] + held[at + 1 :]


class Pegging:
    """One deal's play. `seen` is what each player knows at first: six cards and the starter."""

    def __init__(self, hands: Sequence[Ranks], seen: Sequence[Ranks]) -> None:
        self.hands = list(hands)
        self.unseen = [unseen_after(cards) for cards in seen]
        self.hunches = [[_FIVE if rank == 5 else 1.0 for rank in range(15)] for _ in hands]
        self.table: Ranks = ()
        self.count = 0
        self.turn = PONE
        self.alone = False
        """The other player has said go, or has no cards."""
        self.scores: list[Score] = []

    @property
    def held(self) -> Ranks:
        return self.hands[self.turn]

    @property
    def leading(self) -> bool:
        """No card of this deal has been laid yet."""
        return len(self.hands[PONE]) == 4

    def playable(self, player: int) -> list[int]:
        room = LIMIT - self.count
        return [rank for rank in dict.fromkeys(self.hands[player]) if VALUE[rank] <= room]

    def choose(self) -> int:
        cards = self.playable(self.turn)
        if len(cards) == 1:
            return cards[0]
        table, held = self.table, self.held
        theirs = 0 if self.alone else len(self.hands[1 - self.turn])
        likely = list(map(mul, self.unseen[self.turn], self.hunches[self.turn]))

        def merit(card: int) -> float:
            return worth(table, card, without(held, card), likely, theirs) + _SHED * VALUE[card]

        return max(cards, key=merit)

    def lay(self, card: int) -> None:
        player, other = self.turn, 1 - self.turn
        if points := scoring_replies(self.table).get(card):
            self.scores.append((player, points))
        self._notice(card, other)
        self.hands[player] = without(self.held, card)
        self.table += (card,)
        self.count += VALUE[card]
        if self.playable(other):
            self.turn = other
        elif self.playable(player):
            self.alone = True
        else:
            if self.count < LIMIT:
                self.scores.append((player, 1))
            self.table, self.count, self.alone = (), 0, False
            self.turn = other if self.hands[other] else player

    def _notice(self, card: int, watcher: int) -> None:
        self.unseen[watcher][card] -= 1
        hunches = self.hunches[watcher]
        hunches[card] *= _LED if self.leading else _LAID
        hunches[card - 1] *= _NEIGHBOUR
        hunches[card + 1] *= _NEIGHBOUR

    def turns(self) -> Iterator["Pegging"]:
        """Play to the end, pausing before each card."""
        while self.held:
            yield self
            self.lay(self.choose())

    def finish(self) -> list[Score]:
        while self.held:
            self.lay(self.choose())
        return self.scores

    def after(self, card: int) -> "Pegging":
        """A copy in which this card has just been laid, with only the scores since."""
        branch = copy(self)
        branch.hands = self.hands.copy()
        branch.unseen = [unseen.copy() for unseen in self.unseen]
        branch.hunches = [hunches.copy() for hunches in self.hunches]
        branch.scores = []
        branch.lay(card)
        return branch
