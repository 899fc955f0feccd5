"""Old results in a spreadsheet, read as written games. docs/import-export.md has the layouts."""

from .answers import Ambiguous, Answers
from .reader import Spreadsheet, find_spreadsheet

__all__ = ["Ambiguous", "Answers", "Spreadsheet", "find_spreadsheet"]
