"""Games in the notation. To test another, add a file to `written/` that ends in a `Score` line.

The reader refuses a file whose bracketed points differ from the engine's.
"""

import re
from pathlib import Path

import pytest

from scorekeeper.notation import read_game
from scorekeeper.rules import CribbageError

FILES = sorted(Path(__file__).with_name("written").glob("*.txt"))
each_file = pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)


@each_file
def test_the_engine_reaches_the_written_score(path):
    text = path.read_text()
    scores = re.findall(r"\d+", text.splitlines()[-1].removeprefix("Score:"))
    assert read_game(text).history.game.scores == tuple(map(int, scores))


@each_file
def test_each_of_the_written_points_is_checked(path):
    text = path.read_text()
    marks = list(re.finditer(r"\((\d+)\)", text))
    assert marks
    for mark in marks:
        with pytest.raises(CribbageError):
            read_game(f"{text[: mark.start()]}({int(mark[1]) + 1}){text[mark.end() :]}")
