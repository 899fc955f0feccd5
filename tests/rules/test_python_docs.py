"""The Python page is true: its example runs, and it names all that is public."""

import doctest
import re
from pathlib import Path

from scorekeeper import rules

PAGE = (Path(__file__).parents[2] / "docs" / "python.md").read_text(encoding="utf-8")


def test_the_example_runs():
    example = doctest.DocTestParser().get_doctest(PAGE, {}, "python.md", None, 0)
    result = doctest.DocTestRunner().run(example)
    assert result.attempted
    assert not result.failed


def test_the_tables_list_exactly_the_public_names():
    assert sorted(re.findall(r"^\| `(\w+)", PAGE, re.MULTILINE)) == sorted(rules.__all__)
