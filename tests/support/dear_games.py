"""Legal games that cost the most to store and to open."""

from scorekeeper.gamelog.entries import Correct
from scorekeeper.gamelog.history import History
from scorekeeper.gamelog.stored import dump_entry
from scorekeeper.rules import moves
from scorekeeper.rules.formats import make_rules
from scorekeeper.rules.game import Game

SWITCHES = (
    Correct("replace", 1, moves.Abandon()),
    Correct("replace", 1, moves.Peg(seat=0, points=1)),
)
"""Each changes the ruling of every later step."""


def long_game(entries):
    """One peg, and then shows of 0."""
    start = History(Game.begin(make_rules(2), ("Ann", "Bob")))
    return start.enter(moves.Peg(seat=0, points=1), *[moves.Show(points=0)] * (entries - 1))


def store_switches(sql, game_id, history, count):
    """Append corrections to a stored `long_game`, as they were stored before they had a limit."""
    bodies = [dump_entry(entry) for entry in history.enter(*SWITCHES).log[-2:]]
    rows = ((game_id, history.version + 1 + n, bodies[n % 2]) for n in range(count))
    sql.executemany("INSERT INTO entries (game_id, version, body) VALUES (?, ?, ?)", rows)
    sql.execute("UPDATE games SET version = version + ? WHERE id = ?", (count, game_id))
