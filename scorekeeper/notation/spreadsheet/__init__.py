"""Old results in a spreadsheet, read as written games. docs/spreadsheets.md has the layouts."""

from .answers import Answers, Question
from .reader import Spreadsheet, find_spreadsheet

__all__ = ["Answers", "Question", "Spreadsheet", "find_spreadsheet"]
