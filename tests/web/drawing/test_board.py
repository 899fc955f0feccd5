from itertools import pairwise

import pytest

from scorekeeper.rules.board import Pegs
from scorekeeper.rules.formats import TARGETS
from scorekeeper.web.drawing.board import board_for

EVERY_BOARD = [board_for(target, lanes) for target in TARGETS for lanes in (2, 3, 5)]


@pytest.mark.parametrize("board", EVERY_BOARD)
def test_each_lane_has_a_hole_of_its_own_for_every_point(board):
    holes = {board.hole(lane, n) for lane in range(board.lanes) for n in range(1, board.target)}
    assert len(holes) == board.lanes * (board.target - 1)
    assert board.holes(0).count("M") == board.target - 1
    assert all(0 < x < 360 and 0 < y < board.height for x, y in (*holes, board.game_hole))


def test_holes_come_in_fives():
    street = [board_for(121, 2).hole(0, number)[0] for number in range(1, 31)]
    gaps = [after - before for before, after in pairwise(street)]
    assert [n for n, gap in enumerate(gaps, 1) if gap > 1.3 * min(gaps)] == [5, 10, 15, 20, 25]


@pytest.mark.parametrize(
    ("target", "labels"),
    [
        (61, ["31 skunk"]),
        (91, ["61 skunk", "31 double skunk"]),
        (121, ["91 skunk", "61 double skunk"]),
        (181, ["151 skunk", "121 double skunk"]),
    ],
)
def test_the_skunk_marks_match_the_target(target, labels):
    assert [mark.label.text for mark in board_for(target, 2).skunks] == labels


def test_pegs_stand_in_their_holes_and_the_winner_in_the_game_hole():
    board = board_for(121, 2)
    places = {
        (peg.side, peg.role): (peg.x, peg.y) for peg in board.pegs((Pegs(14, 10), Pegs(121, 119)))
    }
    assert places[0, "back"] == board.hole(0, 10)
    assert places[0, "front"] == board.hole(0, 14)
    assert places[1, "front"] == board.game_hole
