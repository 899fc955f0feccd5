"""A scorebook as its keeper's phone sees it."""

import html
import re

from scorekeeper.actions.entering import Sender, submit
from scorekeeper.actions.starting import start_book, start_game
from scorekeeper.actions.tallying import tally_games
from scorekeeper.gamelog.history import History
from scorekeeper.insight.stats.records import record_of
from scorekeeper.rules.match import Terms
from scorekeeper.rules.moves import SetScores
from tests.support.games import new_game


def words(response):
    """What a page says, without its markup."""
    text = re.sub(r"</?bdi>", "", response.text)
    return " ".join(html.unescape(re.sub(r"<[^>]+>", " ", text)).split())


class Scorebook:
    def __init__(self, store, client):
        self.store, self.client = store, client
        self.book = start_book(store)
        self.path = f"/book/{self.book.read_id}"
        self.token = store.token("book", self.book.id, 0)
        client.get(f"/join/{self.token}")

    def add(self, history, started=None, terms=Terms()):  # noqa: B008
        return start_game(self.store, self.book.id, history, terms, started).id

    def game(self, *players, scores=None, **options):
        history = History(new_game(("two", "three", "partners")[len(players) - 2], players=players))
        return self.add(history.enter(SetScores(scores)) if scores else history, **options)

    def enter(self, game_id, *submissions):
        for submission in submissions:
            submit(self.store, game_id, submission, Sender())

    @property
    def games(self):
        """As the Games tab lists them."""
        return self.store.games_of_book(self.book.id, -1)

    @property
    def players(self):
        return {player.name: player.id for player in self.store.players_of(self.book.id)}

    def record(self, name):
        player_id = self.players[name]
        tallied = tally_games(self.store, player_id)
        while tallied.waiting:
            tallied = tally_games(self.store, player_id)
        return record_of(tallied.by_player[player_id])

    def rename(self, old, new, **fields):
        return self.post(f"/players/{self.players[old]}/name", name=new, **fields)

    def get(self, path=""):
        return self.client.get(self.path + path)

    def post(self, path, **fields):
        return self.client.post(self.path + path, data=fields)
