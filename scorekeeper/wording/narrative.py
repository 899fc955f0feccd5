"""A game's history in words: the last thing that happened, and every deal."""

from typing import NamedTuple

from ..gamelog.entries import Correct, Entry, Step
from ..gamelog.history import History
from ..rules import moves
from ..rules.cards import a_card
from ..rules.game import Game
from .moves import brief, describe, name_of_show, scored_in_play
from .numbers import opening
from .show import sentence

_FITS_ONE_LINE = 21
"""Characters, beside the keys of a small phone."""


class Latest(NamedTuple):
    text: str
    call: str
    """The same as a player would say it aloud."""
    moment: str = ""
    """The points of a hand of 28 or 29, which the page celebrates."""

    @property
    def is_long(self) -> bool:
        return len(self.text) > _FITS_ONE_LINE


class StepInWords(NamedTuple):
    step: Step
    words: str
    withheld: bool


class DealInWords(NamedTuple):
    number: int
    dealer: str
    rows: list[StepInWords]
    corrections: list[str]
    scores: tuple[int, ...]
    """As the deal left them."""


def step_words(history: History, step: Step) -> str:
    before = step.before if isinstance(step.move, moves.Rename) else _named(history, step.before)
    return describe(before, step.move, step.ruling, withheld=history.withheld(step))


def hand_name_of(history: History, step: Step) -> str:
    """Such as "Ann’s hand", for a step that counted one."""
    assert isinstance(step.move, moves.Show)
    return name_of_show(_named(history, step.before), step.move)


def latest(history: History) -> Latest:
    if not history.standing:
        return Latest("", "")
    action = history.last_action
    if isinstance(action[-1].operation, Correct):
        text = _mended(history, action)
        return Latest(text, text)
    step = history.steps[-1]
    text, before = step_words(history, step), ""
    if len(action) > 1 and isinstance(action[-2].operation, moves.Go):
        before = step_words(history, history.steps[-2]) + ". "
        text = before + text.replace(" plays ", " leads ", 1)
    if isinstance(action[0].operation, Correct) and action[0].operation.how == "remove":
        text += ". Another phone had pegged that, so it counts once"
    if isinstance(step.move, moves.Muggins | moves.Pass):
        earlier = reversed(history.steps[:-1])
        claim = next(each for each in earlier if not isinstance(each.move, moves.Rename))
        text = f"{text}. {step_words(history, claim)}" if claim.ruling.awards else text
    if step.ruling.hand and not history.withheld(step):
        award = step.ruling.awards[0]
        moment = str(award.counted) if award.counted >= 28 else ""
        return Latest(text, sentence(award.items), moment)
    call = _call(history, step)
    return Latest(text, before + call if call else text)


def _mended(history: History, action: tuple[Entry, ...]) -> str:
    """One tap's corrections in a line."""
    fixes = [entry for entry in action if isinstance(entry.operation, Correct)]
    unmended = [each.step for each in history.uncorrected[-len(fixes) :]]
    pairs = zip(fixes, unmended, strict=True)
    briefs = dict.fromkeys(_brief_trace(history, fix, old) for fix, old in pairs)
    return ". ".join(filter(None, briefs)) or _trace(history, fixes[0], unmended[0])


def _brief_trace(history: History, entry: Entry, old: Step) -> str:
    """Words for a correction that the table's own keys make, and "" for any other."""
    fix, names = entry.operation, history.game.players
    assert isinstance(fix, Correct)
    match None if fix.how == "insert" else old.move, fix.move:
        case moves.Play(card=was), moves.Play(card=now) if was.rank != now.rank:
            return f"The {was.label} is now {a_card(now.rank)}"
        case moves.Starter(), moves.Starter(card=now):
            return f"The starter is now {now}"
        case moves.Play(card=was), None:
            return f"Took away the {was.label}"
        case moves.Go(), None:
            return "Took out a go"
        case None, moves.Go():
            return "Added " + _added_go(history, entry)
        case None, moves.Turn(seat=seat):
            return f"That card was {names[seat]}’s"
        case (None, moves.NextDeal()) | (_, moves.Dealer()):
            again = ". The cards are counted again" * _recounts_cards(entry)
            return f"It is now {names[history.game.deal.dealer]}’s crib{again}"
    return ""


def _recounts_cards(entry: Entry) -> bool:
    """Points that the app counted follow their cards, and so may have changed sides."""
    rulings = [ruling for _, _, ruling in entry.rejudged if isinstance(ruling, moves.Ruling)]
    return any(award.items for ruling in rulings for award in ruling.awards)


def _added_go(history: History, entry: Entry) -> str:
    ruling, names = entry.rejudged[0][2], history.game.players
    assert isinstance(ruling, moves.Ruling)
    if ruling.awards:
        return f"a go, and 1 for {history.game.side_name(ruling.awards[0].side)}"
    return f"{names[ruling.seat or 0]}’s go"


def _call(history: History, step: Step) -> str:
    """A card as it is called at the table, such as "25. A run of three for 3."."""
    move = step.move
    if isinstance(move, moves.Starter):
        heels = " Two for his heels." * bool(step.ruling.awards)
        return f"{opening(a_card(move.card.rank))} is cut.{heels}"
    if not isinstance(move, moves.Play):
        return ""
    scored = scored_in_play(step.before, move, step.ruling, withheld=history.withheld(step))
    count = step.before.deal.running + move.card.value
    parts = [] if scored.startswith(("fifteen", "thirty-one")) else [str(count)]
    return " ".join(f"{opening(part)}." for part in [*parts, scored] if part)


def undo_words(history: History) -> str:
    return _briefly(history, history.last_action)


def redo_words(history: History) -> str:
    return _briefly(history, history.next_redo)


def deals_of(history: History) -> list[DealInWords]:
    """Every deal in order, and any that corrections have emptied but left their trace in."""
    game, traces = history.game, _traces(history)
    numbers = sorted({*traces, *(deal.number for deal in history.deals)})
    return [
        DealInWords(
            number,
            game.players[dealer],
            [
                StepInWords(step, step_words(history, step), history.withheld(step))
                for step in steps
            ],
            traces.get(number, []),
            (steps[-1].after if steps else game).scores,
        )
        for number, dealer, steps in map(history.deal, numbers)
    ]


def _named(history: History, game: Game) -> Game:
    """An earlier position, with the names that the players go by now."""
    players = history.game.players
    return game if game.players is players else game._replace(players=players)


def _briefly(history: History, action: tuple[Entry, ...]) -> str:
    made = [
        brief(history.game, entry.operation, entry.ruling)
        for entry in action
        if isinstance(entry.operation, moves.Move)
    ]
    return ", ".join(dict.fromkeys(made)) or ("correction" if action else "")


def _traces(history: History) -> dict[int, list[str]]:
    fixes = [entry for entry in history.standing if isinstance(entry.operation, Correct)]
    traces: dict[int, list[str]] = {}
    for entry, (old, *_) in zip(fixes, history.uncorrected, strict=True):
        traces.setdefault(old.deal, []).append(_trace(history, entry, old))
    return traces


def _trace(history: History, entry: Entry, old: Step) -> str:
    fix = entry.operation
    assert isinstance(fix, Correct)
    # Withhold the true count while muggins can still be called.
    secret = history.game.claim is not None and getattr(old.move, "claimed", None) is not None
    before = _named(history, old.before)
    was = describe(before, old.move, old.ruling, withheld=secret)
    if fix.move is None:
        return f"Removed “{was}”"
    judgement = entry.rejudged[0][2]
    assert isinstance(judgement, moves.Ruling)
    secret = history.game.claim is not None and getattr(fix.move, "claimed", None) is not None
    now = describe(before, fix.move, judgement, withheld=secret)
    if fix.how == "replace" and now == was:
        return _suits_stated(before, fix.move) or f"Changed the cards of “{was}”"
    if fix.how == "replace":
        return f"Changed “{was}” to “{now}”"
    return f"Added “{now}”" if fix.how == "insert" else f"Back to the wrong go. {now}"


def _suits_stated(before: Game, move: moves.Move) -> str:
    """What a caller of muggins has named. It gives no points, since those are still withheld."""
    if not isinstance(move, moves.Show) or move.claimed is None:
        return ""
    named = [f"a flush of {move.flush}"] * bool(move.flush) + ["nobs"] * bool(move.nobs)
    return f"{name_of_show(before, move)} has {' and '.join(named) or 'no flush or nobs'}"
