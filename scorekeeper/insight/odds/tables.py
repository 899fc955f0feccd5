"""Reads the generated data files, each once and only when it is first needed."""

import json
from functools import cache
from pathlib import Path
from typing import Any

from ...rules import Card

DATA = Path(__file__).with_name("data")

CribTable = dict[tuple[int, int], float]
"""A crib's average by the two ranks thrown to it, the lower first."""


@cache
def load(name: str) -> Any:
    return json.loads((DATA / f"{name}.json").read_text(encoding="utf-8"))


@cache
def crib_table(mine: bool) -> CribTable:
    values = load("cribs")["mine" if mine else "theirs"]
    return {
        (low, high): values[throw_name(low, high)]
        for low in range(1, 14)
        for high in range(low, 14)
    }


def throw_name(low: int, high: int) -> str:
    return f"{Card(low)}-{Card(high)}"
