"""The form that mends one entry, or adds a missed one before it."""

from dataclasses import replace

from werkzeug.datastructures import MultiDict

from ...gamelog.entries import Correct, Step
from ...rules import moves
from ...rules.cards import Card, spell
from ...rules.errors import Unreadable
from ...rules.moves import Move
from ...rules.typed import parse_card, parse_cards
from ..forms import whole_number

Form = MultiDict[str, str]

_USUAL_HAND = 4

KINDS: dict[type, str] = {
    moves.Peg: "peg",
    moves.Starter: "starter",
    moves.Play: "play",
    moves.Go: "go",
    moves.Show: "show",
    moves.NextDeal: "next_deal",
    moves.SetScores: "set_scores",
    moves.Muggins: "muggins",
}
"""The moves that the form can change. Any other can only be removed."""


def form_for(step: Step) -> Form:
    """The form's fields, filled in as this entry stands."""
    move = step.move
    form: Form = MultiDict({"how": "replace" if type(move) in KINDS else "remove"})
    match move:
        case moves.Peg(points=points):
            form.update({"points": str(points), "side": str(_side(step, move))})
        case moves.Starter(card=card) | moves.Play(card=card):
            form["card"] = card.label
        case moves.Go(all=True):
            form["all"] = "on"
        case moves.Show(points=None):
            deal, rules = step.before.deal, step.before.rules
            played = deal.revealed_at(rules, deal.place_of(rules, move.of))
            form["cards"] = spell(step.ruling.hand or move.cards or played)
            form.update({"flush": str(move.flush or 0), **({"nobs": "on"} if move.nobs else {})})
        case moves.Show(points=points):
            form["total"] = str(points)
        case moves.SetScores(scores=scores):
            form.update({f"score{side}": str(score) for side, score in enumerate(scores)})
        case moves.Muggins(seat=seat):
            form["seat"] = str(seat)
    if isinstance(move, moves.Play | moves.Show) and move.claimed is not None:
        form["claimed"] = str(move.claimed)
    return form


def flush_choices(step: Step) -> dict[int, str]:
    held = len(step.ruling.hand) or _USUAL_HAND
    return {0: "No flush"} | {size: f"Flush of {size}" for size in (held, held + 1)}


def read_fix(step: Step, form: Form) -> Correct:
    how = form.get("how")
    if how == "remove":
        return Correct("remove", step.id)
    if how == "insert":
        return Correct("insert", step.id, _move(form.get("kind", "peg"), form, step))
    return Correct(
        "replace", step.id, _keeping(step, _move(KINDS.get(type(step.move)), form, step))
    )


def _side(step: Step, peg: moves.Peg) -> int | None:
    return peg.side if peg.seat is None else step.before.rules.side_of(peg.seat)


def _card(form: Form) -> Card:
    if not form.get("card"):
        raise Unreadable("missing_field", "Choose the card.")
    return parse_card(form["card"])


def _move(kind: str | None, form: Form, step: Step) -> Move:
    claimed = whole_number(form, "claimed", "The stated count") if form.get("claimed") else None
    match kind:
        case "peg":
            points = whole_number(form, "points", "The score")
            return moves.Peg(points, side=whole_number(form, "side", "Who scored"))
        case "starter":
            return moves.Starter(_card(form))
        case "play":
            return moves.Play(_card(form), claimed)
        case "go":
            return moves.Go("all" in form)
        case "show" if _by_total(form, step):
            return moves.Show(points=whole_number(form, "total", "The total"))
        case "show":
            flush, nobs = form.get("flush", 0, int) or None, "nobs" in form or None
            return moves.Show(parse_cards(form["cards"]), flush=flush, nobs=nobs, claimed=claimed)
        case "next_deal":
            return moves.NextDeal()
        case "set_scores":
            sides = range(len(step.before.pegs))
            return moves.SetScores(tuple(whole_number(form, f"score{n}", "A score") for n in sides))
        case "muggins":
            return moves.Muggins(whole_number(form, "seat", "Who called"))
    raise Unreadable("unknown_type", "This entry can only be removed.")


def _by_total(form: Form, step: Step) -> bool:
    """With both a total and cards in the form, the one that has just been typed is meant."""
    total, cards = form.get("total", "").strip(), form.get("cards", "").strip()
    if not (total and cards):
        return not cards
    drawn = form_for(step) if form.get("how") == "replace" else Form()
    if cards == drawn.get("cards") or total == drawn.get("total"):
        return cards == drawn.get("cards")
    raise Unreadable("total_and_cards", "Give the hand’s total or its cards, not both.")


def _keeping(step: Step, new: Move) -> Move:
    """Carry over what the form does not show."""
    old = step.move
    if isinstance(old, moves.Starter | moves.Play) and isinstance(new, moves.Starter | moves.Play):
        if new.card.rank != old.card.rank:
            return new
        return replace(new, card=old.card) if isinstance(new, moves.Play) else old
    if isinstance(old, moves.Peg) and isinstance(new, moves.Peg) and new.side == _side(step, old):
        return replace(old, points=new.points)
    if isinstance(old, moves.Show) and isinstance(new, moves.Show):
        unchanged = old.cards is None and new.cards == step.ruling.hand
        return replace(new, of=old.of, cards=None if unchanged else new.cards)
    return new
