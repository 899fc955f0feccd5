"""Whole games against the naive referee."""

import pytest

from scorekeeper.rules import moves
from scorekeeper.rules.judge import judge
from tests.support.games import STYLES, TABLES, sample_game


@pytest.mark.parametrize("target", [61, 91, 121, 181])
@pytest.mark.parametrize(("format", "sides"), TABLES)
def test_every_move_agrees_with_the_referee(format, sides, target):
    for seed in range(4):
        style = STYLES[seed % len(STYLES)]
        sample = sample_game(f"{seed} {target}", format, style=style, sides=sides, target=target)
        game = sample.start
        for move, event, pegs in sample.turns:
            assert not game.over
            assert (game.deal.number, game.deal.dealer) == (event.deal, event.dealer)
            if isinstance(move, moves.Play):
                assert game.running + move.card.value == event.count
            ruling = judge(game, move)
            game = game.after(move, ruling)
            assert (ruling.seat, game.pegs) == (event.seat, pegs), (seed, move)
        assert game.ending == "won"
        assert event.seat in sides[game.winner] or isinstance(move, moves.Go)
        assert game.scores[game.winner] == target
        short = [target - score for score in game.scores]
        assert [game.skunk(side) for side in range(len(sides))] == [
            (by > 30) + (by > 60 and target > 61) for by in short
        ]
