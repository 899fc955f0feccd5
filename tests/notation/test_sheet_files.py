"""Workbooks, files of other kinds, and the limits on size."""

import datetime
import io
import zipfile

import pytest

from scorekeeper.notation.spreadsheet import Answers, find_spreadsheet, grids
from tests.support.sheets import ANN, DATED, read, refusal, workbook


def test_a_workbook_with_a_sheet_for_each_year_and_one_of_totals():
    header = ["Date", "Ann", "Bob"]
    data = workbook(
        Stats=[["Ann", "Bob"], [1, 1]],
        Spring=[["Cribbage"], [], header, [datetime.datetime(2024, 3, 4), 121, 98.0]],
        Later=[header, [datetime.date(2024, 3, 14), 88, 121], ["Total", "=SUM(B2:B2)"]],
    )
    sheet = find_spreadsheet(data, Answers())
    assert len(list(sheet.games())) == 2
    assert sheet.remarks[0].startswith('The sheet "Stats" is left out.')
    assert (read(data), read(data, sheet="Later")) == (DATED, DATED[1:])
    assert 'The sheets are "Stats"' in refusal(data, sheet="Nope").message
    wrong = workbook(A=[header, ["2024-03-04", 121, 98]], B=[header, [], ["2024-03-04", 121, 121]])
    assert refusal(wrong).message.startswith('Row 3 of "B": Only one side')


def zipped(members):
    saved = io.BytesIO()
    with zipfile.ZipFile(saved, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return saved.getvalue()


def with_sheet(change):
    with zipfile.ZipFile(io.BytesIO(workbook(A=[["Ann", "Bob"], [121, 98]]))) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    path = "xl/worksheets/sheet1.xml"
    return zipped(members | {path: change(members[path])})


def test_a_workbook_that_misstates_its_size_is_read_whole():
    assert read(with_sheet(lambda xml: xml.replace(b"A1:B2", b"A1:A1"))) == [ANN]


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: b"%PDF-1.7\n\xe2\xe3", "a PDF"),
        (lambda: rb"{\rtf1\ansi Players: Ann, Bob}", "an RTF document"),
        (lambda: b"\xd0\xcf\x11\xe0\xa1\xb1", "an old Excel"),
        (lambda: b"\xff\xd8\xff\xe0", "a picture"),
        (lambda: b"<!DOCTYPE html><table>", "a web page"),
        (lambda: b"SQLite format 3\0", "a backup"),
        (lambda: zipped({"word/document.xml": ""}), "a Word document"),
        (lambda: zipped({"content.xml": ""}), ".ods"),
        (lambda: zipped({"games.csv": ""}), "a zip archive"),
        (lambda: workbook(A=[["Ann"]])[:300], "damaged"),
        (lambda: with_sheet(lambda xml: xml[:-30]), "damaged"),
        (lambda: with_sheet(lambda xml: b'<!DOCTYPE a [<!ENTITY b "c">]>' + xml), "damaged"),
        (lambda: with_sheet(lambda xml: xml + b" " * 21 * 2**20), "20 MB, once unpacked"),
        (lambda: "Ann,Bob / " + "121,98 / " * 20_001, "20,000 rows"),
        (lambda: "Ann,Bob / 121,98" + "\n" * 3_200_000 + "121,98", "3,000,000 cells"),
        (lambda: "Date,Winner,Loser", "no games below it"),
    ],
)
def test_other_files_are_called_what_they_are_and_limits_are_stated(make, cause):
    assert cause in refusal(make()).message


def test_a_far_off_cell_counts_the_empty_ones_before_it(monkeypatch):
    monkeypatch.setattr(grids, "MOST_CELLS", 1000)
    far = with_sheet(lambda xml: xml.replace(b'<row r="2"', b'<row r="999999999"'))
    assert "1,000 cells" in refusal(far).message
