"""What a correction would do, for the players to look over before they confirm it."""

from collections.abc import Iterator

from ..gamelog.entries import Step
from ..gamelog.history import History
from ..gamelog.mending import Mending
from ..rules import moves
from ..rules.game import Game
from .moves import name_of_show
from .narrative import step_words
from .position import outcome, side_verb


def effect_of(history: History, mending: Mending) -> list[str]:
    """A line for each consequence, and none if nothing that scores would change."""
    fixed = mending.history
    old, new = history.game, fixed.game
    lines = [
        f"{new.side_name(side)} {was} → {now}"
        for side, (was, now) in enumerate(zip(old.scores, new.scores, strict=True))
        if was != now
    ]
    lines += _ending(old, new)
    if (old.deal.number, old.deal.dealer) != (new.deal.number, new.deal.dealer) and not new.over:
        lines.append(f"It is now deal {new.deal.number}, {new.players[new.deal.dealer]}’s crib")
    before = {step.id: step for step in history.steps}
    for step in fixed.steps:
        if step.id in before:
            kept = mending.kept_as.get(step.id)
            lines += _change(history, before[step.id], mending.step(kept) if kept else step)
        elif isinstance(step.move, moves.Go):
            lines.append(f"Deal {step.deal}: “{step_words(fixed, step)}” is added")
    return lines


def _ending(old: Game, new: Game) -> Iterator[str]:
    if old.over and not new.over:
        yield "The game is no longer over"
    elif new.over and (old.ending, old.winner) != (new.ending, new.winner):
        yield f"The game ends: {outcome(new).headline}"


def _change(history: History, old: Step, new: Step) -> Iterator[str]:
    deal = f"Deal {old.deal}"
    if new.set_aside and not old.set_aside:
        words = step_words(history, old)
        yield f"{deal}: “{words}” no longer fits and is set aside. {new.set_aside}"
    elif old.set_aside and not new.set_aside:
        yield f"{deal}: “{step_words(history, old)}” counts again"
    elif _scored(old) != _scored(new):
        (was_name, was), (name, now) = _scored(old), _scored(new)
        if name == was_name:
            yield f"{deal}: {name} {was} → {now}"
        elif was or now:
            yield f"{deal}: {was_name} {was} → {name} {now}"


def _scored(step: Step) -> tuple[str, int]:
    game, awards = step.before, step.ruling.awards
    points = sum(award.points for award in awards)
    if isinstance(step.move, moves.Show) and awards:
        return name_of_show(game, step.move), points
    if isinstance(step.move, moves.Play) and step.ruling.seat is not None:
        return f"{game.players[step.ruling.seat]}’s {step.move.card.label} for", points
    if isinstance(step.move, moves.Starter):
        return f"heels for {game.players[game.deal.dealer]}", points
    if not awards:
        return "no score", points
    side = awards[0].side
    return f"{game.side_name(side)} {side_verb(game, side, 'peg')}", points
