"""The keys that are not tied to one way of scoring."""

from ...gamelog.entries import Correct, Redo, Renege, Undo
from ...gamelog.mending import Mending
from ..offers import set_aside
from ..scene import Scene
from .changes import with_suit
from .registry import Effect, Keys, number

MOST_DROPPED = 30
"""Set-aside entries in one tap, since each is a correction."""

keys = Keys()


@keys.add("look")
def _look(scene: Scene, detail: str) -> Effect:
    return scene.draft


@keys.add("mode")
def _mode(scene: Scene, mode: str) -> Effect:
    draft = scene.draft.closing_show(scene.history)._replace(read=_verdict_read(scene))
    if mode != "points":
        return draft._replace(mode="cards", by="cards", no_starter=False)
    if scene.at_show and scene.draft.mode == "cards":
        draft = scene.draft.answered()._replace(showing=True, read=draft.read)
    return draft._replace(mode="points", by="total")


@keys.add("cancel")
def _cancel(scene: Scene, detail: str) -> Effect:
    return scene.draft.answered()


def _verdict_read(scene: Scene) -> int:
    step = scene.miscounted if scene.screen == "verdict" else None
    return step.id if step else scene.draft.read


@keys.add("read")
def _read(scene: Scene, detail: str) -> Effect:
    wrong_go = scene.renege if detail == "renege" else None
    return scene.draft._replace(read=wrong_go.go if wrong_go else _verdict_read(scene))


@keys.add("decline")
def _decline(scene: Scene, offer: str) -> Effect:
    draft = scene.draft._replace(declined=number(offer))
    if scene.all_pegged and draft.mode == "cards":  # Cards has nothing else left to ask for.
        return draft.opening_show(scene.history)._replace(ask_all=True)
    return draft


@keys.add("renege")
def _renege(scene: Scene, detail: str) -> Effect:
    return Renege()


@keys.add("drop")
def _drop_set_aside(scene: Scene, detail: str) -> Effect:
    mending = Mending(scene.history)
    for step in reversed(set_aside(scene.history)[-MOST_DROPPED:]):
        mending.add(Correct("remove", step.id))
    return mending.submissions


@keys.add("undo")
def _undo(scene: Scene, detail: str) -> Effect:
    draft = scene.draft
    match scene.draft_to_undo:
        case "":
            return Undo()
        case _ if draft != draft.answered():
            return draft.answered()
        case "skip":
            return draft._replace(skipped=draft.skipped - 1)
        case "show":
            return draft.closing_show(scene.history)
    ranks = draft.ranks[: len(scene.hand) - len(scene.revealed) - 1]
    return with_suit(draft, len(scene.hand) - 1, "-")._replace(ranks=ranks, flush=0, nobs=False)


@keys.add("redo")
def _redo(scene: Scene, detail: str) -> Effect:
    return Redo()
