"""How a game stands, in plain words."""

from typing import NamedTuple

from ..rules.board import skunk_marks
from ..rules.game import Game
from ..rules.match import Match, Result
from .numbers import listed, opening

ONE_DEAL_AWAY = 20
"""A side this close to the target may well go out in the current deal."""

SKUNKED = ("", "skunked", "double skunked")
SKUNKS = ("", "skunk", "double skunk")
"""Both of these are indexed by `Game.skunk`."""


class Outcome(NamedTuple):
    headline: str
    detail: str
    skunk: str
    """One of `SKUNKS`, for the side that lost by most."""


def side_verb(game: Game, side: int, verb: str) -> str:
    """The verb as it follows a side's name: Ann wins, but Ann & Cy win."""
    return verb if len(game.rules.sides[side]) > 1 else f"{verb}s"


def to_go(game: Game, side: int) -> str:
    """The few words under a side's score."""
    if game.over:
        return "winner" if side == game.winner else SKUNKED[game.skunk(side)]
    score = game.pegs[side].front
    # Three or more scores side by side leave no room for the longer words.
    if game.rules.two_sided and (mark := _mark_to_pass(game, side)):
        return f"{mark - score} to reach {mark}"
    return f"{game.rules.target - score} to go"


def what_matters(game: Game) -> list[str]:
    """Near the end: what each side needs, who counts first, and who has a skunk to escape."""
    if game.over:
        return []
    rules, deal, lines = game.rules, game.deal, []
    first = rules.side_of(deal.seat_at(rules, deal.next_show))
    for side, score in enumerate(game.scores):
        name = game.side_name(side)
        needs, counts = side_verb(game, side, "need"), side_verb(game, side, "count")
        if rules.target - score <= ONE_DEAL_AWAY:
            order = f" and {counts} {'next' if deal.next_show else 'first'}" * (side == first)
            lines.append(f"{name} {needs} {rules.target - score}{order}")
        elif mark := _mark_to_pass(game, side):
            skunk = "skunk" if mark == skunk_marks(rules.target)[0] else "double skunk"
            lines.append(f"{name} {needs} {mark - score} to escape the {skunk}")
    return lines


def outcome(game: Game) -> Outcome:
    scores = sorted(game.scores, reverse=True)
    if game.winner is None:
        return Outcome("Game abandoned", "It stood at " + " to ".join(map(str, scores)), "")
    headline = f"{game.side_name(game.winner)} {side_verb(game, game.winner, 'win')}"
    if game.ending == "conceded":
        return Outcome(headline, "The game was conceded", "")
    if game.ending == "unscored":
        return Outcome(headline, "The score is unknown", "")
    detail = f"{scores[0]} to {listed([str(score) for score in scores[1:]])}"
    return Outcome(headline, detail, SKUNKS[max(map(game.skunk, range(len(scores))))])


def match_score(game: Game, match: Match) -> str:
    """Such as "Game 3 · Ann leads 2–0 · first to 5". Nothing for a single game."""
    if match.is_single_game:
        return ""
    points = [standing.points for standing in match.standings]
    leader = points.index(max(points))
    score = "–".join(map(str, sorted(points, reverse=True)))
    if points.count(max(points)) > 1:
        standing = f"level at {score}"
    else:
        standing = f"{game.side_name(leader)} {side_verb(game, leader, 'lead')} {score}"
    goal = f" · first to {match.terms.first_to}" if match.terms.first_to else ""
    return f"Game {len(match.results)} · {standing}{goal}"


def result_label(result: Result) -> str:
    """A word or two for a list of games."""
    if result.ending == "won":
        return opening(SKUNKS[max(result.skunks)] or "finished")
    return "No score" if result.ending == "unscored" else opening(result.ending or "in play")


def opponents_of(game: Game, seat: int) -> str:
    if not game.rules.two_sided:
        return "each opponent"
    return game.side_name(1 - game.rules.side_of(seat))


def _mark_to_pass(game: Game, side: int) -> int | None:
    """The next skunk mark ahead of a side, once another side is about to go out."""
    if game.rules.target - max(game.scores) > ONE_DEAL_AWAY:
        return None
    ahead = [mark for mark in skunk_marks(game.rules.target) if mark > game.pegs[side].front]
    return min(ahead, default=None)
