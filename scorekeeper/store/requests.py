"""Which of a phone's requests a game has already taken."""

from .database import Sql


def entries_by_request(sql: Sql, game_id: str) -> dict[str, int]:
    query = "SELECT request_id, version FROM entries WHERE game_id = ? AND request_id IS NOT NULL"
    return dict(sql.execute(query, (game_id,)).fetchall())
