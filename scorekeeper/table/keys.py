"""What each key of the table does.

A key is read against the screen as it stands when the tap arrives, not as it was drawn. So the
starter and the lead can be tapped faster than the replies come back.
"""

from collections.abc import Callable
from typing import NamedTuple

from ..gamelog.entries import Redo, Renege, Submission, Undo
from ..rules import moves
from ..rules.cards import RANKS, SUITS, Card
from ..rules.errors import Illegal, Unreadable
from ..rules.judge import judge, needs_heels_answer
from ..rules.suits import Suited
from ..wording.effect import effect_of
from .draft import NO_SLOT, STARTER, Draft
from .scene import Scene, Screen
from .toggles import toggle_flush, toggle_nobs


class Pressed(NamedTuple):
    draft: Draft
    submission: Submission | None = None


Handler = Callable[[Scene, str], Draft | Submission]
_KEYS: dict[str, tuple[Handler, tuple[Screen, ...]]] = {}


def press(scene: Scene, key: str) -> Pressed:
    """`key` is a name, then after a colon whatever that key needs, such as "rank:5"."""
    name, _, detail = key.partition(":")
    if name not in _KEYS:
        raise Unreadable("unknown_key", "That key is not known. Reload the page.")
    handler, screens = _KEYS[name]
    if screens and scene.screen not in screens:
        if scene.game.over:
            raise Illegal("game_over", "The game is over. Undo the last entry to carry on.")
        raise Illegal("stale_key", "The table had moved on, so that tap did nothing.")
    result = handler(scene, detail)
    return Pressed(result) if isinstance(result, Draft) else Pressed(scene.draft.answered(), result)


def _key(name: str, *screens: Screen) -> Callable[[Handler], Handler]:
    """Register a key, for these screens only if any are named."""

    def register(handler: Handler) -> Handler:
        _KEYS[name] = (handler, screens)
        return handler

    return register


def _number(detail: str, allowed: range = range(200)) -> int:
    if not (detail.isdecimal() and len(detail) < 4 and int(detail) in allowed):
        raise Unreadable("unknown_key", "That key is not known. Reload the page.")
    return int(detail)


@_key("look")
def _look(scene: Scene, detail: str) -> Draft:
    return scene.draft


@_key("peg")
def _peg(scene: Scene, detail: str) -> Submission:
    side, _, points = detail.partition(":")
    return moves.Peg(_number(points), side=_number(side))


@_key("mode")
def _mode(scene: Scene, mode: str) -> Draft:
    draft = scene.draft.answered()._replace(showing=False, read=_verdict_read(scene))
    if mode != "points":
        return draft._replace(mode="cards", by="cards", no_starter=False)
    return draft._replace(mode="points", by=draft.by if draft.mode == "points" else "total")


@_key("show")
def _show(scene: Scene, detail: str) -> Draft:
    known = len(scene.deal.revealed_at(scene.game.rules, scene.place)) == scene.size
    return scene.draft.answered()._replace(showing=True, by="cards" if known else scene.draft.by)


@_key("by")
def _by(scene: Scene, way: str) -> Draft:
    return scene.draft.answered()._replace(by="total" if way == "total" else "cards")


@_key("skip", "starter")
def _skip_starter(scene: Scene, detail: str) -> Draft:
    return scene.draft.answered()._replace(no_starter=True)


@_key("rank", "starter", "play", "hand", "change")
def _rank(scene: Scene, detail: str) -> Draft | Submission:
    card, draft, game = Card(_number(detail, RANKS)), scene.draft, scene.game
    if scene.screen == "change":
        return _change_rank(scene, card.rank)
    if scene.screen == "hand":
        scene.deal.check_hand(scene.revealed, (*scene.hand, card))
        return draft._replace(ranks=(*_drafted(scene), card.rank))
    move = moves.Starter(card) if scene.screen == "starter" else moves.Play(card)
    asks = (
        needs_heels_answer(game, card)
        if scene.screen == "starter"
        else game.rules.own_count_in_play
    )
    if not asks:
        return move
    judge(game, move)
    return draft._replace(held=card.rank)


def _drafted(scene: Scene) -> tuple[int, ...]:
    return tuple(card.rank for card in scene.hand[len(scene.revealed) :])


def _with_suit(draft: Draft, slot: int, suit: str) -> Draft:
    return draft._replace(suits=draft.suits[:slot] + suit + draft.suits[slot + 1 :])


def _change_rank(scene: Scene, rank: int) -> Draft | Submission:
    draft, slot = scene.draft, scene.draft.slot
    if (scene.deal.starter if slot == STARTER else scene.hand[slot]) == Card(rank):
        return draft.answered()
    if slot == STARTER or slot < len(scene.revealed):
        fix = scene.change(rank)
        return draft._replace(held=rank) if effect_of(scene.history, fix) else fix
    hand = (*scene.hand[:slot], Card(rank), *scene.hand[slot + 1 :])
    scene.deal.check_hand(scene.revealed, hand)
    ranks = tuple(card.rank for card in hand[len(scene.revealed) :])
    return _with_suit(draft, slot, "-").answered()._replace(ranks=ranks)


@_key("suit", "change")
def _suit(scene: Scene, suit: str) -> Draft | Submission:
    draft, slot = scene.draft, scene.draft.slot
    suit = SUITS[_number(suit, range(len(SUITS)))]
    if slot == STARTER or (slot < len(scene.revealed) and scene.revealed[slot].suit):
        fix = scene.change(suit=suit)
        if effect_of(scene.history, fix):
            raise Illegal("needs_review", "That suit changes a pegged hand. Fix it in the history.")
        return fix
    hand = (*scene.hand[:slot], Card(scene.hand[slot].rank, suit), *scene.hand[slot + 1 :])
    scene.deal.check_hand(scene.revealed, hand)
    return _with_suit(draft, slot, suit).answered()


@_key("slot", "starter", "play", "total", "hand", "count", "claim", "change")
def _slot(scene: Scene, detail: str) -> Draft:
    slot = _number(detail, range(STARTER + 1))
    return scene.draft._replace(slot=NO_SLOT if slot == scene.draft.slot else slot, held=0)


@_key("cancel")
def _cancel(scene: Scene, detail: str) -> Draft:
    return scene.draft.answered()


@_key("confirm", "confirm")
def _confirm(scene: Scene, detail: str) -> Submission:
    return scene.change(scene.draft.held)


@_key("heels", "heels")
def _heels(scene: Scene, answer: str) -> Submission:
    return moves.Starter(scene.held_card, heels=answer == "yes")


@_key("go", "play")
def _go(scene: Scene, who: str) -> Submission:
    return moves.Go(all=who == "all")


@_key("flush", "count", "claim")
def _flush(scene: Scene, detail: str) -> Draft:
    return _toggled(scene, toggle_flush(scene.choices, scene.suited, _number(detail), scene.size))


@_key("nobs", "count", "claim")
def _nobs(scene: Scene, detail: str) -> Draft:
    return _toggled(scene, toggle_nobs(scene.choices, scene.suited))


def _toggled(scene: Scene, way: Suited | None) -> Draft:
    if way is None:
        raise Illegal("ruled_out", "These cards and suits settle that already.")
    return scene.draft._replace(flush=way.flush, nobs=way.nobs)


@_key("count")
def _count(scene: Scene, at: str) -> Submission:
    if at != scene.at or scene.screen != "count":
        raise Illegal("stale_key", "That hand is already pegged, or has changed.")
    return scene.show()


@_key("total", "total", "claim", "play_claim")
def _total(scene: Scene, detail: str) -> Submission:
    if scene.screen == "total":
        return moves.Show(points=_number(detail))
    if scene.screen == "claim":
        return scene.show(claimed=_number(detail))
    return moves.Play(scene.held_card, claimed=_number(detail))


@_key("calling", "play")
def _calling(scene: Scene, detail: str) -> Draft:
    return scene.draft._replace(calling=True)


@_key("muggins")
def _muggins(scene: Scene, seat: str) -> Submission:
    return moves.Muggins(_number(seat))


@_key("pass")
def _pass(scene: Scene, detail: str) -> Submission:
    return moves.Pass()


def _verdict_read(scene: Scene) -> int:
    return (
        scene.miscounted.id if scene.screen == "verdict" and scene.miscounted else scene.draft.read
    )


@_key("read")
def _read(scene: Scene, detail: str) -> Draft:
    wrong_go = scene.renege if detail == "renege" else None
    return scene.draft._replace(read=wrong_go.go if wrong_go else _verdict_read(scene))


@_key("renege")
def _renege(scene: Scene, detail: str) -> Submission:
    return Renege()


@_key("next")
def _next_deal(scene: Scene, deal: str) -> Submission:
    if deal != str(scene.deal.number):
        raise Illegal("stale_key", "That deal has already passed.")
    return moves.NextDeal()


@_key("undo")
def _undo(scene: Scene, detail: str) -> Draft | Submission:
    if not scene.draft_to_undo:
        return Undo()
    if scene.draft != scene.draft.answered():
        return scene.draft.answered()
    draft = _with_suit(scene.draft, len(scene.hand) - 1, "-")
    return draft._replace(ranks=_drafted(scene)[:-1], flush=0, nobs=False)


@_key("redo")
def _redo(scene: Scene, detail: str) -> Submission:
    return Redo()
