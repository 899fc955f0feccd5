"""Old results in a spreadsheet, read as written games. docs/import-export.md has the layouts.

`grids` turns the file into rows. `tables` finds each sheet's header and its rows of games, and
`layouts` gives each column a role. `rows` and `row_dates` read a row by those roles, and `reader`
puts the games together.
"""

from .answers import Ambiguous, Answers
from .reader import Spreadsheet, find_spreadsheet

__all__ = ["Ambiguous", "Answers", "Spreadsheet", "find_spreadsheet"]
