import pytest

from scorekeeper.gamelog.history import History
from scorekeeper.rules import Card, count_play
from scorekeeper.rules import moves as m
from scorekeeper.table import keypads
from scorekeeper.table.draft import Draft
from scorekeeper.table.keys import press
from scorekeeper.table.scene import Scene
from tests.support.games import cut, new_game


def scene_after(history, *keys):
    scene = Scene(history, Draft())
    for key in keys:
        scene = Scene(history, press(scene, key).draft)
    return scene


@pytest.mark.parametrize(
    ("keys", "chosen"), [([], 2), (["slot:0"], 0), (["slot:4"], 4), (["slot:0", "cancel"], 2)]
)
def test_one_slot_is_marked_for_the_next_rank(keys, chosen):
    scene = scene_after(History(new_game()).enter(cut("5")), "show", "rank:2", "rank:3", *keys)
    slots = [*keypads.hand_slots(scene), keypads.starter_slot(scene)]
    assert [slot.card for slot in slots] == [Card(2), Card(3), None, None, Card(5)]
    assert [slot.number for slot in slots if slot.chosen] == [chosen]


@pytest.mark.parametrize(
    ("format", "callers", "key"),
    [
        ("two", {0: 0}, "muggins:0"),
        ("three", {0: 0, 2: 2}, "calling"),
        ("partners", {0: 0}, "calling"),
    ],
)
def test_only_the_other_sides_can_call_muggins(format, callers, key):
    game = History(new_game(format, muggins=True)).enter(m.Play(Card(5), claimed=0)).game
    assert (keypads.muggins_callers(game), keypads.muggins_key(game)) == (callers, key)


def test_the_best_card_in_the_play_can_be_claimed():
    assert count_play("3 7 7 7 7").points == keypads.CLAIMS_IN_PLAY[-1]
