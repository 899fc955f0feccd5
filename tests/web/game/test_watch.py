import random
import re

import pytest

from scorekeeper.actions.starting import start_game
from scorekeeper.gamelog.entries import Undo
from scorekeeper.gamelog.history import History
from scorekeeper.rules import moves as m
from scorekeeper.rules.match import Terms
from scorekeeper.web.drawing.race import MOST_POSITIONS, positions, small_race
from scorekeeper.web.game.watch_scores import draw_scores, score_parts
from tests.support.games import new_game, sample_game
from tests.support.table_client import TableClient


def watched(table):
    return table.read(table.game["watch_url"].partition("8121")[2])


def test_a_hand_is_shown_as_it_is_counted_and_stays_once_it_is_pegged(app):
    table = TableClient(app, first_dealer=1).cards("5 4 7 6 8 6 9 J K")
    assert "Counting Ann’s hand 4 6 6 J starter 5 Fifteen 2, 4, 6" in watched(table)
    assert "Nobs" not in watched(table)
    assert "Nobs for 1" in watched(table.tap("nobs"))
    assert "Bob’s hand 7 8 9 K starter 5 Fifteen 2" in watched(table.tap("count", "count"))
    assert "Counting Bob’s crib 2 3 starter 5 Deal 1" in watched(table.cards("2 3"))
    pegged = watched(table.cards("10 Q").tap("count"))
    assert "History Bob’s crib 2 3 10 Q starter 5 Fifteen 2, 4, 6, 8" in pegged


def test_a_count_that_players_state_is_not_shown_until_muggins_is_settled(app):
    table = TableClient(app, first_dealer=1, muggins=True).cards("5 4 7 6 8 6 9 J K")
    assert "Counting Ann’s hand 4 6 6 J starter 5 Deal 1" in watched(table)
    assert "4 6 6 J starter 5 Says 4. Muggins? Deal 1" in watched(table.tap("total:4"))
    assert "14" not in watched(table)
    assert "Ann’s hand 4 6 6 J starter 5 Fifteen 2, 4, 6" in watched(table.tap("pass"))


def test_the_count_and_its_cards_are_shown_in_the_play(app):
    assert "5 4 7 6 8 The count is 25" in watched(TableClient(app).cards("5 4 7 6 8"))


@pytest.mark.parametrize(
    ("players", "scores", "words"),
    [
        (
            ["Red", "Blue"],
            [87, 112],
            "Red needs 4 to escape the skunk. Blue needs 9 and counts first.",
        ),
        (["Red", "Blue"], [115, 58], "Red needs 6. Blue needs 3 to escape the double skunk."),
        (["A", "B", "C", "D"], [100, 119], "B & D need 2 and count first."),
    ],
)
def test_what_matters_near_the_end_is_said_plainly(app, players, scores, words):
    table = TableClient(app, players=players)
    table.post("scores", score0=scores[0], score1=scores[1])
    assert words in watched(table)


def test_the_race_has_a_point_for_each_deal_or_else_for_each_score():
    history = History(new_game()).enter(m.Peg(4, 0), m.Peg(6, 1))
    assert positions(history) == ((0, 0), (4, 0), (4, 6))
    assert positions(history.enter(m.NextDeal(), m.Peg(2, 0))) == ((0, 0), (4, 6), (6, 6))


@pytest.mark.parametrize("between", [[], [m.NextDeal()]])
def test_the_race_stays_small_however_long_the_game(between):
    found = positions(History(new_game()).enter(*[m.Peg(1, 0), *between] * 119, m.Peg(1, 1)))
    assert (found[0], found[-1]) == ((0, 0), (119, 1))
    assert MOST_POSITIONS / 2 < len(found) <= MOST_POSITIONS + 1


def test_the_race_draws_each_side_up_to_its_score():
    chart = small_race(((0, 0), (61, 0)), target=61)
    assert re.findall(r'climb s\d" d="([^"]*)', chart) == ["M0 100 100 0", "M0 100 100 100"]
    assert re.findall(r'<text y="([^%]*)[^>]*>(\d+)', chart) == [("0", "61"), ("49.2", "31")]


@pytest.mark.parametrize(
    ("scores", "heights_and_moves_left"),
    [
        ((98, 102), [("19", "18"), ("15.7", "0")]),
        ((2, 2, 3), [("98.3", "0"), ("98.3", "-18"), ("97.5", "-36")]),
        ((106, 80), [("12.4", "0"), ("33.9", "0")]),
    ],
)
def test_one_mark_in_the_race_does_not_hide_another(scores, heights_and_moves_left):
    chart = small_race(((0,) * len(scores), scores), target=121)
    marks = re.findall(r'<svg class="s(\d)" x="\S+" y="(\S+)%"[^>]* viewBox="(\S+)', chart)
    assert [mark[1:] for mark in sorted(marks)] == heights_and_moves_left


def test_a_match_is_shown_from_its_first_game(client, store):
    def page(terms):
        stored = start_game(store, None, History(new_game()), terms)
        return client.get(f"/watch/{stored.match_id}").text

    assert "Match, first to 3" in page(Terms(first_to=3))
    assert "Match" not in page(Terms())


@pytest.mark.parametrize("options", [{}, {"muggins": True, "own_count_in_play": True}])
@pytest.mark.parametrize("style", ["cards", "mixed"])
def test_parts_kept_since_the_last_score_are_as_if_drawn_afresh(app, store, style, options):
    sample = sample_game(3, style=style, **options)
    stored, chance = start_game(store, None, History(sample.start), Terms()), random.Random(0)
    with app.test_request_context():
        for move in sample.moves:
            again = (Undo(), move) if chance.random() < 0.2 else ()
            for submission in (move, *again):
                stored = stored._replace(history=stored.history.enter(submission))
                assert score_parts(stored) == draw_scores(stored.history)
