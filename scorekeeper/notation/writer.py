"""Writes a game as it now stands."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from ..gamelog.entries import LoggedDeal, Step
from ..gamelog.history import History
from ..gamelog.results import final_score
from ..rules import moves
from ..rules.cards import JACK, spell
from ..rules.errors import CribbageError
from ..rules.game import Game
from ..rules.judge import judge
from .header import write_header
from .seats import write_name, write_seat, write_side
from .written import WrittenGame

_MOST_ON_A_LINE = {"Play": 16, "Peg": 6}


def write_game(written: WrittenGame) -> str:
    """The game's text. Texts joined by a blank line make one file of many games."""
    history = written.history
    game, entered = history.game, [step.move for step in history.steps]
    dealer = history.start.deal.dealer
    # Without deals, a "First dealer" line says that the dealer is known.
    known = entered[:-1] == [moves.Dealer(dealer)]
    result_only = bool(final_score(history)) and (known or (len(entered) == 1 and not dealer))
    lines = [
        *write_header(written, with_deals=not result_only, with_dealer=known or not result_only)
    ]
    if not result_only:
        lines += _deals(history)
    if game.ending == "unscored":
        lines.append(f"Result: {write_side(game, game.winner or 0)} won")
    elif game.over:
        lines.append("Result: " + "-".join(map(str, game.scores)))
    return "\n".join(lines) + "\n"


def _deals(history: History) -> Iterator[str]:
    passed_by_hand = False
    for deal in history.deals:
        # Reading a heading passes the deal, so an empty deal needs one only if no crib did that.
        if deal.steps or passed_by_hand:
            yield from ("", _heading(history, deal))
        if not deal.steps:
            continue
        yield from _lines(history, deal.steps)
        last = deal.steps[-1]
        # The score would tell whether a count that is still open to muggins was too high.
        if not last.after.over and not history.withheld(last):
            yield f"Score: {_scores(last.after, last.after.scores)}"
        passed_by_hand = _has(deal, moves.NextDeal)


def _has(deal: LoggedDeal, kind: type[moves.Move]) -> bool:
    return any(isinstance(step.move, kind) and not step.set_aside for step in deal.steps)


def _heading(history: History, deal: LoggedDeal) -> str:
    """With no name if a `Dealer:` line follows, since a reader checks it against the turn."""
    if _has(deal, moves.Dealer):
        return f"Deal {deal.number}"
    game = deal.steps[0].before if deal.steps else history.game
    return f"Deal {deal.number}: {write_seat(game, deal.dealer)} deals"


def _lines(history: History, steps: Sequence[Step]) -> Iterator[str]:
    for _, alike in groupby(steps, key=_line_group):
        group = list(alike)
        if group[0].set_aside:
            yield from (line for step in group for line in _set_aside(step))
            continue
        parts = [_words(step) for step in group]
        label = parts[0][0]
        values = [
            value + ("" if history.withheld(step) else _pegged(step))
            for step, (_, value) in zip(group, parts, strict=True)
        ]
        width = _MOST_ON_A_LINE.get(label, 1)
        for first in range(0, len(values) if label else 0, width):
            yield f"{label}: {', '.join(values[first : first + width])}".removesuffix(": ")


def _line_group(step: Step) -> tuple[str, int]:
    """Steps share a line when they are one count of the play, or plain pegs in a row."""
    if not step.set_aside and isinstance(step.move, moves.Play | moves.Go):
        return "play", step.before.deal.count_from
    return ("peg", 0) if not step.set_aside and isinstance(step.move, moves.Peg) else ("", step.id)


def _set_aside(step: Step) -> Iterator[str]:
    label, value = _words(step)
    if label == "Play":
        # Kept as an entry, since the records leave out a play that has one.
        yield f"Set aside: Play {value}  # {step.set_aside}"
        return
    yield f"# Set aside: {label or 'Next deal'} {value}".rstrip() + f". {step.set_aside}"
    if step.after != step.before:
        yield f"{label}: set aside"


def _pegged(step: Step) -> str:
    move, ruling = step.move, step.ruling
    counted = isinstance(move, moves.Muggins) or bool(ruling.hand)
    if not (counted or isinstance(move, moves.Starter | moves.Play | moves.Go)):
        return ""
    points = sum(award.points for award in ruling.awards)
    try:
        today = sum(award.points for award in judge(step.before, move).awards)
    except CribbageError:
        today = points
    if points != today:
        return f" ({points}!)"
    stated = isinstance(move, moves.Play) and move.claimed is not None
    return f" ({points})" if points or counted or stated else ""


def _words(step: Step) -> tuple[str, str]:
    """A step's label and value. Passing the deal has none: the next heading says it."""
    game = step.before
    match step.move:
        case moves.Peg(points=points, seat=seat, side=side):
            who = write_side(game, side or 0) if seat is None else write_seat(game, seat)
            return "Peg", f"{who} {points}"
        case moves.Starter(card=card, heels=heels):
            unpegged = card.rank == JACK and not step.ruling.awards and not step.set_aside
            suffix = ", no heels" if heels is False or unpegged else ", heels" * bool(heels)
            return "Starter", f"{card}{suffix}"
        case moves.Play(card=card, claimed=claimed):
            return "Play", str(card) if claimed is None else f"{card} says {claimed}"
        case moves.Go(all=nobody_can):
            return "Play", "all go" if nobody_can else "go"
        case moves.Show() as show:
            return _show(step, show)
        case moves.Muggins(seat=seat):
            return "Muggins", write_seat(game, seat)
        case moves.Pass():
            return "Muggins", "no call"
    return _table_change(step)


def _table_change(step: Step) -> tuple[str, str]:
    game = step.before
    match step.move:
        case moves.Penalty(seat=seat, points=points):
            others = "the others" if game.rules.seats > 2 else "the other"
            return "Renege", f"{write_seat(game, seat)}, {points} to {others}"
        case moves.SetScores(scores=scores):
            return "Set scores", _scores(game, scores)
        case moves.Dealer(seat=seat):
            return "Dealer", write_seat(game, seat)
        case moves.Turn(seat=seat):
            return "Turn", write_seat(game, seat)
        case moves.Rename(seat=seat, name=name):
            return "Rename", f"{write_seat(game, seat)} to {write_name(name)}"
        case moves.Concede(seat=seat):
            return "Concede", write_seat(game, seat)
        case moves.Abandon():
            return "Abandoned", ""
    return "", ""


def _show(step: Step, move: moves.Show) -> tuple[str, str]:
    game = step.before
    place = game.deal.place_of(game.rules, move.of)
    owner = write_seat(game, game.deal.seat_at(game.rules, place))
    label = f"{owner}'s {'crib' if place == game.rules.seats else 'hand'}"
    if move.points is not None:
        return label, f"{move.points} point{'s' * (move.points != 1)}"
    parts = [spell(step.ruling.hand or move.cards or ()) or "as played"]
    if move.flush is not None:
        parts.append(f"flush of {move.flush}" if move.flush else "no flush")
    if move.nobs is not None:
        parts.append("nobs" if move.nobs else "no nobs")
    if move.claimed is not None:
        parts.append(f"says {move.claimed}")
    return label, ", ".join(parts)


def _scores(game: Game, scores: tuple[int, ...]) -> str:
    return ", ".join([f"{write_side(game, side)} {score}" for side, score in enumerate(scores)])
