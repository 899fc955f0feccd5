import json
import subprocess
import sys

import pytest
from click.testing import CliRunner

from scorekeeper.commands.discard import command
from scorekeeper.insight.odds.discards import SUITS_ASSUMED
from scorekeeper.rules import CribbageError

CARDS = ["5H", "5D", "6S", "7C", "JD", "KS"]


def run(*args):
    return CliRunner().invoke(command, args, catch_exceptions=False).stdout


def test_all_fifteen_discards_are_listed_with_what_is_assumed():
    whose, heading, *rows, assumed = run(*CARDS).splitlines()
    assert whose.startswith("Your crib")
    assert heading.split()[:2] == ["Throw", "Keep"]
    assert len(rows) == 15
    assert rows[0].split()[:6] == ["6S", "7C", "5H", "5D", "JD", "KS"]
    assert assumed == SUITS_ASSUMED


def test_your_own_throw_is_marked_and_costed():
    options = [*CARDS, "--crib", "theirs", "--throw", "5 5"]
    reply = json.loads(run(*options, "--json"))
    cost = reply["discards"][0]["net"] - reply["thrown"]["net"]
    row, verdict = (line for line in run(*options).splitlines() if line.startswith("*"))
    assert row.startswith("* 5H 5D")
    assert verdict == f"* Throwing 5H 5D cost {cost:.2f} points on average, against JD KS."
    assert "No throw beats 6S 7C." in run(*CARDS, "--throw", "7 6")


def test_their_crib_is_subtracted():
    best = json.loads(run(" ".join(CARDS), "--crib", "theirs", "--json"))["discards"][0]
    assert best["net"] == pytest.approx(best["hand"] - best["crib"])


@pytest.mark.parametrize(
    ("args", "code"),
    [
        ([], "card_count"),
        ([*CARDS[:5], "Z"], "unknown_card"),
        ([*CARDS, "--crib", "ours"], "unknown_crib"),
        ([*CARDS, "--throw", "A 2"], "not_held"),
    ],
)
def test_bad_input_is_refused(args, code):
    with pytest.raises(CribbageError) as refusal:
        run(*args)
    assert refusal.value.code == code


def test_it_loads_neither_the_web_stack_nor_the_generator():
    script = "import sys, scorekeeper.commands.discard; print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", script], text=True).split())
    assert "scorekeeper.insight.odds.discards" in loaded
    assert not loaded & {"flask", "uvicorn", "scorekeeper.insight.generate"}
