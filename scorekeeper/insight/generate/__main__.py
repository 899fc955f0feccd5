"""`python -m scorekeeper.insight.generate`"""

from pathlib import Path

import click

from ..odds.tables import DATA, crib_table
from .build import SEED, Effort, build
from .check import check_games
from .deals import Dealt, deals


@click.command()
@click.option("--check", is_flag=True, help="Test the shipped tables on fresh games instead.")
@click.option("--seed", default=SEED, show_default=True)
@click.option(
    "--games", type=click.IntRange(1), default=20_000, show_default=True, help="For --check."
)
@click.option(
    "--out",
    type=click.Path(file_okay=False, writable=True, path_type=Path),
    default=DATA,
    help="The folder to write to, if not the package's own.",
)
def main(check: bool, seed: int, games: int, out: Path) -> None:
    """Rebuild the crib values, the win chances and the figures behind the tips."""
    if not check:
        build(out, seed, Effort())
        click.echo(f"Wrote the tables to {out}")
        return
    # The label makes this a different stream from the build's, whatever the seed.
    run = deals(f"Check {seed}", crib_table(True), crib_table(False))
    findings = check_games(map(Dealt.scores, run), games)
    click.echo("\n".join(map(str, findings)))
    if not all(finding.met for finding in findings):
        raise SystemExit(1)


if __name__ == "__main__":
    main()
