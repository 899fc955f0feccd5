"""`scorekeeper backup`"""

import os
from pathlib import Path

import click

from ..config import DATABASE_NAME, data_folder
from ..wording.numbers import counted


@click.command("backup")
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@click.option("--data", type=Path, metavar="DIR", help="Where the games are kept.")
@click.option("--force", is_flag=True, help="Replace FILE if it exists.")
def command(file: Path, data: Path | None, force: bool) -> None:
    """Copy every game and link to FILE. Safe while games are being played."""
    from ..store.database import back_up

    if os.path.lexists(file) and not force:
        raise click.UsageError(f"{file} already exists. Name a new file, or add --force.")
    if os.path.exists(file) and not os.path.isfile(file):
        raise click.UsageError(f"{file} is not an ordinary file, so it cannot be replaced.")
    games = back_up(data_folder(data) / DATABASE_NAME, file)
    click.echo(
        f"Saved {counted(games, 'game')} to {file}. "
        "Keep it private: it can open every scoring link."
    )
