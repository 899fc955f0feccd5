"""Games as plain text that a player can read and write. docs/notation.md describes it."""

from .encoding import decode, read_file
from .reader import count_games, read_game, read_games
from .terms import read_terms, write_terms
from .writer import write_game
from .written import WrittenGame

__all__ = [
    "WrittenGame",
    "count_games",
    "decode",
    "read_file",
    "read_game",
    "read_games",
    "read_terms",
    "write_game",
    "write_terms",
]
