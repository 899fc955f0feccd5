"""`scorekeeper import`"""

import csv
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import BinaryIO

import click

from ..actions.importing import ImportJob
from ..actions.opening import book_in_folder
from ..actions.pacing import Progress
from ..config import data_folder
from ..notation.encoding import read_bytes
from ..notation.spreadsheet import Ambiguous, Answers, Spreadsheet
from ..notation.spreadsheet.answers import DATE_ORDERS
from ..notation.spreadsheet.headings import DOUBT
from ..notation.spreadsheet.layouts import says_who_won
from ..rules.formats import TARGETS
from ..wording.numbers import counted


@click.command("import")
@click.argument("file", type=click.File("rb"))
@click.option("--data", type=Path, metavar="DIR", help="Where the games are kept.")
@click.option("--book", metavar="LINK", help="A scorebook's link.  [default: the host's]")
@click.option("--dry-run", is_flag=True, help="List the games as they are read, and save none.")
@click.option("--dates", type=click.Choice(DATE_ORDERS), help="How a sheet's 3/4/2024 is read.")
@click.option("--columns", metavar="HEADINGS", help='What each holds: "Date,Winner,Loser,Margin".')
@click.option("--target", type=click.Choice(TARGETS), help="What a sheet's games were played to.")
@click.option("--sheet", metavar="NAME", help="The one sheet of a workbook to read.")
def command(
    file: BinaryIO,
    data: Path | None,
    book: str | None,
    dry_run: bool,
    dates: str | None,
    columns: str | None,
    target: int | None,
    sheet: str | None,
) -> None:
    """Add the games in FILE (- for standard input) to a scorebook. None is added twice.

    FILE is an export, games in the notation, or results in a CSV, TSV or .xlsx spreadsheet.
    """
    given = read_bytes(file)
    headings = columns and next(csv.reader([" ".join(columns.split())], skipinitialspace=True))
    answers = Answers(dates, tuple(headings) if headings else None, target, sheet)
    with book_in_folder(data_folder(data), book, create=True) as (store, found):
        job = ImportJob(store, found.id)
        try:
            _show_progress(job.check(given, answers))
        except Ambiguous as question:
            assert job.sheet is not None
            advice = _advice(question, job.sheet)
            raise Ambiguous(question.topic, f"{question.message} {advice}") from None
        if job.sheet:
            _echo(_reading(job, job.sheet), err=True)
        if dry_run:
            _echo(_listing(job))
        else:
            _show_progress(job.save())
            _echo(job.report)


def _show_progress(steps: Iterable[Progress]) -> None:
    _echo((str(step) for step in steps if step.is_milestone), err=True)


def _echo(lines: Iterable[str], *, err: bool = False) -> None:
    for line in lines:
        # A heading or a sheet's name must not steer the terminal.
        click.echo(
            "".join(c if c >= " " and not "\x7f" <= c < "\xa0" else "?" for c in line), err=err
        )


def _advice(question: Ambiguous, sheet: Spreadsheet) -> str:
    if question.topic == "dates":
        return "Give --dates day-first, month-first or year-first."
    if question.topic == "target":
        return "Give --target 61 or --target 121."
    roles = [column.role for column in sheet.table.columns]
    header = ",".join(role.heading for role in roles)
    if DOUBT in roles:
        choices = 'Ignore, Margin, Losing score or "Score of" and a name'
        return f'Give --columns "{header}", with {choices} in place of the ?.'
    if not says_who_won(sheet.table.columns):
        return (
            'Give a header such as "Date,Winner,Loser,Losing score", in the file or with --columns.'
        )
    if not sheet.table.guessed:
        return f'Give --columns "{header}", changed in that way.'
    return f'Give it one such as "{header}", in the file or with --columns.'


def _reading(job: ImportJob, sheet: Spreadsheet) -> Iterator[str]:
    yield "Columns: " + ",".join(column.role.heading for column in sheet.table.columns)
    players = [each.name + " (new)" * each.is_new for each in job.plan.players_in_file]
    yield "Players: " + ", ".join(players)
    yield from sheet.remarks + job.plan.remarks


def _listing(job: ImportJob) -> Iterator[str]:
    for checked in job.plan.games:
        result = checked.summary.result
        lost_or_won = [
            "won" if side == result.winner else "lost" for side in range(len(result.scores))
        ]
        figures = lost_or_won if result.ending == "unscored" else result.scores
        sides = [f"{name} {n}" for name, n in zip(checked.side_names, figures, strict=True)]
        yield "  ".join([checked.date, ", ".join(sides), *job.plan.notes_on(checked)])
    yield from job.renames
    yield f"{counted(job.plan.new_games, 'game')} to add. Nothing was saved."
