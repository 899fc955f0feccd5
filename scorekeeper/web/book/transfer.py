"""Downloads, and the page that imports games."""

import json
import threading
import time
from collections.abc import Iterator

from flask import Blueprint, Response, render_template, request, stream_with_context

from ...actions.exporting import book_text, game_text, games_to_export, results_csv
from ...actions.importing import ImportJob
from ...actions.pacing import Progress
from ...notation import decode
from ...notation.times import local_moment
from ...rules.errors import CribbageError, Unreadable
from ..access import book_to_edit, book_to_read
from ..context import store
from ..errors import status_of
from ..limits import RateLimited, count_new_game

blueprint = Blueprint("transfer", __name__)

GAMES_COUNTED_AS_ONE = 10
"""A file counts against the hourly limit by tens, so that a lifetime's games fit within it."""
LONG_EXPORT = 50
_PROGRESS = "application/x-ndjson"
_PROGRESS_SECONDS = 0.2
# Each long export holds one of the few threads that serve pages.
_long_exports = threading.Semaphore(2)


@blueprint.get("/games/<game_id>/export.txt")
def game(game_id: str) -> Response:
    stored = store().game(game_id)
    return _download(game_text(store(), stored), "game", "txt", stored.started)


@blueprint.get("/book/<read_id>/export.txt")
def games(read_id: str) -> Response:
    book = book_to_read(read_id)
    identified = games_to_export(store(), book)
    text = book_text(store(), book, identified)
    if len(identified) < LONG_EXPORT:
        return _download("".join(text), "scorebook", "txt", time.time())
    if not _long_exports.acquire(blocking=False):
        raise RateLimited("Other scorebooks are being downloaded. Try again in a minute.", 60)
    response = _download(text, "scorebook", "txt", time.time())
    response.call_on_close(_long_exports.release)
    return response


@blueprint.get("/book/<read_id>/results.csv")
def results(read_id: str) -> Response:
    return _download(results_csv(store(), book_to_read(read_id)), "results", "csv", time.time())


@blueprint.get("/book/<read_id>/import")
def form(read_id: str) -> str:
    return render_template("book/import.html", book=book_to_edit(read_id))


@blueprint.post("/book/<read_id>/import")
def import_games(read_id: str) -> Response | tuple[str, int]:
    book, upload = book_to_edit(read_id), request.files.get("file")
    pasted = request.form.get("text", "")
    job = ImportJob(store(), book.id)
    steps = _run(job, upload.read() if upload else pasted)
    if request.accept_mimetypes.best == _PROGRESS:
        lines = stream_with_context(_as_lines(job, steps))
        return Response(lines, mimetype=_PROGRESS, headers={"X-Accel-Buffering": "no"})
    try:
        for _ in steps:
            pass
    except CribbageError as refusal:
        page = render_template("book/import.html", book=book, text=pasted, error=refusal)
        return page, status_of(refusal)
    return render_template("book/import.html", book=book, report=job.report), 200


def _run(job: ImportJob, given: bytes | str) -> Iterator[Progress]:
    count_new_game()
    if not given.strip():
        raise Unreadable("no_games", "That is empty. Choose a file of games, or paste one.")
    yield from job.check(decode(given) if isinstance(given, bytes) else given)
    for _ in range(job.new_games // GAMES_COUNTED_AS_ONE):
        count_new_game()
    yield from job.save()


def _as_lines(job: ImportJob, steps: Iterator[Progress]) -> Iterator[str]:
    """Progress while it lasts, and then the report or the refusal."""
    told = time.monotonic()
    try:
        for step in steps:
            if time.monotonic() - told >= _PROGRESS_SECONDS:
                told = time.monotonic()
                yield _line(words=str(step), done=step.done, total=step.total)
        yield _line(report=job.report)
    except CribbageError as refusal:
        yield _line(error={"code": refusal.code, "message": refusal.message})


def _line(**data: object) -> str:
    return json.dumps(data) + "\n"


def _download(body: str | bytes | Iterator[str], what: str, kind: str, when: float) -> Response:
    """The file's name holds no user text, so it is safe in any header and file system."""
    name = f"cribbage-{what}-{local_moment(when).date()}.{kind}"
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return Response(body, mimetype="text/csv" if kind == "csv" else "text/plain", headers=headers)
