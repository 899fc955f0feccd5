"""What a game costs to open is counted here in work done, and timed in benchmarks.dearest."""

from scorekeeper.actions.starting import start_game
from scorekeeper.rules.match import Terms
from scorekeeper.store import games
from tests.support.api_client import GAMES, peg
from tests.support.dear_games import long_game


def counting(monkeypatch, module, name):
    calls, usual = [], getattr(module, name)
    monkeypatch.setattr(module, name, lambda *given: calls.append(None) or usual(*given))
    return calls


def test_a_post_with_no_key_replays_nothing(client, store, monkeypatch):
    stored = start_game(store, None, long_game(3), Terms())
    store.games, replays = games.Games(), counting(monkeypatch, games, "replay")
    assert client.post(f"{GAMES}/{stored.id}/entries", json=peg(0, 1)).status_code == 401
    assert client.post(f"/table/{stored.id}/tap", data={"key": "undo"}).status_code == 403
    assert len(replays) == 0
    assert (client.get(f"{GAMES}/{stored.id}").status_code, len(replays)) == (200, 1)


def test_the_cache_is_bounded_by_entries_and_not_by_games(store, monkeypatch):
    monkeypatch.setattr(games, "CACHED_ENTRIES", 250)
    first, *others = [start_game(store, None, long_game(100), Terms()).id for _ in range(3)]
    replays = counting(monkeypatch, games, "replay")
    assert ([store.game(each).history.version for each in others], len(replays)) == ([100, 100], 0)
    assert (store.game(first).history.version, len(replays)) == (100, 1)
