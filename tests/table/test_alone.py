"""The table as a phone goes on with it when there is no server."""

import pytest

from scorekeeper.gamelog.history import History
from scorekeeper.table.alone import draft_alone, scene_alone
from scorekeeper.table.draft import Draft
from scorekeeper.table.scene import Scene
from tests.support.games import sample_game


@pytest.mark.parametrize("style", ["cards", "points"])
def test_the_short_cut_to_the_offline_draft_gives_the_same_as_its_scene(style):
    sample = sample_game(3, style=style)
    history = History(sample.start)
    for move in sample.moves:
        history = history.enter(move)
        for mode in (Draft(), Draft("points", "total")):
            draft = Scene(history, mode).draft
            for each in (draft, draft.opening_show(history), draft._replace(held=5, skipped=1)):
                scene = Scene(history, each)
                assert draft_alone(scene) == scene_alone(scene).draft
