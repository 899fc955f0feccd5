from itertools import pairwise

import pytest

from scorekeeper.rules.board import Pegs
from scorekeeper.rules.formats import TARGETS
from scorekeeper.web.drawing.board import board_for

EVERY_BOARD = [board_for(target, lanes) for target in TARGETS for lanes in (2, 3, 5)]


@pytest.mark.parametrize("board", EVERY_BOARD)
def test_each_lane_has_a_hole_of_its_own_for_every_point(board):
    holes = {place[:2] for places in board.places for place in places[:-1]}
    assert len(holes | {spare[:2] for spare in board.spares}) == board.lanes * (board.target + 1)
    assert all(0 < x < 100 and 0 < y < 100 for x, y in holes)
    for places in board.places:
        assert places[-1][:2] == board.game_hole[:2]
        assert all(a.along < b.along for a, b in pairwise(places))


def test_holes_come_in_fives():
    street = [place.x for place in board_for(121, 2).places[0][1:31]]
    gaps = [after - before for before, after in pairwise(street)]
    assert [n for n, gap in enumerate(gaps, 1) if gap > 1.3 * min(gaps)] == [5, 10, 15, 20, 25]


@pytest.mark.parametrize(
    ("target", "holes"), [(61, [31]), (91, [61, 31]), (121, [91, 61]), (181, [151, 121])]
)
def test_each_skunk_sign_is_on_the_bend_before_the_first_safe_hole(target, holes):
    board = board_for(target, 2)
    assert [sign.hole for sign in board.skunks] == holes
    for sign in board.skunks:
        skunked, safe = board.places[0][sign.hole - 1 : sign.hole + 1]
        assert skunked.y < sign.y < safe.y
        assert 0 < abs(sign.x - 50) - abs(safe.x - 50) < 10
        assert abs(sign.x - safe.x) < 10


@pytest.mark.parametrize("board", EVERY_BOARD)
def test_each_number_lies_between_the_lanes_of_its_own_street(board):
    assert board.numbers
    for sign in board.numbers:
        holes = [places[sign.hole] for places in board.places]
        assert min(hole.y for hole in holes) < sign.y < max(hole.y for hole in holes)
        assert abs(sign.x - holes[0].x) < 4


def test_pegs_stand_in_their_holes_and_the_winner_in_the_game_hole():
    board = board_for(121, 2)
    places = {(p.side, p.role): p.place for p in board.pegs((Pegs(14, 10), Pegs(121, 119)))}
    assert places[0, "back"] == board.places[0][10]
    assert places[0, "front"] == board.places[0][14]
    assert places[1, "front"][:2] == board.game_hole[:2]
    assert len({peg.place for peg in board.pegs((Pegs(), Pegs()))}) == 4
