"""A game as a phone keeps it, to go on from. static/js/offline/game.js describes each field."""

from ...gamelog.entries import Undo
from ...gamelog.entry_json import Json
from ...gamelog.history import History
from ...rules import moves
from ...rules.board import skunk_marks
from ...rules.formats import FORMATS, Rules
from ...rules.game import Game
from ...rules.match import SCALES, Match, Standing
from ...rules.show import POSSIBLE_TOTALS
from ...store.games import StoredGame
from ...table.alone import draft_alone
from ...table.draft import Draft
from ...table.scene import Scene
from ...table.show_line import least_hand
from ..context import store
from ..home.setup import Setup

_POSITIONS_FOR_A_PAGE = 41
"""A reply has only the latest, which the phone joins to those that it has."""

_POINT_KEYS = ("peg", "total", "show", "back", "skip-hand", "next", "crib")
_PLAIN = (moves.Peg, moves.Dealer, moves.Rename)


def whole_snapshot(stored: StoredGame, scene: Scene) -> Json:
    next_id = store().game_after(stored.match_id, stored.number)
    settled = settled_part(scene.game, store().match(stored), stored.started, next_id)
    return snapshot(stored.id, scene, _POSITIONS_FOR_A_PAGE) | settled


def settled_part(game: Game, match: Match, started: float, next_id: str | None) -> Json:
    """What no tap can change."""
    return {
        "started": started,
        "rules": _rules(game.rules),
        "dealing": FORMATS[game.rules.format].dealing,
        "match": _match(match, len(game.pegs)),
        "next": next_id,
        "setup": form_fields(Setup.like(game, match.terms)),
    }


def snapshot(game_id: str, scene: Scene, positions: int = 1) -> Json:
    history, game, deal = scene.history, scene.game, scene.deal
    draft = draft_alone(scene)
    places = range(game.rules.seats + 1)
    return {
        "id": game_id,
        "version": history.version,
        "players": game.players,
        "draft": draft.dump(),
        "declined": draft.declined,
        "positions": _positions(scene, positions),
        "follows": _previous_id(history),
        "show": {
            "deal": draft.deal,
            "place": draft.place,
            "showing": draft.showing,
            "opened": draft.opened,
            "skipped": draft.skipped,
            "askAll": draft.ask_all,
        },
        "revealed": {
            "deal": deal.number,
            "hands": [[card.rank for card in deal.revealed_at(game.rules, n)] for n in places],
        },
        "instant": _instant_keys(scene),
    }


def form_fields(setup: Setup) -> dict[str, str]:
    """The set-up form's fields, but for the names and the dealer."""
    terms = setup.terms
    return {
        "layout": setup.layout_id,
        "target": str(setup.target),
        "counting": setup.counting,
        **({"in_play": "on"} if setup.in_play else {}),
        "scale": terms.scale,
        "first_to": str(terms.first_to or ""),
        "next_dealer": terms.next_dealer,
    }


def _instant_keys(scene: Scene) -> tuple[str, ...]:
    undo = ("undo",) if scene.draft.mode == "points" else ()
    return {"points": _POINT_KEYS + undo, "over": undo}.get(scene.screen, ())


def _rules(rules: Rules) -> Json:
    return {
        "sides": rules.sides,
        "seats": rules.seats,
        "target": rules.target,
        "headStart": rules.head_start,
        "handSize": rules.hand_size,
        "skunks": skunk_marks(rules.target),
        "totals": {size: POSSIBLE_TOTALS[size] for size in {rules.hand_size, 4}},
    }


def _match(match: Match, sides: int) -> Json:
    earlier = match._replace(results=match.results[:-1])
    before = earlier.standings if earlier.results else [Standing(0, 0, 0)] * sides
    return {
        "number": len(match.results),
        "scale": SCALES[match.terms.scale],
        "before": [standing._asdict() for standing in before],
    }


def _previous_id(history: History) -> int | None:
    """The id of the position that Undo leads to, if there is one."""
    if not history.standing:
        return None
    left = len(history.standing) - len(history.last_action)
    return history.standing[left - 1].id if left else 0


def _positions(scene: Scene, most: int) -> list[Json]:
    history, positions = scene.history, [_position(scene)]
    while history.standing and len(positions) < most:
        history = history.enter_together(Undo())
        positions.append(_position(Scene(history, Draft())))
    return positions[::-1]


def _position(scene: Scene) -> Json:
    history, game, deal, steps = scene.history, scene.game, scene.deal, scene.steps
    return {
        "id": history.standing[-1].id if history.standing else 0,
        "pegs": game.pegs,
        "deal": deal.number,
        "dealer": deal.dealer,
        "firstDealer": history.first_dealer,
        "scores": [score._asdict() for score in scene.scores],
        "nextShow": deal.next_show,
        "playOver": deal.turn is None,
        "leastHand": least_hand(steps),
        "plain": all(isinstance(step.move, _PLAIN) for step in steps),
        "justCounted": scene.crib_just_counted,
        "starter": deal.starter.rank if deal.starter else 0,
        "ending": game.ending,
        "winner": game.winner,
        "undo": scene.undo_words,
        "latest": scene.latest.text,
    }
