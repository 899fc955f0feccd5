"""One deal: whose turn it is, the count, and which cards are known."""

from typing import Literal, NamedTuple

from .cards import Card, check_pack
from .formats import Rules
from .play import LIMIT


class LaidCard(NamedTuple):
    seat: int
    card: Card


class Deal(NamedTuple):
    number: int
    dealer: int
    turn: int | None
    """The seat to lay a card, or None once the play is over."""
    starter: Card | None = None
    laid: tuple[LaidCard, ...] = ()
    count_from: int = 0
    """Where in `laid` the present count began."""
    gone: tuple[int, ...] = ()
    """The seats that have said go in this count."""
    next_show: int = 0
    """A place in the show: 0 for the dealer's left, round to the dealer, then the crib."""
    shown: tuple[Card, ...] = ()
    """Cards that the show revealed."""
    pegged_two: tuple[int, ...] = ()
    """Sides with a plain peg of 2 in this deal, which may have been heels."""

    @classmethod
    def begin(cls, rules: Rules, number: int, dealer: int) -> "Deal":
        return cls(number, dealer, turn=(dealer + 1) % rules.seats)

    @property
    def on_table(self) -> tuple[Card, ...]:
        """The cards of the present count."""
        return tuple([each.card for each in self.laid[self.count_from :]])

    @property
    def running(self) -> int:
        return sum([each.card.value for each in self.laid[self.count_from :]])

    @property
    def seen(self) -> tuple[Card, ...]:
        starter = (self.starter,) if self.starter else ()
        return (*starter, *[each.card for each in self.laid], *self.shown)

    def laid_by(self, seat: int) -> tuple[Card, ...]:
        return tuple([each.card for each in self.laid if each.seat == seat])

    def seat_at(self, rules: Rules, place: int) -> int:
        """The seat that counts at this place in the show."""
        return self.dealer if place == rules.seats else (self.dealer + 1 + place) % rules.seats

    def revealed_at(self, rules: Rules, place: int) -> tuple[Card, ...]:
        """What the play revealed of the hand at this place in the show."""
        return () if place == rules.seats else self.laid_by(self.seat_at(rules, place))

    def place_of(self, rules: Rules, of: int | str | None) -> int:
        """The place in the show of a seat or "crib"; the next place for None."""
        if of is None:
            return self.next_show
        return (of - self.dealer - 1) % rules.seats if isinstance(of, int) else rules.seats

    def owner_at(self, rules: Rules, place: int) -> int | Literal["crib"]:
        """The reverse of `place_of`."""
        return "crib" if place == rules.seats else self.seat_at(rules, place)

    def with_suits(self, seat: int, hand: tuple[Card, ...]) -> "Deal":
        """The deal with a seat's played cards as the show gave them, so none is seen twice."""
        cards = iter(hand)
        laid = [LaidCard(seat, next(cards, e.card)) if e.seat == seat else e for e in self.laid]
        return self._replace(laid=tuple(laid))

    def check_hand(self, revealed: tuple[Card, ...], hand: tuple[Card, ...]) -> None:
        """Refuse a hand, `revealed` being its cards from the play, that the pack cannot hold."""
        others = list(self.seen)
        for card in revealed:
            others.remove(card)
        check_pack((*others, *hand))

    def after_card(self, rules: Rules, seat: int, card: Card) -> "Deal":
        deal = self._replace(laid=(*self.laid, LaidCard(seat, card)))
        return deal.closed(rules) if deal.running == LIMIT else deal._passed_on(rules, seat)

    def after_go(self, rules: Rules, seat: int, nobody_can: bool) -> "Deal":
        if nobody_can:
            return self.closed(rules)
        return self._replace(gone=(*self.gone, seat))._passed_on(rules, seat)

    def with_turn(self, seat: int) -> "Deal":
        return self._replace(turn=seat, gone=tuple(each for each in self.gone if each != seat))

    def closed(self, rules: Rules) -> "Deal":
        """The deal with its count back at zero."""
        deal = self._replace(count_from=len(self.laid), gone=())
        leader = None if rules.single_count else deal._next_able(rules, self.laid[-1].seat)
        return deal._replace(turn=leader)

    def _passed_on(self, rules: Rules, seat: int) -> "Deal":
        turn = self._next_able(rules, seat)
        return self.closed(rules) if turn is None else self._replace(turn=turn)

    def _next_able(self, rules: Rules, seat: int) -> int | None:
        seats = rules.seats
        for step in range(1, seats + 1):
            other = (seat + step) % seats
            if other not in self.gone and len(self.laid_by(other)) < rules.hand_size:
                return other
        return None
