"""What a file calls a game and its match, so that a scorebook knows them again."""

import hashlib
import re
from collections import Counter
from typing import NamedTuple

from ..gamelog.entry_json import write_request
from ..rules.names import name_key
from .written import Written

_OURS = re.compile("[0-9a-f]{20}")


class Identity(NamedTuple):
    game: str
    match: str


def one_way(*parts: object) -> str:
    """A stored id is the right to watch, so a file carries only this digest of it."""
    return hashlib.blake2s(ascii(parts).encode(), digest_size=10).hexdigest()


class Identities:
    """Names the games of one file, in order."""

    def __init__(self) -> None:
        self._alike: Counter[str] = Counter()

    def of(self, written: Written) -> Identity:
        # Anybody might write "Game: 1", so only a scorebook's own ids are taken on trust.
        game, match = (written.headers.get(name, "").lower() for name in ("Game", "Match"))
        if not _OURS.fullmatch(game):
            content = one_way(_table(written), game, match, _play(written))
            # Two games in one file may well end alike, and both were played.
            self._alike[content] += 1
            game = one_way(content, self._alike[content])
        if not _OURS.fullmatch(match):
            match = one_way(match, _table(written)) if match else one_way(game)
        return Identity(game, match)


def _table(written: Written) -> tuple[object, ...]:
    start = written.history.start
    players = [name_key(name) for name in start.players]
    return str(written.date), players, start.rules.format, start.rules.target


def _play(written: Written) -> tuple[object, ...]:
    history = written.history
    said = [sorted(write_request(step.move).items()) for step in history.steps]
    return written.headers.get("Time", "").lower(), history.start.deal.dealer, said
