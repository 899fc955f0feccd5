"""`scorekeeper import`"""

from itertools import chain
from pathlib import Path
from typing import BinaryIO

import click

from ..actions.importing import ImportJob
from ..actions.opening import book_in_folder
from ..config import data_folder
from ..notation import read_file


@click.command("import")
@click.argument("file", type=click.File("rb"))
@click.option("--data", type=Path, metavar="DIR", help="Where the games are kept.")
@click.option("--book", metavar="LINK", help="A scorebook's link.  [default: the host's]")
def command(file: BinaryIO, data: Path | None, book: str | None) -> None:
    """Add the games in FILE (- for standard input) to a scorebook. None is added twice."""
    text = read_file(file)
    with book_in_folder(data_folder(data), book, create=True) as (store, found):
        job = ImportJob(store, found.id)
        for progress in chain(job.check(text), job.save()):
            if progress.is_milestone:
                click.echo(progress, err=True)
    click.echo("\n".join(job.report))
