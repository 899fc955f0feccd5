"""`scorekeeper count` and `scorekeeper play`, and the JSON that they share with the API."""

import json
import subprocess
import sys

import pytest

from scorekeeper.cli import main
from scorekeeper.insight.disputes.count_json import play_body, show_body


@pytest.fixture
def run(capsys):
    def output(line):
        assert main(line.split()) == 0
        return capsys.readouterr().out

    return output


def test_count_shows_its_working(run):
    assert run("count 4c 6d 6s j♥ 5H --said 14").splitlines() == [
        "Hand: 4C 6D 6S JH, starter 5H: 15 points",
        "   6  fifteens               5H JH, 4C 5H 6D, 4C 5H 6S",
        "   8  a double run of three  4C 5H 6D, 4C 5H 6S, 6D 6S",
        "   1  nobs                   JH",
        "Fifteen two, fifteen four, fifteen six, a double run of three is fourteen, "
        "and nobs is fifteen.",
        "It is 15, so 14 is 1 too few. They probably missed nobs.",
    ]


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("2 4 6 8 K --flush 4", ": 4 points"),
        ("2 4 6 8 K --flush 4 --crib", "Four of a suit score nothing in the crib"),
        ("2 4 6 J 8 --nobs", ": 1 point\n"),
        ("2 4 6 J 8", "Nobs was not given"),
        ("5 5 5 5", "five-card cribbage"),
        ("five of hearts 5 5 jack 5", ": 28 points"),
    ],
)
def test_count_takes_what_the_player_states(run, line, words):
    assert words in run(f"count {line}")


def test_count_prints_the_json_of_the_api(run):
    body = {"points": 2, "items": [{"kind": "fifteen", "cards": ["5H", "JC"], "points": 2}]}
    body |= {"hand": ["5H", "JC", "2", "6"], "starter": "A"}
    assert json.loads(run("count 5H JC 2 6 A --json")) == show_body("5H JC 2 6", "A") == body
    said = json.loads(run("count 5H JC 2 6 A --json --said 2"))["said"]
    assert said == {"points": 2, "right": True, "message": "2 is right."}


def test_the_json_of_a_play_is_for_its_last_card():
    assert play_body("4 6 5") == {
        "cards": ["4", "6", "5"],
        "count": 15,
        "points": 5,
        "items": [
            {"kind": "fifteen", "cards": ["4", "6", "5"], "points": 2},
            {"kind": "run", "cards": ["4", "6", "5"], "points": 3},
        ],
    }


def test_play_prints_a_row_for_each_card(run):
    assert run("play 8 7 7 6 go K").splitlines() == [
        "Card  Count  Points",
        "8         8       0",
        "7        15       2  fifteen for 2",
        "7        22       2  a pair for 2",
        "6        28       0",
        "                     8 7 7 6 is not a run: the second 7 breaks it.",
        "go       28       1  a go for 1",
        "K        10       0",
    ]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("count", "No cards"),
        ("count 5H 5D", "Too few cards"),
        ("count 5H 5H 10S JC 2", "5H appears twice"),
        ("count 5H 5X 10S JC 2 --json", "5X is not a card"),
        ("count 2 4 6 8 K --nobs", "Nobs needs a jack"),
        ("count 2 4 6 8 K --said lots", "--said"),
        ("play", "No cards"),
        ("play K Q 9 3", "would make 32"),
        ("play 5 go", "Any card fits at 5"),
    ],
)
def test_bad_input_is_one_line_and_status_2(capsys, line, cause):
    assert main(line.split()) == 2
    printed = capsys.readouterr()
    assert printed.out == ""
    (message,) = printed.err.splitlines()
    assert cause in message


def test_counting_loads_nothing_but_click_and_the_rules():
    script = """
import sys
before = set(sys.modules)
from scorekeeper.cli import main
assert main(["count", "5 5 5 J 5"]) == main(["play", "4 6 5"]) == 0
print(*set(sys.modules) - before, file=sys.stderr)
"""
    done = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, check=True
    )
    loaded = set(done.stderr.split())
    packages = {name.partition(".")[0] for name in loaded} - sys.stdlib_module_names
    assert packages - {"colorama"} == {"click", "scorekeeper"}
    assert not loaded & {"scorekeeper.web", "scorekeeper.store", "sqlite3"}
