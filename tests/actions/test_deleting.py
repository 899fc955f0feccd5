"""Deleting from a long match, which is renumbered a part at a time."""

import pytest

from scorekeeper.actions import books
from scorekeeper.actions.starting import start_book
from scorekeeper.gamelog.history import History
from scorekeeper.rules.match import Terms
from scorekeeper.rules.moves import Abandon
from scorekeeper.store.games import add_game
from scorekeeper.store.matches import add_match
from tests.support.games import new_game


@pytest.mark.parametrize("place", [0, 4, 11])
def test_a_long_match_is_renumbered_in_parts_and_stays_in_order(store, monkeypatch, place):
    book, abandoned = start_book(store), History(new_game()).enter(Abandon())
    with store.db.write() as sql:
        match = add_match(sql, book.id, Terms())
        games = [add_game(sql, match, number, abandoned, 0) for number in range(1, 13)]
    others, usual, written = games[:place] + games[place + 1 :], books.renumber, []

    def numbered():
        return [(game.number, game.id) for game in store.games_of_match(match.id)]

    def renumber(sql, changes):
        # Another connection sees what a crash just now would leave.
        assert [game_id for _, game_id in numbered()] in (games, others)
        written.append(len(changes))
        usual(sql, changes)

    monkeypatch.setattr(books, "RENUMBERED_AT_ONCE", 3)
    monkeypatch.setattr(books, "renumber", renumber)
    books.delete_game(store, book, games[place])
    assert numbered() == list(enumerate(others, 1))
    assert sum(written) == 11 - place
    books.restore_game(store, book, games[place])
    assert numbered() == list(enumerate(games, 1))
    assert max(written) <= 3
    assert sum(written) == 11 - place + max(8 - place, 0)
