"""Gathers players' ended games for the records, and caches a tally of each version of a game."""

import json
import time
from collections import defaultdict
from contextlib import suppress
from typing import Any, NamedTuple

from ..insight.stats.records import PlayerGame
from ..insight.stats.tally import CountedHand, Tally, tally_game
from ..store import Store
from ..store.errors import NotFound, StorageError
from ..store.games import replay
from ..store.tallies import EndedGame, ended_games_of_book, ended_games_of_player, save_tally

TALLY_SECONDS = 0.5
"""How long one request may spend replaying. After a big import, the page asks again."""


class TalliedGames(NamedTuple):
    by_player: dict[int, list[PlayerGame]]
    waiting: int
    """How many games have yet to be tallied."""


def results_by_player(store: Store, book_id: str) -> dict[int, list[PlayerGame]]:
    """Every player's games in the order of play, without tallies."""
    with store.db.read() as sql:
        return _by_player(ended_games_of_book(sql, book_id), {})


def tally_games(store: Store, player_id: int) -> TalliedGames:
    """This player's games, with tallies, for everybody who played in them."""
    with store.db.read() as sql:
        games = ended_games_of_player(sql, player_id)
    cached = {game.id: _load(game.tally) for game in games}
    missing = [game for game in games if cached[game.id] is None]
    fresh = _tally_and_save(store, missing)
    return TalliedGames(_by_player(games, cached | fresh), len(missing) - len(fresh))


def _by_player(
    games: list[EndedGame], tallies: dict[str, list[Tally] | None]
) -> dict[int, list[PlayerGame]]:
    by_player = defaultdict(list)
    for game in games:
        summary, by_seat = game.summary, dict(enumerate(tallies.get(game.id) or ()))
        for player_id, seat in game.seats:
            side, tally = summary.side(seat), by_seat.get(seat)
            by_player[player_id].append(
                PlayerGame(game.id, game.started, summary.result, side, tally)
            )
    return by_player


def _tally_and_save(store: Store, games: list[EndedGame]) -> dict[str, list[Tally]]:
    """Replay with no lock held, and then save in one short write, so that no tap waits long."""
    fresh, deadline = {}, time.monotonic() + TALLY_SECONDS
    for game in games:
        try:
            with store.db.read() as sql:
                fresh[game.id] = tally_game(replay(sql, game.id))
        except NotFound:
            fresh[game.id] = []
        if time.monotonic() >= deadline:
            break
    if fresh:
        # A full disk should not hide the records: they can be worked out again.
        with suppress(StorageError), store.db.write() as sql:
            for game in games[: len(fresh)]:
                save_tally(sql, game, json.dumps(fresh[game.id], separators=(",", ":")))
    return fresh


def _load(body: bytes | None) -> list[Tally] | None:
    if body is None:
        return None
    try:
        return [_tally(*each) for each in json.loads(body.decode())]
    except (ValueError, TypeError):
        return None


def _tally(game_format: str, first: bool | None, *rest: Any) -> Tally:
    hands, cribs, pegging, best, mugged, plain = rest
    counts = (tuple(hands), tuple(cribs), tuple(pegging))
    return Tally(
        game_format,
        first,
        *counts,
        tuple(CountedHand(*hand) for hand in best),
        tuple(mugged),
        plain,
    )
