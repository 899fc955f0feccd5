"""The rank keys, and the rest of the play."""

from ...gamelog.goes import fits
from ...rules import moves
from ...rules.cards import RANKS, Card
from ...rules.judge import enter, needs_heels_answer
from ...rules.moves import Move
from ..scene import Scene
from .changes import change_rank
from .registry import Effect, Keys, number

keys = Keys()


@keys.add("rank", "starter", "play", "hand", "change")
def _rank(scene: Scene, detail: str) -> Effect:
    card, draft, game = Card(number(detail, RANKS)), scene.draft, scene.game
    if scene.screen == "change":
        return change_rank(scene, card.rank)
    if scene.screen == "hand":
        hand = (*scene.hand, card)
        scene.deal.check_hand(scene.revealed, hand)
        return draft._replace(ranks=tuple(each.rank for each in hand[len(scene.revealed) :]))
    if scene.screen == "starter":
        entered: tuple[Move, ...] = (moves.Starter(card),)
        asks = needs_heels_answer(game, card)
    else:
        entered = laying(scene, moves.Play(card))
        asks = game.rules.own_count_in_play and isinstance(entered[-1], moves.Play)
    if not asks:
        return entered
    enter(game, *entered)
    return draft._replace(held=card.rank)


def laying(scene: Scene, play: moves.Play) -> tuple[Move, ...]:
    """A card that does not fit means that nobody could play, and that it leads the next count."""
    if fits(scene.deal, play.card):
        return (play,)
    go = moves.Go(all=True)
    return (go, play) if enter(scene.game, go).phase == "play" else (go,)


@keys.add("skip", "starter")
def _skip_starter(scene: Scene, detail: str) -> Effect:
    return scene.draft.answered()._replace(no_starter=True)


@keys.add("heels", "heels")
def _heels(scene: Scene, answer: str) -> Effect:
    return moves.Starter(scene.held_card, heels=answer == "yes")


@keys.add("go", "play")
def _go(scene: Scene, who: str) -> Effect:
    return moves.Go(all=who == "all")
