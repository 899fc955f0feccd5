"""Makes every data file from one seed."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from ..odds.tables import CribTable, throw_name
from .choices import compare_choices
from .cribs import crib_tables
from .deals import DealAverages, Dealt, deals
from .progress import counting
from .wins import win_table

SEED = 121


class Effort(NamedTuple):
    crib_rounds: int = 4
    deals: int = 200_000
    trial_deals: int = 40_000


def build(folder: Path, seed: int, effort: Effort) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    mine, theirs = crib_tables(effort.crib_rounds)

    def sample(label: str, size: int) -> Iterator[Dealt]:
        run = deals(f"{label} {seed}", mine, theirs)
        return (next(run) for _ in counting(label, size))

    averages = DealAverages()
    wins = win_table(averages.watching(map(Dealt.scores, sample("Deals", effort.deals))))
    choices = compare_choices(sample("Trial deals", effort.trial_deals))
    rows = ",\n".join(json.dumps(row, separators=(",", ":")) for row in wins)
    # Written together at the end, so that an interrupted run leaves a matching set.
    files = {
        "cribs": json.dumps({"mine": _named(mine), "theirs": _named(theirs)}, indent=1),
        "chances": f"[\n{rows}\n]",
        "play": json.dumps({"points": averages.figures(), "choices": choices}, indent=1),
    }
    for name, text in files.items():
        (folder / f"{name}.json").write_text(text + "\n", encoding="utf-8", newline="\n")


def _named(table: CribTable) -> dict[str, float]:
    return {throw_name(*throw): value for throw, value in table.items()}
