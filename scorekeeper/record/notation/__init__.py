"""Games as plain text that a player can read and write. docs/notation.md describes it."""

from .encoding import decode
from .reader import read_game, read_games
from .terms import read_terms, write_terms
from .writer import write_game
from .written import Written

__all__ = [
    "Written",
    "decode",
    "read_game",
    "read_games",
    "read_terms",
    "write_game",
    "write_terms",
]
