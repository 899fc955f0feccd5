"""Finds the games in a text, one at a time."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, islice

from ..rules.errors import CribbageError, Unreadable
from .deals import DEAL_LABELS, GameReader, is_deal, nearest_label, unknown_line
from .header import OPENING, DateCheck, Header, check_version, is_header
from .lines import NotationLine, at, read_lines, unreadable
from .written import WrittenGame

LONGEST_TITLE = 50
MOST_LINES = 10_000

_NEEDS_PLAYERS = 'A game’s header goes above its deals and result, and needs "Players: Ann, Bob".'
_PLAYERS = re.compile(r"players\s{0,9}[:：]", re.IGNORECASE)
_NUMBERED_TITLE = re.compile(r"game \d+")


def read_games(text: str, check_date: DateCheck | None = None) -> Iterator[WrittenGame]:
    """Each game in turn. A fault is raised when its game is reached, so store nothing till then."""
    for lines in _split(text):
        yield _read(lines, check_date)


def notation_labels(text: str) -> set[str]:
    """The known labels near the top of a text. Any kind of entry counts as "deal"."""
    labels = set()
    with suppress(CribbageError):
        for line in islice(read_lines(text), 2 * LONGEST_TITLE):
            if _is_entry(line) and (line.value or is_deal(line)):
                labels.add("deal")
            elif line.value and is_header(line):
                labels.add(line.folded_label)
    return labels


def count_games(text: str) -> int:
    """A quick estimate, for showing progress. It may be wrong for an invalid file."""
    return sum(1 for _ in _PLAYERS.finditer(text))


def read_game(text: str, check_date: DateCheck | None = None) -> WrittenGame:
    games = _split(text)
    written = _read(next(games), check_date)
    for lines in games:
        _read(lines, None)
        with at(lines[0]):
            raise Unreadable("many_games", "A second game begins here, and only one is wanted.")
    return written


def _read(lines: list[NotationLine], check_date: DateCheck | None) -> WrittenGame:
    header: Header = {}
    for line in filter(is_header, lines):
        with at(line):
            if line.folded_label == "note" and "note" in header:
                line = line._replace(value=f"{header['note'].value} {line.value}")
            elif line.folded_label in header:
                raise unreadable(f'"{line.label}" is given twice for one game.')
            if line.folded_label == OPENING:
                check_version(line)
        header[line.folded_label] = line
    body = [line for line in lines if not is_header(line)]
    if "players" not in header:
        slip = next((line for line in body if nearest_label(line) == "Players"), None)
        with at(slip or lines[0]):
            raise unknown_line(slip) if slip else unreadable(_NEEDS_PLAYERS)
    reader = GameReader(header, check_date)
    for line in body:
        reader.read(line)
    return reader.finish()


def _split(text: str) -> Iterator[list[NotationLine]]:
    game: list[NotationLine] = []
    labels: set[str] = set()
    played, count = False, 0
    for line in _below_title(read_lines(text)):
        if game and is_header(line) and _begins_game(line, labels, played):
            yield game
            game, labels, played, count = [], set(), False, 0
        if (count := count + 1) > MOST_LINES:
            with at(line):
                raise Unreadable("too_long", f"A game holds up to {MOST_LINES:,} lines.")
        if _NUMBERED_TITLE.fullmatch(line.folded_label) and not line.value:
            continue
        game.append(line)
        labels.add(line.folded_label)
        played = played or (line.folded_label != "result" and _is_entry(line))
    yield game


def _is_entry(line: NotationLine) -> bool:
    known = (
        line.folded_label in DEAL_LABELS
        or is_deal(line)
        or line.folded_label.endswith((" hand", " crib"))
    )
    return known and not is_header(line)


def _begins_game(line: NotationLine, labels: set[str], played: bool) -> bool:
    """Whether this header line belongs to the next game. A note may stand anywhere in its own."""
    if line.folded_label == "note":
        return line.after_gap and "result" in labels
    if played:
        return True
    if line.folded_label in (OPENING, "players"):
        return "players" in labels
    return (
        "result" in labels
        and "players" in labels
        and (line.after_gap or line.folded_label in labels)
    )


def _below_title(lines: Iterator[NotationLine]) -> Iterator[NotationLine]:
    """Skips a title, but nothing that looks like part of a game."""
    notes = []
    for count, line in enumerate(lines):
        if line.folded_label == "note":
            notes.append(line)
        elif line.value and (is_header(line) or _is_entry(line) or nearest_label(line)):
            return chain(notes, [line], lines)
        if count == LONGEST_TITLE:
            break
    raise unreadable(f"Line 1: No game was found. {_NEEDS_PLAYERS}")
