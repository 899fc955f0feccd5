"""What one phone's table shows, worked out from the game and that phone's draft."""

from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property
from itertools import islice
from typing import Literal

from ..gamelog.entries import Step
from ..gamelog.goes import fits
from ..gamelog.history import History
from ..gamelog.renege import WrongGo
from ..insight.disputes.claims import they_said
from ..rules import moves
from ..rules.cards import RANKS, Card
from ..rules.deal import LaidCard
from ..rules.errors import CribbageError
from ..rules.play import ANY_CARD_FITS, LIMIT
from ..rules.show import POSSIBLE_TOTALS
from ..rules.suits import Suited
from ..wording.moves import hand_name
from ..wording.narrative import Latest, latest, undo_words
from .draft import NO_SLOT, STARTER, Draft
from .hand import Hand
from .scoreboard import CountInPlay, count_in_play
from .show_line import (
    DealScore,
    ShowSoFar,
    finished_show,
    least_hand,
    order_of,
    scores_in,
    show_so_far,
)

Screen = Literal[
    "over", "muggins", "verdict", "points", "starter", "heels", "play", "play_claim",
    "hand", "count", "claim", "change",
]  # fmt: skip


class Scene:
    def __init__(self, history: History, draft: Draft) -> None:
        self.history = history
        self.game = game = history.game
        self.deal = game.deal
        self.steps = history.current_steps
        self.draft = draft.for_deal(history)
        is_open = self.draft.showing or (self.draft.mode == "cards" and game.deal.turn is None)
        expected = self.so_far.place if is_open else None
        self.all_pegged = is_open and expected is None
        self.place = min(game.deal.next_show, game.rules.seats) if expected is None else expected
        self.draft = self.draft.for_hand(history, self.place)
        # Undoing a hand opens the show again.
        self.at_show = (is_open or self.draft.showing) and not self.all_pegged
        self.crib = self.place == game.rules.seats
        self.size = 4 if self.crib else game.rules.hand_size
        self.seat = game.deal.seat_at(game.rules, self.place)
        self.side = game.rules.side_of(self.seat)
        self.revealed = game.deal.revealed_at(game.rules, self.place) if self.at_show else ()

    @cached_property
    def latest(self) -> Latest:
        return latest(self.history)

    @cached_property
    def undo_words(self) -> str:
        return undo_words(self.history)

    @cached_property
    def scores(self) -> list[DealScore]:
        return scores_in(self.steps)

    @cached_property
    def so_far(self) -> ShowSoFar:
        deal, draft = self.deal, self.draft
        return show_so_far(
            self.scores,
            order_of(self.game.rules, deal.dealer),
            first=max(deal.next_show, draft.skipped),
            opened=draft.opened,
            least=None if draft.ask_all else least_hand(self.steps),
        )

    @cached_property
    def finished(self) -> Sequence[DealScore]:
        """The scores of a show that seems to have ended without the deal being passed."""
        if self.all_pegged and self.so_far.hands:
            return self.so_far.hands
        scores = self.scores
        if self.at_show and self.so_far.hands:
            scores = scores[: scores.index(self.so_far.hands[0])]
        return finished_show(scores, order_of(self.game.rules, self.deal.dealer))

    @property
    def crib_just_counted(self) -> bool:
        """It passed the deal, and nothing has been entered in this one."""
        if self.steps or not self.history.steps:
            return False
        return not isinstance(self.history.steps[-1].move, moves.NextDeal)

    @property
    def at(self) -> str:
        """Names this hand of this deal, so that a key drawn for it cannot peg the next."""
        return f"{self.deal.number}.{self.place}"

    @property
    def title(self) -> str:
        return hand_name(self.game, self.place)

    @property
    def dealer_name(self) -> str:
        return self.game.players[self.deal.dealer]

    @property
    def starter_chosen(self) -> bool:
        """The starter has been tapped, to enter it or to change it."""
        return self.draft.slot == STARTER

    @cached_property
    def laid_steps(self) -> list[Step]:
        """The step for each card in `deal.laid`."""
        return [s for s in self.steps if isinstance(s.move, moves.Play) and not s.set_aside]

    @property
    def hand_steps(self) -> list[Step]:
        """The step for each card in `revealed`."""
        return [s for s in self.laid_steps if s.ruling.seat == self.seat][: len(self.revealed)]

    @property
    def chosen_step(self) -> Step | None:
        """The step of the starter, or of the card from the play, that is being changed."""
        slot = self.draft.slot
        if self.starter_chosen:
            starters = (s for s in self.steps if isinstance(s.move, moves.Starter))
            return next((step for step in starters if not step.set_aside), None)
        if NO_SLOT < slot < len(self.revealed):
            return self.hand_steps[slot]
        if not self.draft.laid:
            return None
        return next((step for step in self.laid_steps if step.id == self.draft.laid), None)

    @property
    def chosen_card(self) -> Card:
        """On the screen that changes one."""
        step, slot = self.chosen_step, self.draft.slot
        if NO_SLOT < slot < len(self.hand):
            return self.hand[slot]
        assert step
        assert isinstance(step.move, moves.Starter | moves.Play)
        return step.move.card

    @property
    def held_card(self) -> Card:
        """The card that waits on an answer, on a screen that asks about one."""
        return Card(self.draft.held)

    @property
    def held_seat(self) -> int:
        """Who lays the held card: the next leader, if it does not fit."""
        deal = self.deal if fits(self.deal, self.held_card) else self.deal.closed(self.game.rules)
        return deal.turn or 0

    @property
    def is_second_sides(self) -> bool:
        """The keys on show are for the second side alone."""
        if self.screen == "play_claim":
            return self.game.rules.side_of(self.held_seat) == 1
        own = self.screen in ("points", "claim") or self.draft.mode == "points"
        return own and self.turn is not None and self.side == 1

    @property
    def turn(self) -> int | None:
        """The seat that this screen is waiting on."""
        if self.screen in ("over", "muggins", "verdict"):
            return None
        if self.at_show:
            return self.seat
        return None if self.screen in ("points", "starter") else self.deal.turn

    @property
    def totals(self) -> tuple[int, ...]:
        return POSSIBLE_TOTALS[self.size]

    @property
    def can_say_go(self) -> bool:
        return self.deal.running > ANY_CARD_FITS

    @property
    def too_high(self) -> tuple[int, ...]:
        """The ranks that would pass 31, and so say go."""
        room = LIMIT - self.deal.running if self.screen == "play" else LIMIT
        return tuple(RANKS[room:]) if room < 10 else ()

    @property
    def used_up(self) -> tuple[int, ...]:
        """The ranks of which all four cards have been seen."""
        ranks = [card.rank for card in (*self.deal.seen, *self.hand[len(self.revealed) :])]
        return tuple(sorted({rank for rank in ranks if ranks.count(rank) >= 4}))

    @cached_property
    def counting(self) -> Hand:
        """The hand whose flush and nobs can be stated: the one on show, or one open to muggins."""
        if self.screen == "muggins":
            assert self.history.open_claim
            return Hand.of(self.history.open_claim)
        assert self.deal.starter
        stated = Suited(self.draft.flush, self.draft.nobs)
        return Hand(self.hand, self.deal.starter, self.crib, stated)

    @property
    def owner(self) -> int | Literal["crib"]:
        return self.deal.owner_at(self.game.rules, self.place)

    @property
    def named_if_later(self) -> int | Literal["crib"] | None:
        """A move names its hand only if earlier ones are being passed over."""
        return None if self.place == self.deal.next_show else self.owner

    def show(self, claimed: int | None = None) -> moves.Show:
        """The move that pegs this hand. It gives the cards only if the play did not."""
        cards = None if self.hand == self.revealed else self.hand
        return self.counting.stated_in(moves.Show(cards, of=self.named_if_later, claimed=claimed))

    @cached_property
    def miscounted(self) -> Step | None:
        """A hand that was just miscounted or challenged, until this phone has read its count."""
        moved = (s for s in reversed(self.history.steps) if not isinstance(s.move, moves.Rename))
        latest = list(islice(moved, 2))
        for step in latest:
            if isinstance(step.move, moves.Show) and step.ruling.hand:
                wrong = step.move.claimed not in (None, step.ruling.awards[0].counted)
                wrong = wrong or isinstance(latest[0].move, moves.Muggins)
                return step if wrong and step.id != self.draft.read else None
            if not isinstance(step.move, moves.Muggins | moves.Pass):
                break
        return None

    @property
    def renege(self) -> WrongGo | None:
        found = self.history.renege
        return found if found and found.go != self.draft.read else None

    @property
    def missed(self) -> str:
        """What the wrong count in the verdict most likely missed or counted twice."""
        step = self.miscounted
        assert step
        assert isinstance(step.move, moves.Show)
        move, hand, said = step.move, Hand.of(step), step.move.claimed or 0
        found = they_said(
            said, hand.cards, hand.starter, crib=hand.crib, flush=move.flush, nobs=move.nobs
        )
        return found.text + " A wrong call costs nothing." * (said == found.points)

    @cached_property
    def count_in_play(self) -> CountInPlay:
        """The count's cards, with the one whose score is about to be stated."""
        if not self.draft.held or self.deal.turn is None:
            return count_in_play(self.history)
        before = self.deal.laid[self.deal.count_from :] if fits(self.deal, self.held_card) else ()
        return CountInPlay.of(self.game, (*before, LaidCard(self.held_seat, self.held_card)))

    @property
    def draft_to_undo(self) -> str:
        """What Undo would remove from this phone's draft, or "" if it would change the game."""
        if self.screen == "change":
            return "change"
        if self.screen in ("heels", "play_claim"):
            return f"card {self.held_card}"
        if not self.at_show or self.screen in ("over", "muggins", "verdict"):
            return ""
        if self.screen != "points" and len(self.hand) > len(self.revealed):
            return f"card {self.hand[-1]}"
        if self.draft.skipped > self.deal.next_show:
            return "skip"
        just_opened = self.draft.opened > self.history.version and self.deal.turn is not None
        return "show" if just_opened else ""

    @cached_property
    def hand(self) -> tuple[Card, ...]:
        if not (self.draft.ranks or self.draft.suits.strip("-")) or not self.at_show:
            return self.revealed
        cards = (*self.revealed, *map(Card, self.draft.ranks))[: self.size]
        suits = (suit.strip("-") for suit in self.draft.suits)
        hand = tuple(Card(c.rank, suit or c.suit) for c, suit in zip(cards, suits, strict=False))
        with suppress(CribbageError):
            self.deal.check_hand(self.revealed, hand)
            return hand
        # Another phone has since entered a card that rules these out.
        return self.revealed

    @cached_property
    def screen(self) -> Screen:
        game, draft = self.game, self.draft
        if game.over:
            return "over"
        if self.chosen_step or NO_SLOT < draft.slot < len(self.hand):
            return "change"
        if game.claim and (draft.calling or game.phase != "play"):
            return "muggins"
        if game.claim is None and self.miscounted:
            return "verdict"
        if self.all_pegged or (draft.by == "total" if self.at_show else draft.mode == "points"):
            return "points"
        if self._wants_starter():
            return "heels" if draft.held else "starter"
        if not self.at_show:
            return "play_claim" if draft.held else "play"
        if len(self.hand) < self.size:
            return "hand"
        return "claim" if game.rules.own_count else "count"

    def _wants_starter(self) -> bool:
        if self.deal.starter:
            return False
        return self.starter_chosen or self.at_show or not (self.deal.laid or self.draft.no_starter)
