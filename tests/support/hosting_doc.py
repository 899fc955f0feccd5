"""The recipes in docs/hosting.md, so that tests run exactly what is printed."""

import re
from pathlib import Path

TEXT = (Path(__file__).parents[2] / "docs" / "hosting.md").read_text(encoding="utf-8")


def recipe(holding):
    blocks = re.findall(r"^```\w+\n(.*?)^```", TEXT, re.DOTALL | re.MULTILINE)
    (found,) = [block for block in blocks if holding in block]
    return found
