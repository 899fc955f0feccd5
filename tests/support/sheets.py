"""Spreadsheets for tests, and their games in a few words."""

import io

import pytest
from openpyxl import Workbook

from scorekeeper.gamelog.results import final_score
from scorekeeper.notation.spreadsheet import Answers, find_spreadsheet
from scorekeeper.rules import CribbageError

ANN, BOB = "Ann 121, Bob 98", "Ann 88, Bob 121"
DATED = [f"2024-03-04 {ANN}", f"2024-03-14 {BOB}"]


def workbook(**sheets):
    book = Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    saved = io.BytesIO()
    book.save(saved)
    return saved.getvalue()


def in_words(written):
    """Such as "2024-03-14 Ann 121, Bob 98; to 61; Bob dealt; a note"."""
    game, final = written.history.game, final_score(written.history)
    sides = range(len(game.pegs))
    scores = game.scores
    if game.ending == "unscored":
        scores = ["won" if side == game.winner else "lost" for side in sides]
    parts = [
        ", ".join(f"{game.side_name(side)} {scores[side]}" for side in sides),
        game.ending not in ("won", "unscored") and (game.ending or "unfinished"),
        game.rules.target != 121 and f"to {game.rules.target}",
        final and final.first_dealer is not None and f"{game.players[final.first_dealer]} dealt",
        written.note,
    ]
    return f"{written.date or ''} {'; '.join(filter(None, parts))}".strip()


def read(given, **answers):
    """A workbook's games, or those of a text in which " / " ends a row."""
    given = given.replace(" / ", "\n") if isinstance(given, str) else given
    return [in_words(written) for written in find_spreadsheet(given, Answers(**answers)).games()]


def refusal(given, **answers):
    with pytest.raises(CribbageError) as refused:
        read(given, **answers)
    return refused.value
