"""Players and sides by name."""

import re
import unicodedata

from ..rules.errors import Unreadable
from ..rules.game import Game
from ..rules.names import clean_name, fold_name
from .lines import cited, quoted, unmask

NOBODY = ("nobody", "no one", "no call")
SWITCH = {"yes": True, "on": True, "true": True, "no": False, "off": False, "false": False}

_RESERVED = {"and", "v", "vs", "versus", "to", "deal", "deals", "crib", "nobody", "no", *SWITCH}
_BETWEEN_PARTNERS = re.compile(r"[,;&]| and ", re.IGNORECASE)
_BETWEEN_SIDES = re.compile(r" (?:v|vs\.?|versus) ", re.IGNORECASE)


def write_name(name: str) -> str:
    """The name, in quotes unless it is only words that could be nothing else."""
    words = re.split("[ '’-]", name.lower())
    plain = all(
        word
        and word not in _RESERVED
        and all(unicodedata.category(letter)[0] in "LM" for letter in word)
        for word in words
    )
    return name if plain else quoted(name)


def write_seat(game: Game, seat: int) -> str:
    return write_name(game.players[seat])


def write_side(game: Game, side: int) -> str:
    return " & ".join([write_seat(game, seat) for seat in game.rules.sides[side]])


def read_teams(text: str) -> list[list[str]]:
    """The names in "Ann & Cy v Bob & Di", or in one plain list."""
    return [
        [clean_name(unmask(name)) for name in _BETWEEN_PARTNERS.split(team) if name.strip()]
        for team in _BETWEEN_SIDES.split(text)
    ]


def read_seat(players: tuple[str, ...], text: str) -> int:
    return seat_named(players, unmask(text))


def seat_named(players: tuple[str, ...], name: str) -> int:
    if name in players:
        return players.index(name)
    # A phone may curl the apostrophe on one line and not on another.
    for fold in (fold_name, lambda each: fold_name(each).replace("’", "'")):
        folded = [fold(player) for player in players]
        if folded.count(fold(name)) == 1:
            return folded.index(fold(name))
    known = ", ".join(map(write_name, players))
    message = f"{cited(name.strip())} is not a player. The players are {known}."
    raise Unreadable("unknown_player", message)


def read_scorer(game: Game, text: str) -> tuple[int | None, int]:
    """A seat and its side, or no seat for a side named as "Ann & Cy"."""
    seats = [read_seat(game.players, name) for name in _BETWEEN_PARTNERS.split(text)]
    sides = {game.rules.side_of(seat) for seat in seats}
    if len(sides) > 1:
        raise Unreadable("unknown_player", f"{cited(text)} are not on one side.")
    return seats[0] if len(seats) == 1 else None, sides.pop()
