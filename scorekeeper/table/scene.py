"""What one phone's table shows, worked out from the game and that phone's draft."""

from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from typing import Literal

from ..gamelog.entries import Correct, Step
from ..gamelog.history import History
from ..gamelog.renege import WrongGo
from ..insight.disputes.claims import they_said
from ..rules import moves
from ..rules.cards import RANKS, Card
from ..rules.count import Count
from ..rules.deal import LaidCard
from ..rules.errors import CribbageError, Illegal
from ..rules.play import ANY_CARD_FITS, LIMIT
from ..rules.show import POSSIBLE_TOTALS, count_show
from ..rules.suits import Suited, possibilities, shown_by_suits
from ..wording.effect import effect_of
from ..wording.moves import hand_name
from .draft import NO_SLOT, STARTER, Draft
from .scoreboard import CountInPlay, count_in_play

Screen = Literal[
    "over", "muggins", "verdict", "points", "starter", "heels", "play", "play_claim",
    "total", "hand", "count", "claim", "change", "confirm",
]  # fmt: skip


class Scene:
    def __init__(self, history: History, draft: Draft) -> None:
        self.history = history
        self.game = game = history.game
        self.deal = game.deal
        self.draft = draft.fitted(history)
        self.at_show = game.deal.turn is None or self.draft.showing
        self.place = min(game.deal.next_show, game.rules.seats)
        self.crib = self.place == game.rules.seats
        self.size = 4 if self.crib else game.rules.hand_size
        self.seat = game.deal.seat_at(game.rules, self.place)
        self.side = game.rules.side_of(self.seat)
        self.revealed = game.deal.revealed_at(game.rules, self.place) if self.at_show else ()
        self.hand = self._hand() if self.at_show else ()
        self.screen = self._screen()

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

    @property
    def held_card(self) -> Card:
        """The card that waits on an answer, on a screen that asks about one."""
        return Card(self.draft.held)

    @property
    def turn(self) -> int | None:
        """The seat that this screen is waiting on."""
        if self.screen in ("over", "points", "muggins", "verdict"):
            return None
        return self.seat if self.at_show else self.deal.turn if self.screen != "starter" else None

    @property
    def totals(self) -> tuple[int, ...]:
        return POSSIBLE_TOTALS[self.size]

    @property
    def can_say_go(self) -> bool:
        return self.deal.running > ANY_CARD_FITS

    @property
    def dimmed(self) -> tuple[int, ...]:
        """The ranks that would be refused just now."""
        ranks = [card.rank for card in (*self.deal.seen, *self.hand[len(self.revealed) :])]
        room = LIMIT - self.deal.running if self.screen == "play" else LIMIT
        return tuple([rank for rank in RANKS if room < min(rank, 10) or ranks.count(rank) >= 4])

    @cached_property
    def choices(self) -> tuple[Suited, ...]:
        """The flushes and nobs that this hand's cards allow."""
        assert self.deal.starter
        return tuple(possibilities(self.hand, self.deal.starter))

    @property
    def suited(self) -> Suited:
        """The choice nearest to this phone's toggles."""
        flush, nobs = self.draft.flush, self.draft.nobs
        return min(self.choices, key=lambda each: (each.flush != flush, each.nobs != nobs))

    @property
    def count(self) -> Count:
        assert self.deal.starter
        flush, nobs = self.suited
        return count_show(self.hand, self.deal.starter, crib=self.crib, flush=flush, nobs=nobs)

    def show(self, claimed: int | None = None) -> moves.Show:
        """The move that pegs this hand. It states only what the play and the suits do not."""
        assert self.deal.starter
        suited, shown = self.suited, shown_by_suits(self.hand, self.deal.starter)
        return moves.Show(
            cards=None if self.hand == self.revealed else self.hand,
            flush=None if suited.flush == shown.flush else suited.flush,
            nobs=None if suited.nobs == shown.nobs else suited.nobs,
            claimed=claimed,
        )

    def change(self, rank: int | None = None, suit: str | None = None) -> Correct:
        """The correction that mends the starter, or a card from the play, in the chosen slot."""
        steps = [step for step in self.history.current_deal.steps if not step.set_aside]
        if self.starter_chosen:
            found = [step for step in steps if isinstance(step.move, moves.Starter)]
        else:
            plays = [s for s in steps if isinstance(s.move, moves.Play)]
            found = [step for step in plays if step.ruling.seat == self.seat][self.draft.slot :]
        move = found[0].move if found else None
        if not isinstance(move, moves.Starter | moves.Play):
            raise Illegal("stale_key", "That card is no longer in the game.")
        card = Card(rank or move.card.rank, suit or "")
        if isinstance(move, moves.Starter) and card.rank != move.card.rank:
            return Correct("replace", found[0].id, moves.Starter(card))
        return Correct("replace", found[0].id, replace(move, card=card))

    @property
    def effect(self) -> list[str]:
        """What the change that waits to be confirmed would do."""
        try:
            return effect_of(self.history, self.change(self.draft.held))
        except CribbageError as refusal:
            return [refusal.message]

    @property
    def miscounted(self) -> Step | None:
        """A hand that was just miscounted or challenged, until this phone has read its count."""
        latest = self.history.steps[-2:]
        for step in reversed(latest):
            if isinstance(step.move, moves.Show) and step.ruling.hand:
                wrong = step.move.claimed not in (None, step.ruling.awards[0].counted)
                wrong = wrong or isinstance(latest[-1].move, moves.Muggins)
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
        move, starter = step.move, step.before.deal.starter
        assert isinstance(move, moves.Show)
        assert starter
        crib = step.ruling.awards[0].source == "crib"
        hand, said = step.ruling.hand, move.claimed or 0
        found = they_said(said, hand, starter, crib=crib, flush=move.flush, nobs=move.nobs)
        return found.text + " A wrong call costs nothing." * (said == found.points)

    @property
    def count_in_play(self) -> CountInPlay:
        """The count's cards, with the one whose score is about to be stated."""
        if not self.draft.held or self.deal.turn is None:
            return count_in_play(self.history)
        held = LaidCard(self.deal.turn, self.held_card)
        return CountInPlay.of(self.game, (*self.deal.laid[self.deal.count_from :], held))

    @property
    def draft_to_undo(self) -> str:
        """What Undo would remove from this phone's draft, or "" if it would change the game."""
        if self.screen in ("change", "confirm"):
            return "change"
        if self.screen in ("heels", "play_claim"):
            return f"card {self.held_card}"
        drafted = self.screen in ("hand", "count", "claim") and len(self.hand) > len(self.revealed)
        return f"card {self.hand[-1]}" if drafted else ""

    def _hand(self) -> tuple[Card, ...]:
        cards = (*self.revealed, *map(Card, self.draft.ranks))[: self.size]
        suits = (suit.strip("-") for suit in self.draft.suits)
        hand = tuple(Card(c.rank, suit or c.suit) for c, suit in zip(cards, suits, strict=False))
        with suppress(CribbageError):
            self.deal.check_hand(self.revealed, hand)
            return hand
        # Another phone has since entered a card that rules these out.
        return self.revealed

    def _screen(self) -> Screen:
        game, draft = self.game, self.draft
        if game.over:
            return "over"
        if game.claim and (draft.calling or game.phase != "play"):
            return "muggins"
        if game.claim is None and self.miscounted:
            return "verdict"
        if draft.mode == "points" and not draft.showing:
            return "points"
        if self._wants_starter():
            return "heels" if draft.held else "starter"
        if self.starter_chosen or NO_SLOT < draft.slot < len(self.hand):
            return "confirm" if draft.held else "change"
        if not self.at_show:
            return "play_claim" if draft.held else "play"
        if draft.by == "total":
            return "total"
        if len(self.hand) < self.size:
            return "hand"
        return "claim" if game.rules.own_count else "count"

    def _wants_starter(self) -> bool:
        if self.deal.starter:
            return False
        if self.starter_chosen:
            return True
        if self.at_show:
            return self.draft.by != "total"
        return not (self.deal.laid or self.draft.no_starter)
