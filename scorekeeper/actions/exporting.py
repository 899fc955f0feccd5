"""Games as text, and results as a spreadsheet. Neither holds a key or a stored id."""

import csv
import io
import re
from collections.abc import Iterator

from ..notation import Written, write_game, write_terms
from ..notation.times import local_moment
from ..store import Store
from ..store.books import Book
from ..store.errors import NotFound
from ..store.games import StoredGame, replay
from ..store.listing import Listed, games_of_book
from ..store.transfer import Kept, kept_in_book, kept_in_match, logged_version
from .pacing import in_turns

_PART_DAMAGED = "# Part of this game's record is damaged. This is as far as it could be read.\n"
# Some spreadsheets split at a semicolon too, whatever the quotes say.
_FORMULA = re.compile(r"(^|;)(?=[\s\"]*[-=+@＝＋－＠])")


def game_text(store: Store, stored: StoredGame) -> str:
    with store.db.read() as sql:
        games = kept_in_match(sql, stored.match_id)
    for kept in games:
        if kept.id == stored.id:
            return _text(Written(stored.history), kept) + _PART_DAMAGED * stored.damaged
    raise NotFound("no_such_game", "This game has just been deleted.")


def games_to_export(store: Store, book: Book) -> list[Kept]:
    with store.db.read() as sql:
        return [kept for kept in kept_in_book(sql, book.id) if not kept.deleted]


def book_text(store: Store, book: Book, games: list[Kept]) -> Iterator[str]:
    """One piece for each game. They are replayed afresh, to leave live games in the cache."""
    if not games:
        yield "# This scorebook has no games yet.\n"
    for kept in in_turns(games):
        try:
            with store.db.read() as sql:
                version, history = logged_version(sql, kept.id), replay(sql, kept.id)
        except NotFound:
            yield f"# The game of {local_moment(kept.started).date()} is too damaged to read.\n\n"
            continue
        text = _text(Written(history, headers={"Scorebook": book.name}), kept)
        yield text + _PART_DAMAGED * (history.version < version) + "\n"


def results_csv(store: Store, book: Book) -> bytes:
    """With a byte-order mark, or Excel takes it for the local code page."""
    with store.db.read() as sql:
        games = games_of_book(sql, book.id, -1)[::-1]
    games.sort(key=lambda game: game.started)
    sides = max((len(game.sides) for game in games), default=2)
    heads = ["Date", "Time", "Match", "Game", "Target", "Status", "Winner", "Skunk", "Spread"]
    heads += [f"{part} {side}" for side in range(1, sides + 1) for part in ("Side", "Score")]
    out, matches = io.StringIO(), dict.fromkeys(game.match_id for game in games)
    numbers = {match_id: number for number, match_id in enumerate(matches, 1)}
    rows = [_row(game, numbers[game.match_id]) for game in games]
    csv.writer(out).writerows([heads, *[row + [""] * (len(heads) - len(row)) for row in rows]])
    return out.getvalue().encode("utf-8-sig")


def _text(written: Written, kept: Kept) -> str:
    began = local_moment(kept.started)
    headers = written.headers | {
        "Time": began.timetz().isoformat(),
        "Match": kept.identity.match,
        "Match terms": write_terms(kept.terms),
        "Game": kept.identity.game,
    }
    return write_game(Written(written.history, began.date(), headers))


def _row(game: Listed, match: int) -> list[object]:
    result, began = game.result, local_moment(game.started)
    names = [_as_text(game.side_name(side)) for side in range(len(game.sides))]
    row: list[object] = [began.date(), f"{began:%H:%M}", match, game.number, result.target]
    row.append(result.ending or "unfinished")
    if result.winner is None:
        row += ["", "", ""]
    else:
        row += [names[result.winner], max(result.skunks), result.spread(result.winner)]
    return row + [cell for side in zip(names, result.scores, strict=True) for cell in side]


def _as_text(name: str) -> str:
    """An apostrophe stops a spreadsheet running a name as a formula, or turning 007 into 7."""
    if re.fullmatch(r"[\d\s.,:/%-]+", name):
        return f"'{name}"
    return _FORMULA.sub(r"\1'", name)
