"""The pieces of a game's log."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from ..rules.game import Game
from ..rules.moves import Move, Ruling

MOST_ENTRIES = 2000
"""In one game."""


@dataclass(frozen=True, slots=True)
class Undo:
    pass


@dataclass(frozen=True, slots=True)
class Redo:
    pass


@dataclass(frozen=True, slots=True)
class Correct:
    """Mends the game at an earlier entry.

    "insert" puts `move` before that entry. "rewind" cancels the play from it on, for a renege.
    """

    how: Literal["replace", "remove", "insert", "rewind"]
    entry: int
    move: Move | None = None


@dataclass(frozen=True, slots=True)
class Renege:
    """Asks for the remedy for the renege that has been noticed. It is logged as a rewind."""


Operation = Move | Undo | Redo | Correct
"""What an entry does."""

Submission = Operation | Renege
"""What a phone or a program can ask to have entered."""

Judgement = Ruling | str
"""A ruling, or the reason that a move no longer fits."""


class Entry(NamedTuple):
    """One human action. Its id is the version that it brought the game to."""

    id: int
    operation: Operation
    deal: int
    ruling: Ruling = Ruling()
    target: int | None = None
    """The entry that an undo or a redo names."""
    rejudged: tuple[tuple[int, Move, Judgement], ...] = ()
    """For a correction: every step that it adds or changes, by id."""
    at: float = 0.0
    device: str = ""
    joined: bool = False
    """The same tap made the entry before it, so one Undo takes back both."""


class Step(NamedTuple):
    """A move in the game as it now stands, corrections included."""

    id: int
    deal: int
    """The number of the deal that it belongs to. `take_step` decides that."""
    move: Move
    ruling: Ruling
    before: Game
    after: Game
    set_aside: str = ""
    """Why a correction has set this move aside. It scores nothing while this is set."""


class LoggedDeal(NamedTuple):
    number: int
    dealer: int
    """The seat that dealt, after any change of dealer."""
    steps: tuple[Step, ...]
